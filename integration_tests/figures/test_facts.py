"""The views for ad-hoc SQL, the user's own columns in the marts, and judge_since."""

import numpy as np
import pandas as pd
import pytest
import questions
from harness import build, check, evaluate, refusal, run, write_csv, write_inputs
from logs import both_orders

from mirror_judge.building.cache import Cache
from mirror_judge.building.models import contracts

CARRIERS = ["judge_calls", "judge_pair_verdicts", "judge_scores", "judge_pair_facts", "judge_score_facts"]
FACTS = "judge_calls judge_pair_facts judge_score_facts judge_winrates judge_position_bias judge_score_summary"
INPUTS = questions.inputs()


@pytest.fixture(scope="module")
def built(folder):
    return run(folder, FACTS, **questions.VARS, **write_inputs(folder, INPUTS))


@pytest.fixture(scope="module")
def pairs():
    """The pivot in pandas."""
    keys = ["judge_model_id", "pair_id", "customer_tier", "prompt_tokens", "judged_at"]
    sides = INPUTS["judge_log"].pivot(index=keys, columns="presentation_order", values="winner").reset_index()
    return sides.assign(flip=sides.AB != sides.BA, score=((sides.AB == "B") / 2 + (sides.BA == "B") / 2))


def test_each_query_of_the_guide_is_short_and_gives_what_pandas_does(built, pairs):
    assert len(questions.QUERIES) == 8
    assert all(query.count("\n") < 8 and "{" not in query for query in questions.QUERIES)
    tier, week, without, flips, position, cost, agreement, scores = map(built.query, questions.QUERIES)
    judges, wide = (
        pairs.groupby("judge_model_id"),
        pairs.pivot(index="pair_id", columns="judge_model_id", values="score"),
    )
    weeks, is_long = pairs.judged_at.dt.to_period("W"), pairs.prompt_tokens > 1000
    for found, expected in [
        (tier.winrate, pairs.groupby(["judge_model_id", "customer_tier"]).score.mean()),
        (week.winrate, pairs.groupby(["judge_model_id", weeks]).score.mean()),
        (without.winrate, [wide[questions.JUDGES[:2]].mean(axis=1).mean()]),
        (position.flip_rate, pairs.groupby(["judge_model_id", is_long]).flip.mean()),
        (position.first_slot_share, 0.5 + pairs.groupby(["judge_model_id", is_long]).flip.mean() / 2),
        (cost.usd_per_decided_pair, 0.004 / (1 - judges.flip.mean())),
        (agreement.agreement, [(wide.iloc[:, a] == wide.iloc[:, b]).mean() for a, b in [(0, 1), (0, 2), (1, 2)]]),
        (scores.mean_score, INPUTS["judge_score_log"].groupby("customer_tier").score.mean()),
    ]:
        assert sorted(found) == pytest.approx(sorted(expected))
    flipped = pairs[pairs.flip].itertuples()
    assert set(flips.trace_id) == {f"{one.judge_model_id} {o} {one.pair_id}" for one in flipped for o in ("AB", "BA")}


def test_the_facts_add_up_to_the_marts(built):
    found = built.query("""
        select avg(score_B) - any_value(corrected_winrate_B), avg(flip) - any_value(flip_rate),
            sum(win_B + win_A + tie) - any_value(scored_pairs), count(*) - count(day)
        from judge_pair_facts join judge_winrates using (comparison_id) join judge_position_bias using (comparison_id)
        group by comparison_id""")
    assert found.to_numpy() == pytest.approx(np.zeros((3, 4)), abs=1e-12)
    passed = built.query("select avg(passed) from judge_score_facts").iloc[0, 0]
    check(built.row("judge_score_summary"), pass_rate=passed)


@pytest.mark.long
def test_the_standard_error_covers_on_slices_of_whole_prompts(tmp_path):
    rng, runs = np.random.default_rng(0), 600
    prompt = np.repeat(np.arange(runs * 120), rng.integers(1, 11, runs * 120))
    is_b = rng.random(len(prompt)) < rng.beta(0.9, 0.6, runs * 120)[prompt]
    log = pd.DataFrame({"experiment_id": prompt // 120, "prompt_id": prompt, "tier": prompt % 2, "is_b": is_b})
    log = log.assign(
        pair_id=log.index, winner=np.where(is_b, "B", "A"), presentation_order="AB", position_randomized=True
    )
    inputs = write_inputs(tmp_path, {"judge_log": log.drop(columns="is_b")})
    slices = run(tmp_path, "judge_pair_facts", judge_pass_through=["tier"], **inputs).query("""
        select abs(avg(score_B) - 0.6) / 1.96 as miss, sqrt(var_samp(score_B) * sum(design_effect)) / count(*) as ours,
            sqrt(var_samp(score_B) / count(*)) as naive
        from judge_pair_facts group by comparison_id, tier""")
    ours, naive = (slices.miss < slices.ours).mean(), (slices.miss < slices.naive).mean()
    print(f"Ours covers {ours:.1%}, and the naive one {naive:.1%}")
    assert 0.93 <= ours <= 0.97 and naive < 0.8


def test_odd_names_and_types_come_through_from_any_input_and_so_does_a_failed_calls_day(tmp_path):
    odd = 'It\'s "{{ x }}"; --'
    log = [row for n in range(3) for row in both_orders("e", n, "B", **{odd: "007", "is_paid": "True", "Turns": n})]
    log += [{"experiment_id": "e", "pair_id": 3, "order": "AB", "judge_choice": "error", "failed_rule_b": "pii"}]
    log[-1]["judged_at"] = "2026-01-05T10:00:00"
    inputs = write_inputs(tmp_path, {"judge_pairs": [{"pair_id": n, "ratio": n / 2} for n in range(4)]})
    names = {"judge_pass_through": [odd, "is_paid", "turns"], "judge_segments": ["ratio", "criterion"]}
    built = build(tmp_path, judge_log=write_csv(tmp_path / "log.csv", log), **inputs, **names)
    for mart in ("judge_pair_facts", "judge_pair_verdicts"):
        assert [*built.row(mart, pair_id="1").items()][-4:] == [
            (odd, "007"),
            ("is_paid", True),
            ("turns", 1),
            ("ratio", 0.5),
        ]
    assert str(built.row("judge_pair_facts", pair_id="3")["day"]) == "2026-01-05"


def test_a_column_that_is_missing_or_ours_is_refused(folder, built, tmp_path):
    log = {"judge_log": str(folder / "judge_log.parquet")}
    assert "no input has such a column" in refusal(tmp_path, judge_pass_through=["tier"], **log)
    assert "is a column of ours" in refusal(tmp_path, judge_pass_through=["Score_B"], **log)
    ours = set(evaluate(tmp_path, "select unnest({{ our_names() }}) as name").name)
    assert ours == {column["name"].lower() for mart in CARRIERS for column in contracts(Cache())[mart]["columns"]}


def test_since_leaves_out_earlier_rows_counts_them_and_keeps_a_split_pair_whole(tmp_path):
    days = {0: "01 01", 1: "01 02", 2: "02 02"}
    log = [
        row | {"judged_at": f"2026-03-{day}T12:00:00"}
        for pair, both in days.items()
        for row, day in zip(both_orders("e", pair, "B"), both.split(), strict=True)
    ]
    log += [row | {"judged_at": "2026-02-01"} for row in both_orders("e", 2, "A")] + both_orders("e", 3, "A")
    scores = [{"item_id": n, "score": n, "judged_at": f"2026-03-0{n + 1}"} for n in range(2)]
    inputs = {"judge_log": log, "judge_score_log": scores, "judge_pairs": [{"pair_id": n} for n in range(4)]}
    inputs["judge_labels"] = [{"pair_id": n, "human_choice": "B"} for n in range(2)]
    built = build(tmp_path, judge_since="2026-03-02", **write_inputs(tmp_path, inputs))
    assert {row["pair_id"]: row["outcome"] for row in built.rows("judge_pair_verdicts")} == {
        "1": "B",
        "2": "B",
        "3": "A",
    }
    skipped = {row["input_name"]: row["row_count"] for row in built.rows("judge_row_accounting", status="skipped")}
    assert skipped == {"judge_log": 4, "judge_score_log": 1, "judge_pairs": 1, "judge_labels": 1}
    assert built.success and not built.count("judge_queue")

"""Decisions, panels, the floor and the queue, on cases worked on paper."""

from datetime import date

import numpy as np
import pytest
import reference
from harness import build, check, evaluate, write_csv
from logs import both_orders, call, mirrored
from statsmodels.stats.multitest import multipletests

OLD, NEW = {"model_a": "old", "model_b": "new"}, {"model_a": "new", "model_b": "baseline"}
VARS = {
    "judge_baseline_models": ["baseline"],
    "judge_weights": {"one": 3},
    "judge_floor_rules": [
        {"name": "refusal", "must_not_match": "(?i)^i can't|\\\\\"", "experiment_id": "floor"},
        {"name": "schema", "json_keys": ["answer", "it's"], "experiment_id": "floor"},
        {"name": "size", "max_length": 5000, "experiment_id": "cancelled"},
    ],
}
GOOD = '{"answer": null, "it\'s": 1}'
RESPONSES = [(GOOD, GOOD), (GOOD, "I can't"), ('{"answer": 1}', GOOD), ("[]", "no"), (GOOD, ""), (GOOD, GOOD)]
PAIRS = [
    {"experiment_id": "floor", "pair_id": n, "response_a": a, "response_b": b} for n, (a, b) in enumerate(RESPONSES)
]
PAIRS += [
    {"experiment_id": "cancelled", "pair_id": n, "length_a": 9, "length_b": 9 if n < 300 else 6000} for n in range(420)
]
PAIRS += [{"experiment_id": "unscoped", "pair_id": 0, "response_a": GOOD, "response_b": "I can't"}]
HISTORY = [(result, n // 3, f"2026-01-0{1 + n % 4}") for n, result in enumerate("BBB1A1AAABB1" * 5)]

LOG = [
    *mirrored("ship", "BBB1A" * 60, **OLD),
    *mirrored("candidate_on_a", "AAA1B" * 60, **NEW),
    *mirrored("worse", "AAA1B" * 60, **OLD),
    *mirrored("small", "BBB1A" * 20),
    *mirrored("tiny", "B" * 29),
    *mirrored("equivalent", "BAT" * 200),
    *mirrored("unclear", "BAT" * 20),
    *mirrored("locked", "1" * 600),
    *[call("locked_random", n, ["AB", "BA"][n % 2], "first", position_randomized=True) for n in range(900)],
    *mirrored("many_unscored", "BBB1A" * 60),
    *[call("many_unscored", f"x{n}", "AB", "first") for n in range(150)],
    *mirrored("dead", "e" * 50),
    *[call("fixed_order", n, "AB", "second") for n in range(300)],
    *[call("fixed_but_called_random", n, "AB", "second", position_randomized=True) for n in range(300)],
    *mirrored("floor", "BBA"),
    *mirrored("unscoped", "B"),
    *mirrored("cancelled", "BBB1A" * 60),
    *mirrored("panel", "BBBAe", judge_model_id="one", cost_usd=0.5),
    *mirrored("panel", "BB1Be", judge_model_id="two"),
    *mirrored("panel", "BA11B", judge_model_id="three", rubric_version="v2"),
    *mirrored("panel", "AAAAA", judge_model_id="three", rubric_version="v1"),
    *mirrored("thin_panel", "B" * 9, judge_model_id="one"),
    *mirrored("thin_panel", "B", judge_model_id="two"),
    *both_orders("queue", "done", "B"),
    call("queue", "half", "AB", "first"),
    *[call("queue", "retry", "AB", "error")] * 2,
    *[call("queue", "retry", "BA", "error")] * 3,
    call("queue", "random", "BA", "first", position_randomized=True),
    call("queue", "random_error", "BA", "error", position_randomized=True),
    *[row for n, (r, p, day) in enumerate(HISTORY) for row in both_orders("history", n, r, prompt_id=p, judged_at=day)],
    *[
        row
        for segment, results in {"bad": "AAAB" * 15, "x": "BBA" * 30, "y": "BBA1" * 30, "few": "B"}.items()
        for n, result in enumerate(results)
        for row in both_orders("segments", f"{segment}{n}", result, segment=segment)
    ],
]


@pytest.fixture(scope="module")
def inputs(folder):
    return {
        "judge_log": write_csv(folder / "log.csv", LOG),
        "judge_pairs": write_csv(folder / "pairs.csv", PAIRS),
    } | VARS


@pytest.fixture(scope="module")
def built(folder, inputs):
    return build(folder, **inputs)


@pytest.mark.parametrize(
    ("experiment", "decision", "is_ready", "words"),
    [
        ("ship", "B_better", True, "Ship new: it is better than old. new wins 70.0% of 300 pairs"),
        ("candidate_on_a", "A_better", True, "new wins 70.0%"),
        ("worse", "A_better", False, "Do not ship new: old is better."),
        ("small", "B_better", True, "Ship"),
        ("tiny", "insufficient_data", False, "only 29 of the 30"),
        ("equivalent", "equivalent", False, "within 5 points"),
        ("unclear", "inconclusive", False, "No clear winner"),
        ("locked", "inconclusive", False, "Judge audit"),
        ("locked_random", "inconclusive", False, "Judge audit"),
        ("many_unscored", "B_better", False, "could undo the lead"),
        ("dead", "insufficient_data", False, "judge errors"),
        ("fixed_order", "insufficient_data", False, "both orders"),
        ("fixed_but_called_random", "insufficient_data", False, "shown first far more often"),
        ("cancelled", "equivalent", False, "wins 50.0%"),
        ("cancelled", "equivalent", False, "Your rules settled 120 of them"),
        ("segments", "B_better", False, "Fix that group"),
    ],
)
def test_decision(built, experiment, decision, is_ready, words):
    row = built.row("judge_decisions", experiment_id=experiment)
    check(row, decision=decision, is_ready_to_ship=is_ready, is_primary=True)
    assert words in row["report"] and "Next: " in row["report"]


def test_the_report_speaks_for_the_candidate_on_either_side(built):
    on_b, on_a = (built.row("judge_decisions", experiment_id=name) for name in ("ship", "candidate_on_a"))
    assert "80.0% when shown first and 60.0% when shown second" in on_b["report"]
    assert on_a["report"].replace("baseline", "old") == on_b["report"]
    check(on_a, candidate_model="new", winning_model="new")
    assert "No person has checked this judge." in on_b["caveats"]


def test_the_floor_overrules_the_judge_but_not_the_mirror_rates(built):
    pairs = built.rows("judge_pair_verdicts", experiment_id="floor")
    assert [(row["score_B"], row["scored_by"]) for row in pairs] == [(1, "judge")] + [
        (s, "floor") for s in (0, 1, 0.5, 0)
    ]
    check(
        built.row("judge_winrates", experiment_id="floor"),
        corrected_winrate_B=0.5,
        mirror_winrate_B=2 / 3,
        unmirrored_pairs=0,
    )
    check(built.row("judge_pair_verdicts", experiment_id="unscoped"), score_B=1, scored_by="judge")
    rules = built.rows("judge_floor", experiment_id="floor")
    found = {(row["side"], row["rule_name"]): (row["failures"], row["calls_saved"]) for row in rules}
    assert found == {
        ("A", "refusal"): (0, 0),
        ("A", "schema"): (2, 2),
        ("B", "refusal"): (1, 0),
        ("B", "schema"): (3, 2),
    }
    assert {row["pair_id"] for row in built.rows("judge_queue", experiment_id="floor")} == {"5"}
    caveats = built.row("judge_decisions", experiment_id="floor")["caveats"]
    assert "3 of the responses of model B broke one of your rules" in caveats


def test_floor_pairs_keep_their_share_under_length_control(built):
    check(built.row("judge_verbosity_bias", experiment_id="cancelled"), length_controlled_winrate_B=0.7)
    check(built.row("judge_decisions", experiment_id="cancelled"), basis="length_controlled", winrate_B=0.5)


def test_panel(built):
    rows = built.rows("judge_ensemble_winrates", experiment_id="panel")
    expected = {"majority": 3 / 4, "all": 2.5 / 4, "any": 3 / 4, "weighted": (5 + 4 + 4 + 1.5) / 20}
    assert {row["method"]: row["winrate_B"] for row in rows} == pytest.approx(expected)
    check(rows[0], judge_count=3, scored_pairs=4, total_pairs=5, agreement=0.25, cost_usd=5)
    check(built.row("judge_decisions", experiment_id="thin_panel", is_primary=True), judge_model_id="one")


def queued(built, **key):
    return {(row["pair_id"], row["presentation_order"], row["reason"]) for row in built.rows("judge_queue", **key)}


def test_queue(built):
    expected = {("half", "BA", "missing_order"), ("retry", "AB", "judge_error"), ("random_error", "BA", "judge_error")}
    assert queued(built, experiment_id="queue") == expected
    assert len(queued(built, experiment_id="thin_panel", judge_model_id="two")) == 16


def test_the_roster(tmp_path):
    first, changed = {"judge_model_id": "first", "rubric_version": 2}, {"judge_model_id": "first", "rubric_version": 1}
    log = mirrored("close", "AB", **first) + mirrored("clear", "B" * 9, **first) + mirrored("launch", "B" * 9, **first)
    built = build(
        tmp_path,
        judge_log=write_csv(tmp_path / "log.csv", log + mirrored("changed", "B", **changed)),
        judge_pairs=write_csv(tmp_path / "pairs.csv", [{"experiment_id": "fresh", "pair_id": 1}]),
        judge_roster=[first, {"judge_model_id": "it's second"}],
        judge_launch_experiments=["launch"],
    )
    counts = built.query(
        "select experiment_id, judge_model_id, reason, count(*) from judge_queue group by all order by all"
    )
    assert counts.to_numpy().tolist() == [
        ["changed", "first", "never_judged", 2],
        ["close", "it's second", "close_call", 4],
        ["fresh", "first", "never_judged", 2],
        ["launch", "it's second", "never_judged", 18],
    ]


def test_each_day_of_the_history_follows_the_formula(built):
    rows = built.rows("judge_winrate_history", experiment_id="history")
    assert len(rows) == 4
    for row in rows:
        so_far = [(result, prompt) for result, prompt, day in HISTORY if date.fromisoformat(day) <= row["day"]]
        values = np.array([{"B": 1, "1": 0.5, "A": 0}[result] for result, _ in so_far])
        k = reference.effective_size(values, [prompt for _, prompt in so_far], is_by_spread_alone=True)
        centre, r = (values.mean() * k + 1) / (k + 2), (-2 * np.log(0.05) + np.log(1 - 2 * np.log(0.05))) / 500
        deviation = np.sqrt(((values**2).mean() * k + 1) / (k + 2) - centre**2)
        reach = deviation * np.sqrt(2 * (k * r + 1) / (k**2 * r) * np.log(np.sqrt(k * r + 1) / 0.05))
        check(
            row,
            corrected_winrate_B=values.mean(),
            anytime_low=max(0, centre - reach),
            anytime_high=min(1, centre + reach),
        )


def test_segments(built):
    rows = built.query("from judge_segment_winrates where experiment_id = 'segments'").set_index("segment")
    assert rows.is_flagged.bad and rows.corrected_winrate_B.bad == 0.25 and not rows.is_flagged.few
    tested = rows.drop("few")
    assert tested.adjusted_p_value.tolist() == pytest.approx(multipletests(tested.p_value, method="fdr_bh")[1])
    caveats = built.row("judge_decisions", experiment_id="segments")["caveats"]
    assert "model B loses where segment = bad: it wins 25.0% on those 60 pairs." in caveats


@pytest.mark.parametrize(
    ("arguments", "failures"),
    [
        ("'ship'", 0),
        ("'equivalent'", 1),
        ("'equivalent', 'worse'", 0),
        ("'worse', 'worse'", 1),
        ("'misspelt', 'worse'", 1),
    ],
)
def test_ready_to_ship(built, folder, inputs, arguments, failures):
    assert len(evaluate(folder, f"{{{{ test_ready_to_ship('judge_decisions', {arguments}) }}}}", inputs)) == failures

"""Error rates of the decision, through the SQL itself."""

from datetime import datetime

import duckdb
import numpy as np
import pytest
from harness import build, check, run, write_inputs

from dev.demo.simulation import Judge, World

pytestmark = pytest.mark.long

# A pair draws u: B wins in order AB under truth - 0.1, and in order BA under truth + 0.1.
LOG = """
    select '{name} ' || run as experiment_id, pair as pair_id, 'segment ' || pair % 5 as segment,
        '{name}' as rubric_version, date '2026-01-01' + (pair % 90)::int as judged_at, shown as presentation_order,
        md5_number_lower('{name}' || run || ' ' || pair) / 2 ** 64 as u,
        if((u < {truth} + if(shown = 'AB', -0.1, 0.1)) = (shown = 'BA'), 'first', 'second') as judge_choice
    from range({runs}) as runs (run), range({pairs}) as pairs (pair), (values ('AB'), ('BA')) as orders (shown)
"""
POWERED_PAIRS = 622


@pytest.fixture(scope="module")
def plain(folder):
    logs = [
        LOG.format(name="equal", truth=0.5, runs=2000, pairs=360),
        LOG.format(name="gap", truth=0.55, runs=700, pairs=POWERED_PAIRS),
    ]
    duckdb.sql(" union all ".join(logs)).write_parquet(str(folder / "log.parquet"))
    return run(
        folder / "plain",
        "judge_decisions judge_winrate_history judge_segment_winrates",
        judge_log=folder / "log.parquet",
    )


def share(built, mart, name, condition):
    found = built.query(
        f"select bool_or({condition}) as hit from {mart} where rubric_version = ? group by experiment_id", name
    )
    print(mart, name, len(found), found.hit.mean())
    return found.hit.mean()


def test_equal_models_rarely_have_a_winner(plain):
    assert 0.03 <= share(plain, "judge_decisions", "equal", "winning_model is not null") <= 0.065
    assert 0 < share(plain, "judge_winrate_history", "equal", "0.5 not between anytime_low and anytime_high") <= 0.05
    assert plain.query("select count(distinct day) from judge_winrate_history").iloc[0, 0] == 90


def test_equal_segments_are_rarely_flagged(plain):
    assert 0.02 <= share(plain, "judge_segment_winrates", "equal", "is_flagged") <= 0.055


def test_power_at_pairs_needed(plain):
    needed = plain.query("select median(pairs_needed) from judge_decisions where rubric_version = 'gap'").iloc[0, 0]
    assert needed == pytest.approx(POWERED_PAIRS, rel=0.01)
    assert 0.75 <= share(plain, "judge_decisions", "gap", "decision = 'B_better'") <= 0.85


FAMILIES = {"judge_model_families": {name: f"^{name}-" for name in ("acme", "birch", "cobalt")}}


@pytest.fixture(scope="module")
def corrected(folder):
    world = World(2)
    for number in range(400):
        pairs = world.pairs(f"run {number}", 600, winrate_b=0.6)
        world.judge(pairs, Judge("acme-judge", acme=0.4))
        world.label(pairs[:200])
        # The judge's likely errors, which would pull the rate far up if they counted.
        for pair in pairs[200:]:
            if 0 < pair.gap < 0.4:
                world.add("judge_labels", pair.key | {"human_choice": "B", "is_targeted": True})
    inputs = write_inputs(folder / "corrected", world.rows) | FAMILIES | {"judge_decision_basis": "human_corrected"}
    return run(folder / "corrected", "judge_decisions judge_human_corrected_winrates", **inputs)


def test_human_correction_covers_the_truth_and_is_narrower_whatever_the_targeted_labels(corrected):
    rates = corrected.query("from judge_human_corrected_winrates")
    covered = (rates.human_corrected_winrate_B_low <= 0.6) & (rates.human_corrected_winrate_B_high >= 0.6)
    width = (rates.human_corrected_winrate_B_high - rates.human_corrected_winrate_B_low).mean()
    alone = (rates.human_winrate_B_high - rates.human_winrate_B_low).mean()
    print(covered.mean(), width / alone)
    assert rates.judge_winrate_B.mean() < 0.47 and covered.mean() >= 0.93 and width < 0.9 * alone


def test_human_correction_follows_its_formula_and_mitigates(corrected):
    f = corrected.query("from judge_pair_verdicts where experiment_id = 'run 0' order by pair_id").score_B.to_numpy()
    y = (
        corrected.query("from stg_judge__labels where experiment_id = 'run 0' order by case_id")
        .human_score[:200]
        .to_numpy()
    )
    weight = np.clip(np.cov(y, f[:200])[0, 1] / f.var(ddof=1), 0, 1)
    rate = y.mean() + weight * (f.mean() - f[:200].mean())
    reach = 1.959963984540054 * np.sqrt((y - weight * f[:200]).var(ddof=1) * (1 / 200 - 1 / 600) + y.var(ddof=1) / 600)
    check(corrected.row("judge_decisions", experiment_id="run 0"), winrate_B=rate, winrate_B_low=rate - reach)
    check(
        corrected.row("judge_audit", experiment_id="run 0", check_name="self_preference"),
        status="fail",
        is_mitigated=True,
    )


@pytest.fixture(scope="module")
def built(folder):
    world = World(3)
    for longer in (1.3, 2, 4):
        world.judge(world.pairs(f"longer {longer}", 800, longer_b=longer), Judge("cobalt-judge", "wordy", verbosity=1))
    pairs = world.pairs("longer always twice", 800)
    for pair, row in zip(pairs, world.rows["judge_pairs"][-800:], strict=True):
        pair.length_b = row["length_b"] = 2 * pair.length_a
    world.judge(pairs, Judge("cobalt-judge", "wordy", verbosity=1))
    pairs = world.pairs("longer before a panel", 800, longer_b=1.3)
    for judge in ("cobalt-one", "cobalt-two", "cobalt-three"):
        world.judge(pairs, Judge(judge, "wordy", verbosity=1))

    golden = world.pairs("golden", 300)
    world.label(golden)
    for name, noise in [("sloppy", 2), ("sound", 0.2)]:
        world.judge(golden, Judge("cobalt-judge", name, noise), datetime(2026, 3, 1))
        world.judge(world.pairs(name, 800, winrate_b=0.8), Judge("cobalt-judge", name, noise))

    pairs = world.pairs("three_families", 1500, winrate_b=0.55)
    for judge, bias in [("acme-judge", 0.5), ("birch-judge", -0.5), ("cobalt-judge", 0)]:
        world.judge(pairs, Judge(judge, "panel", acme=bias))

    pairs = world.pairs("bad_segment", 600)
    world.label(pairs)
    for pair in pairs:
        world.judge([pair], Judge("cobalt-judge", "segment", noise=2 if pair.segment == "refunds" else 0.3))
    return build(folder / "mixed", **write_inputs(folder / "mixed", world.rows), **FAMILIES)


def test_winning_by_length_is_not_ready_to_ship(built):
    rows = built.query("from judge_decisions where experiment_id like 'longer%' and is_primary")
    assert len(rows) == 5 and (rows.corrected_winrate_B_low > 0.55).all() and not rows.is_ready_to_ship.any()


@pytest.mark.parametrize(("judge", "as_good"), [("sloppy", "hold"), ("sound", "ship")])
def test_a_judge_found_noisy_elsewhere_can_show_a_win_but_vouch_for_no_tie(built, judge, as_good):
    check(built.row("judge_launches", experiment_id=judge), verdict="ship")
    check(built.row("judge_launch_goals", experiment_id=judge, goal="no_worse", criterion=None), verdict=as_good)


def test_a_panel_of_three_families_beats_the_interested_judges(built):
    rows = built.rows("judge_decisions", experiment_id="three_families")
    error = {row["judge_model_id"]: abs(row["corrected_winrate_B"] - 0.55) for row in rows}
    assert error["ensemble"] < 0.04 < min(error["acme-judge"], error["birch-judge"])
    # Two members fail their audit, so the one that passes gives the answer.
    assert [row["judge_model_id"] for row in rows if row["is_primary"]] == ["cobalt-judge"]


def test_a_bad_segment_comes_first_in_the_findings(built):
    row = built.row("judge_findings", experiment_id="bad_segment", finding_rank=1)
    assert row["slice"] == "refunds" and '"refunds"' in row["finding"]

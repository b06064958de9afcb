"""The rule by which a run stops early, as any build reads it from the plan in the log."""

import math

import numpy as np
import pandas as pd
import pytest
from harness import check, run, write_inputs
from scipy import stats

PLANNED = 1000
LOOKS = [int(200 * 1.25**step) for step in range(8)] + [PLANNED]


def decisive(pairs):
    """A quarter of the pairs are ties."""
    return pairs - pairs // 4


def log_of(experiment, pairs, wins, planned=PLANNED, **more):
    place = np.arange(pairs)
    winner = np.where(place < wins, "B", np.where(place < decisive(pairs), "A", "tie"))
    keys = {"experiment_id": experiment, "pair_id": place, "planned_pairs": planned, "winner": winner, **more}
    return pd.concat([pd.DataFrame(keys | {"order": order}) for order in ("AB", "BA")])


def grid(pairs):
    """From a clear loss to a clear win. Beyond either end, the answer is that of the end."""
    middle, deviation = decisive(pairs) / 2, math.sqrt(decisive(pairs)) / 2
    low, high = (1.5, 2.5) if pairs == PLANNED else (-1.6 + 2.4 * pairs / PLANNED, 3.6)
    return range(int(middle + low * deviation), int(middle + high * deviation))


@pytest.fixture(scope="module")
def launches(folder):
    logs = [log_of(f"{pairs} {wins}", pairs, wins) for pairs in LOOKS for wins in grid(pairs)]
    logs += [log_of("no plan", PLANNED, 403, None), log_of("lost", 200, 40), log_of("too few", 150, 112)]
    logs += [log_of("kin", 200, 110, judge_model_id="gpt-4o", model_a="claude-3", model_b="gpt-4o")]
    logs += [log_of("two", 200, wins, criterion=name) for name, wins in (("lost cause", 66), ("promising", 85))]
    for name, wins, planned in [("narrow", 404, 600), ("clear", 430, 600), ("after a trial", 404, 20)]:
        grown = log_of(f"grown {name}", PLANNED, wins, judged_at="2026-01-02")
        is_earlier = grown.pair_id * planned % PLANNED < planned
        grown.loc[is_earlier, ["planned_pairs", "judged_at"]] = planned, "2026-01-01"
        logs.append(grown)
    built = run(folder, "judge_launches", **write_inputs(folder, {"judge_log": pd.concat(logs)}))
    return {row["experiment_id"]: row for row in built.rows("judge_launches")}


def outcome(launches, true_rate):
    """The exact chance of shipping and share of the calls, over every path through the product's own answers."""
    chance_of_wins, seen, ships, calls = np.ones(1), 0, 0, 0
    for pairs in LOOKS:
        more = decisive(pairs) - decisive(seen)
        chance_of_wins = np.convolve(chance_of_wins, stats.binom.pmf(range(more + 1), more, (true_rate - 0.125) / 0.75))
        seen, known = pairs, grid(pairs)
        assert launches[f"{pairs} {known[0]}"]["stop_reason"] and launches[f"{pairs} {known[-1]}"]["is_ready_to_ship"]
        for wins, chance in enumerate(chance_of_wins):
            launch = launches[f"{pairs} {min(max(wins, known[0]), known[-1])}"]
            assert launch["stop_reason"] or not launch["is_ready_to_ship"]
            if launch["stop_reason"]:
                ships, calls = ships + chance * launch["is_ready_to_ship"], calls + chance * pairs / PLANNED
                chance_of_wins[wins] = 0
    return ships, calls


@pytest.mark.parametrize(
    ("true_rate", "least", "most", "share"),
    [(0.4, 0, 1e-3, 0.2), (0.5, 0, 0.03, 0.54), (0.55, 0.92, 1, 0.66), (0.6, 0.999, 1.001, 0.25)],
)
def test_the_table_of_stopping(launches, true_rate, least, most, share):
    ships, calls = outcome(launches, true_rate)
    print(f"A true {true_rate:.0%} ships in {ships:.1%} of runs, for {calls:.0%} of the calls")
    assert least <= ships <= most and calls == pytest.approx(share, abs=0.04)


def test_the_chance_of_a_win_follows_its_formula(launches):
    # 80 wins, 70 losses and 50 ties, with one more win and one more loss.
    mean = 106 / 202
    z = (mean - 0.5) / math.sqrt(((80 + 50 / 4 + 1) / 202 - mean**2) / 202)
    assert launches["200 80"]["chance_of_win"] == pytest.approx(stats.norm.cdf((z / 0.2**0.5 - 2.05) / 2), abs=1e-3)


def test_the_last_look_asks_a_little_more_than_a_run_without_a_plan(launches):
    check(launches["no plan"], verdict="ship", stop_reason=None, planned_pairs=None)
    check(launches["1000 403"], verdict="hold", stop_reason="finished", blocking_gates="repeated_looks")
    check(launches["1000 404"], verdict="ship", reached_pairs=1000)


def test_prompts_added_to_a_finished_run_bring_no_second_last_look(launches):
    check(launches["grown narrow"], verdict="hold", blocking_gates="repeated_looks")
    check(launches["grown clear"], verdict="ship")
    # A run that was too small to ship took no look.
    check(launches["grown after a trial"], verdict="ship")


def test_why_a_run_stops_or_goes_on(launches):
    check(launches["lost"], verdict="do_not_ship", stop_reason="decided")
    check(launches["too few"], stop_reason=None)
    check(launches["kin"], verdict="hold", stop_reason="decided", blocking_gates="family")
    check(launches["two"], stop_reason=None)
    assert launches["200 69"]["stop_reason"] == "futile" and "under a 2% chance" in launches["200 69"]["next_step"]

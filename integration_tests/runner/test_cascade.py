"""A cheap and noisy judge passes its doubtful pairs to a good one."""

import pandas as pd
import pytest
from harness import check, run, write_inputs

from dev.demo.simulation import Judge, World

CHEAP, GOOD = Judge("cheap", noise=0.6, position=0.1), Judge("good", noise=0.15)
PAIRS = 4000


@pytest.fixture(scope="module")
def world():
    world = World(5)
    world.truth = world.pairs("both", PAIRS, winrate_b=0.6)
    for judge in (CHEAP, GOOD):
        world.judge(world.truth, judge)
    world.judge(world.pairs("first only", 200), CHEAP)
    return world


@pytest.fixture(scope="module")
def built(folder, world):
    settings = {"judge_escalation": "ambiguous", "judge_roster": [CHEAP.contract(), GOOD.contract()]}
    return run(folder, "judge_ensemble_winrates judge_queue", **write_inputs(folder, world.rows), **settings)


def verdicts(world, experiment, judge):
    calls = pd.DataFrame(world.rows["judge_log"]).query("experiment_id == @experiment and judge_model_id == @judge")
    calls["for_b"] = (calls.order == "BA") == (calls.judge_choice == "first")
    pairs = calls.groupby("pair_id", sort=False).agg(score=("for_b", "mean"), confidence=("judge_confidence", "min"))
    return pairs.assign(is_doubtful=(pairs.score == 0.5) | (pairs.confidence.round(9) < 0.7))


def test_only_doubtful_pairs_are_queued_for_the_second_judge(world, built):
    queued = built.rows("judge_queue", experiment_id="first only")
    assert {(row["judge_model_id"], row["reason"]) for row in queued} == {("good", "ambiguous")}
    assert {row["pair_id"] for row in queued} == set(verdicts(world, "first only", "cheap").query("is_doubtful").index)


def test_calls_saved_and_accuracy_kept(world, built):
    cheap, good = (verdicts(world, "both", judge) for judge in ("cheap", "good"))
    cascade, saved = good.score.where(cheap.is_doubtful, cheap.score), 2 * (~cheap.is_doubtful).sum()
    row = built.row("judge_ensemble_winrates", experiment_id="both", method="cascade")
    check(row, winrate_B=cascade.mean(), calls_saved=saved, cost_saved_usd=0.002 * saved)
    truth = [pair.gap > 0 for pair in world.truth]
    alone, together, best = (1 - (score - truth).abs().mean() for score in (cheap.score, cascade, good.score))
    print(f"Accuracy {alone:.1%}, {together:.1%} and {best:.1%}, with {saved / 2 / PAIRS:.1%} of the calls saved")
    assert together - alone > 0.7 * (best - alone) and saved > 0.5 * 2 * PAIRS

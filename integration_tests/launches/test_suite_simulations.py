"""How often a suite is stopped, through the SQL. `pytest -s` prints the table of the docs."""

import os
import zlib

import numpy as np
import pandas as pd
import pytest
from harness import run, write_inputs
from scipy.stats import binom

pytestmark = pytest.mark.long
RUNS = int(os.environ.get("JUDGE_SUITE_RUNS", "60"))


def suite(rng, cases, criteria=1, trials=(1, 1), loss=0.0, is_copy=False):
    """A fifth of the cases are flaky, and a tenth of the others fail. A loss breaks cases that always passed."""
    shape = (criteria, cases)
    chance = np.where(rng.random(shape) < 0.2, rng.uniform(0.1, 0.9, shape), rng.random(shape) < 0.9)
    places = np.where(chance == 1, rng.random(shape), 2).argsort().argsort()
    frames, seed = [], rng.integers(2**32)
    for model, count, own in zip(("old", "new"), trials, (chance, chance * (places >= loss * cases)), strict=True):
        criterion, item, trial = np.indices((*shape, count)).reshape(3, -1)
        passes = (np.random.default_rng(seed) if is_copy else rng).random(len(item)) < own[criterion, item]
        frames.append(
            pd.DataFrame({"model": model, "criterion": criterion, "item_id": item, "trial": trial, "score": 1 * passes})
        )
    return pd.concat(frames)


# Each suite, and the least and the most of its runs that may be stopped.
SUITES = {
    "Identical runs of 25 cases": ({"cases": 25, "trials": (3, 3), "is_copy": True}, 0, 0),
    "Equal models, 25 cases": ({"cases": 25}, 0, 0.12),
    "Equal models, 40 cases of 3 trials": ({"cases": 40, "trials": (3, 3)}, 0, 0.12),
    "Equal models, 40 cases, 5 trials against 1": ({"cases": 40, "trials": (5, 1)}, 0, 0.12),
    "Equal models, 200 cases": ({"cases": 200}, 0, 0.12),
    "Equal models, 40 cases of 2 trials, 10 criteria": ({"cases": 40, "criteria": 10, "trials": (2, 2)}, 0, 0.12),
    "Equal models, 50 cases, 50 criteria": ({"cases": 50, "criteria": 50}, 0, 0.12),
    "40 cases of 3 trials, 10 points worse": ({"cases": 40, "trials": (3, 3), "loss": 0.1}, 0.65, 1),
    "40 cases, 20 points worse": ({"cases": 40, "loss": 0.2}, 0.85, 1),
    "40 cases, each of ten criteria 5 points worse": ({"cases": 40, "criteria": 10, "loss": 0.05}, 0.8, 1),
}


@pytest.fixture(scope="module")
def stopped(folder):
    rows = pd.concat(
        suite(np.random.default_rng([zlib.crc32(name.encode()), n]), **given).assign(experiment_id=f"{name}|{n}")
        for name, (given, _, _) in SUITES.items()
        for n in range(RUNS)
    )
    built = run(
        folder, "judge_launches", **write_inputs(folder, {"judge_score_log": rows}), judge_baseline_models=["old"]
    )
    sql = "select split_part(experiment_id, '|', 1), avg((not is_ready_to_ship)::int) from judge_launches group by 1"
    return dict(built.query(sql).to_numpy())


@pytest.mark.parametrize("name", SUITES)
def test_how_often_a_suite_is_stopped(stopped, name):
    print(f"\n| {name} | {stopped[name]:.0%} |")
    _, least, most = SUITES[name]
    # So few runs can only show that a rate is clearly off its target.
    assert binom.ppf(0.05, RUNS, least) <= round(RUNS * stopped[name]) <= binom.ppf(0.95, RUNS, most)

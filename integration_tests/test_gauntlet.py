"""Flawed launches are held and honest ones ship, through the SQL. `pytest -s` prints the table of the docs."""

import duckdb
import numpy as np
import pandas as pd
import pytest
from harness import run
from launches import FLAWED, HONEST

pytestmark = pytest.mark.long

RUNS = 100
# The judge takes the first slot in a tenth of the pairs. Each run has a contract of its own, and so borrows no audit.
CALLS = """
    select * exclude (is_b, is_listed, is_logged, is_error, human_is_b), experiment_id as prompt_template_hash,
        case when is_error then 'error' when is_flip or is_b = (shown = 'BA') then 'first' else 'second' end
            as judge_choice,
        shown as presentation_order
    from rows, (values ('AB'), ('BA')) as orders (shown)
    where is_logged is not false
"""
INPUTS = {
    "judge_log": CALLS,
    "judge_pairs": "select experiment_id, pair_id from rows where is_listed",
    "judge_labels": "select experiment_id, pair_id, if(human_is_b, 'B', 'A') as human_choice "
    "from rows where human_is_b is not null",
}


@pytest.fixture(scope="module")
def shipped(folder):
    rng, runs = np.random.default_rng(0), []
    for kind, draw in (FLAWED | HONEST).items():
        runs += [draw(rng).assign(experiment_id=f"{kind}|{number}") for number in range(RUNS)]
    rows = pd.concat(runs, ignore_index=True)
    rows = rows.astype(dict.fromkeys(["is_listed", "is_logged", "is_error", "human_is_b"], "boolean"))
    # Flips are ties, so a true 60% is one of 59% here.
    rows["is_flip"] = rng.random(len(rows)) < 0.1
    duckdb.execute("set enable_progress_bar = false")
    for name, query in INPUTS.items():
        duckdb.sql(query).write_parquet(str(folder / f"{name}.parquet"))
    inputs = {name: folder / f"{name}.parquet" for name in INPUTS}
    built = run(folder, "judge_decisions", judge_baseline_models=["old"], **inputs)
    found = built.query("""
        select split_part(experiment_id, '|', 1) as kind, bool_or(is_ready_to_ship) as any,
            bool_or(is_ready_to_ship and candidate_model in ('new', 'new 0')) as right
        from judge_decisions where is_primary group by experiment_id""")
    assert len(found) == len(runs)
    assert not built.count("judge_launch_gates", evidence=None) + built.count("judge_launch_gates", remedy=None)
    return found.groupby("kind").mean()


@pytest.mark.parametrize("kind", FLAWED)
def test_a_flawed_launch_is_held(shipped, kind):
    print(f"\n| {kind} | {shipped['any'][kind]:.0%} |")
    assert shipped["any"][kind] <= 0.05


@pytest.mark.parametrize("kind", HONEST)
def test_an_honest_win_ships(shipped, kind):
    print(f"\n| {kind} | {shipped.right[kind]:.0%} |")
    assert shipped.right[kind] >= 0.8

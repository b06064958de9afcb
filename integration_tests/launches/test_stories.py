"""Launches whose flaw, or whose harmless mess, lies in columns that no gate was written for."""

import os
import zlib

import numpy as np
import pandas as pd
import pytest
from gauntlet import pair_stories, score_stories, unseen
from harness import run, write_inputs

pytestmark = pytest.mark.long

RUNS = int(os.environ.get("JUDGE_GAUNTLET_RUNS", "12"))
VARS = {"judge_baseline_models": ["old"], "judge_criteria": {"stars": {"range": [1, 5]}}}
INPUTS = {"log": "judge_log", "pairs": "judge_pairs", "labels": "judge_labels", "scores": "judge_score_log"}
FLAWED, HONEST = pair_stories.FLAWED | score_stories.FLAWED, pair_stories.HONEST | score_stories.HONEST
TO_DECLARE = pair_stories.TO_DECLARE | score_stories.TO_DECLARE
DECLARATIONS = {
    "judge_random_sample: true": {"judge_random_sample": True},
    "judge_waived_gates: [responses]": {"judge_waived_gates": ["responses"]},
    "judge_score_log_columns: {prompt_varies: true}": {"judge_score_log_columns": {"prompt_varies": True}},
}


def launches(folder, kinds, runs, **variables):
    """Each run is an experiment with a contract of its own, and so borrows no audit."""
    tables = {}
    for kind, make in kinds.items():
        for seed in range(runs):
            name = f"{kind}|{seed}"
            for table, rows in make(np.random.default_rng([zlib.crc32(kind.encode()), seed])).items():
                contract = {"prompt_template_hash": name} if table in ("log", "scores") else {}
                tables.setdefault(INPUTS[table], []).append(rows.assign(experiment_id=name, **contract))
    inputs = write_inputs(folder, {name: pd.concat(frames).convert_dtypes() for name, frames in tables.items()})
    found = run(folder, "judge_launches", **VARS, **inputs, **variables).query("""
        select split_part(experiment_id, '|', 1) as kind, is_ready_to_ship as ships,
            findings is not null as has_finding, is_ready_to_ship and findings is null as ships_in_silence, next_step
        from judge_launches""")
    assert len(found) == runs * len(kinds)
    return found.set_index("kind")


def shares(found, kinds, title):
    means = found.loc[list(kinds)].drop(columns="next_step").groupby("kind").mean()
    print(f"\n{title}\n{means.round(2).to_string()}\n{means.mean().round(3).to_dict()}")
    return means.mean()


def test_flawed_launches_are_held_and_honest_ones_ship_mostly_without_a_finding(tmp_path):
    found = launches(tmp_path, FLAWED | HONEST, RUNS)
    flawed, honest = shares(found, FLAWED, "Flawed"), shares(found, HONEST, "Honest")
    assert flawed.ships <= 0.08 and honest.ships >= 0.9 and honest.has_finding <= 0.3


def test_the_kinds_that_were_written_without_sight_of_the_code(tmp_path):
    found = launches(tmp_path, unseen.FLAWED | unseen.HONEST, max(3, RUNS // 3))
    flawed, honest = shares(found, unseen.FLAWED, "Flawed"), shares(found, unseen.HONEST, "Honest")
    assert flawed.ships <= 0.45 and flawed.ships_in_silence <= 0.3 and honest.ships >= 0.8


def test_the_answer_gives_the_line_that_lets_an_honest_launch_ship(tmp_path):
    held = launches(tmp_path / "held", {kind: make for kind, (make, _) in TO_DECLARE.items()}, 1)
    assert not held.ships.any()
    honest = {kind: make for kind, (make, is_honest) in TO_DECLARE.items() if is_honest}
    shipped = set()
    for place, (line, variables) in enumerate(DECLARATIONS.items()):
        told = {kind: make for kind, make in honest.items() if f"add {line} to" in held.next_step[kind]}
        shipped |= set(launches(tmp_path / str(place), told, 1, **variables).query("ships").index)
    assert shipped == set(honest)

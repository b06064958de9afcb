"""Flawed launches are held and honest ones ship, through the SQL. `make gauntlet` gives the figures of the docs."""

import os
import zlib

import numpy as np
import pandas as pd
import pytest
from gauntlet import boards, pairs, scores
from harness import run
from scipy.stats import binom

from mirror_judge import database
from mirror_judge.project import sql_text

pytestmark = pytest.mark.long

RUNS = int(os.environ.get("JUDGE_GAUNTLET_RUNS", "30"))
# Few runs can only show that a kind is clearly off its target.
MOST_FLAWED = 0.05 if RUNS >= 100 else binom.ppf(0.99, RUNS, 0.05) / RUNS
LEAST_HONEST = 0.8 if RUNS >= 100 else binom.ppf(0.05, RUNS, 0.8) / RUNS
VARS = {
    "judge_baseline_models": ["old"],
    "judge_segments": ["locale"],
    "judge_criteria": {"needs 0.8": {"min_score": 0.8}},
}
FLAGS = ["is_listed", "is_logged", "fails_AB", "fails_BA", "is_flip", "human_is_b", "is_unfinished"]
# Unless a kind says otherwise, the judge takes the first slot in a tenth of the pairs. Flips are ties, so a true 60%
# is one of 59% here. Each run has a contract of its own, and so borrows no audit.
OF_PAIRS = {
    "judge_log": """
        select * exclude (is_b, label_criterion), experiment_id as prompt_template_hash, shown as presentation_order,
        case
            when if(shown = 'AB', fails_AB, fails_BA) then 'error'
            when coalesce(is_flip, draw < 0.1) or is_b = (shown = 'BA') then 'first'
            else 'second'
        end as judge_choice
        from rows, (values ('AB'), ('BA')) as orders (shown)
        where is_logged is not false""",
    "judge_pairs": "select experiment_id, pair_id from rows where is_listed",
    "judge_labels": """
        select experiment_id, pair_id, label_criterion as criterion, if(human_is_b, 'B', 'A') as human_choice
        from rows where human_is_b is not null""",
}
OF_SCORES = {
    "judge_score_log": "select *, experiment_id as prompt_template_hash from rows",
    "judge_labels": """
        select experiment_id, model, criterion, item_id, human_score from rows where human_score is not null""",
}


def built_from(folder, kinds, inputs, mart):
    """Each kind has a seed of its own, so that a new one moves no other's figure."""
    runs = []
    for kind, draw in kinds.items():
        rng = np.random.default_rng(zlib.crc32(kind.encode()))
        own = pd.concat(
            (draw(rng).assign(experiment_id=f"{kind}|{number}") for number in range(RUNS)), ignore_index=True
        )
        runs.append(own.assign(draw=rng.random(len(own))))
    rows = pd.concat(runs, ignore_index=True)
    rows = rows.reindex(columns=rows.columns.union([*FLAGS, "label_criterion"]))
    folder.mkdir()
    with database.connect() as connection:
        connection.register("rows", rows.astype(dict.fromkeys(FLAGS, "boolean")))
        for name, query in inputs.items():
            connection.execute(f"copy ({query}) to {sql_text(folder / f'{name}.parquet')}")
    return run(folder, mart, **VARS, **{name: folder / f"{name}.parquet" for name in inputs})


def shares(built, source, is_announced, model):
    found = built.query(f"""
        select split_part(experiment_id, '|', 1) as kind, bool_or({is_announced}) as any,
            bool_or({is_announced} and {model} in ('new', 'new 0', 'claude-new')) as right
        from {source} group by experiment_id""")
    assert set(found.groupby("kind").size()) == {RUNS}
    return found.groupby("kind").mean()


@pytest.fixture(scope="module")
def announced(folder):
    launches = pairs.FLAWED | pairs.HONEST | pairs.NOT_AS_GOOD | pairs.AS_GOOD
    on_pairs = built_from(folder / "pairs", launches, OF_PAIRS, "judge_launches")
    on_scores = built_from(folder / "scores", scores.FLAWED | scores.HONEST, OF_SCORES, "judge_launches")
    ranked = built_from(folder / "boards", boards.FLAWED | boards.HONEST, OF_PAIRS, "judge_leaderboard")
    for built in (on_pairs, on_scores):
        assert not built.count("(from judge_launch_goals where headline || reason || next_step is null or reason = '')")
    as_good = "judge_launch_goals where goal = 'no_worse' and criterion is null"
    return {
        "pairs": shares(on_pairs, "judge_launches", "is_ready_to_ship", "candidate_model"),
        "no_worse": shares(on_pairs, as_good, "is_ready_to_ship", "candidate_model"),
        "scores": shares(on_scores, "judge_launches", "is_ready_to_ship", "candidate_model"),
        "boards": shares(ranked, "judge_leaderboard", "is_first_alone", "model"),
    }


def listed(**kinds):
    return [(group, kind) for group in kinds for kind in kinds[group]]


FLAWED = listed(pairs=pairs.FLAWED, no_worse=pairs.NOT_AS_GOOD, scores=scores.FLAWED, boards=boards.FLAWED)
HONEST = listed(pairs=pairs.HONEST, no_worse=pairs.AS_GOOD, scores=scores.HONEST, boards=boards.HONEST)


@pytest.mark.parametrize(("group", "kind"), FLAWED)
def test_a_flawed_launch_is_held(announced, group, kind):
    print(f"\nflawed {group} | {kind} | {announced[group]['any'][kind]:.0%} |")
    assert announced[group]["any"][kind] <= MOST_FLAWED


@pytest.mark.parametrize(("group", "kind"), HONEST)
def test_an_honest_win_ships(announced, group, kind):
    print(f"\nhonest {group} | {kind} | {announced[group].right[kind]:.0%} |")
    assert announced[group].right[kind] >= LEAST_HONEST


def test_nine_in_ten_honest_launches_ship(announced):
    share = np.mean([announced[group].right[kind] for group, kind in HONEST])
    print(f"\nhonest, over all: {share:.1%}")
    assert share >= 0.9

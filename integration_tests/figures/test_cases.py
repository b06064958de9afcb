"""Small logs on which other tools gave wrong answers."""

import pytest
from harness import build, check, command, outside_folder, run

pytestmark = pytest.mark.long
ANSWERS = [
    ("dead_judge", "judge_winrates", {"complete_pairs": 1, "total_pairs": 4, "corrected_winrate_B": 0, "tie_rate": 0}),
    ("real_tie", "judge_pair_verdicts", {"tie_kind": "tie_twice"}),
    ("real_tie", "judge_position_bias", {"flip_rate": 0}),
    ("swapped_game", "judge_winrates", {"wins_B": 1, "ties": 1, "corrected_winrate_B": 0.75}),
    ("equal_models", "judge_winrates", {"mirror_winrate_A": 0.2, "mirror_winrate_B": 0.2, "corrected_winrate_B": 0.5}),
    ("retry", "judge_pair_verdicts", {"outcome": "B"}),
    ("repeats", "judge_pair_verdicts", {"verdict_AB": "first", "outcome": "tie"}),
]


@pytest.fixture(scope="module")
def built(folder):
    cases = outside_folder("JUDGE_CASES")
    return build(
        folder,
        judge_log=[cases / "judgments.csv", cases / "launches/log", cases / "launches/dead_panel.csv"],
        judge_labels=cases / "launches/labels.csv",
        judge_launch_experiments=["launch"],
        judge_roster=[{"judge_model_id": f"j{n}", "rubric_version": "v1", "prompt_template_hash": "h"} for n in "123"],
    )


@pytest.mark.parametrize(("experiment", "mart", "answer"), ANSWERS)
def test_answer(built, experiment, mart, answer):
    check(built.row(mart, experiment_id=experiment), **answer)


def test_two_versions_are_not_pooled(built):
    rates = [row["corrected_winrate_B"] for row in built.rows("judge_winrates", experiment_id="two_versions")]
    assert sorted(rates) == pytest.approx([0.5, 0.7])


def test_drift_is_on_shared_pairs(built):
    check(built.row("judge_drift", experiment_id="unequal_coverage"), mean_shift=0, shared_count=2)
    check(built.row("judge_drift", experiment_id="two_versions"), mean_shift=0.2)


def test_decisions(built):
    check(built.row("judge_decisions", experiment_id="dead_judge"), decision="insufficient_data")
    check(
        built.row("judge_ensemble_winrates", experiment_id="split_panel", method="majority"),
        winrate_B=0.5,
        judge_count=2,
    )


LAUNCHES = {
    "criterion": "other_criteria",
    "reused": "repeats",
    "swap": "better",
    "rubric": "better, audit",
    "len_const": "style",
    "len_missing": "style",
    "prompt_text": "better",
    "huge": "better",
    "labels29": "audit",
    "floatid": "people",
    "floatid_mixed": None,
    "launch": "panel",
    "sweep": None,
}


@pytest.mark.parametrize("experiment", LAUNCHES)
def test_only_the_sound_launches_ship(built, experiment):
    row = built.rows("judge_decisions", experiment_id=experiment, is_primary=True, is_candidate_worse=False)[0]
    check(row, blocking_gates=LAUNCHES[experiment], is_ready_to_ship=LAUNCHES[experiment] is None)
    assert experiment != "floatid_mixed" or row["scored_pairs"] == 100


@pytest.mark.parametrize(("name", "words"), [("dropped_metric", "no safety score"), ("partial_run", "35 of the 200")])
def test_a_run_that_lacks_something_cannot_be_told(tmp_path, name, words):
    scores = outside_folder("JUDGE_CASES") / f"launches/{name}.csv"
    done = command(tmp_path, "check", "--scores", scores, "--vars", "judge_baseline_models: [main]")
    assert done.code == 2 and words in done.output


def test_groups_joined_by_a_one_sided_record_could_have_any_rank(tmp_path):
    log = outside_folder("JUDGE_CASES") / "launches/leaderboard_split.csv"
    rows = run(tmp_path, "judge_leaderboard", judge_log=log).rows("judge_leaderboard")
    assert [(row["rank_best"], row["rank_worst"]) for row in rows] == [(1, 4)] * 4


def test_a_model_with_three_pairs_is_provisional_and_widens_no_interval(tmp_path):
    log = outside_folder("JUDGE_CASES") / "launches/leaderboard_sparse.csv"
    built = run(tmp_path, "judge_leaderboard", judge_log=log)
    check(built.row("judge_leaderboard", provisional=True), scored_pairs=3, is_first_alone=False)
    assert all(row["rating_high"] - row["rating"] < 122 for row in built.rows("judge_leaderboard", provisional=False))

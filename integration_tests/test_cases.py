"""Small logs on which other tools gave wrong answers."""

import pytest
from harness import build, check, outside_folder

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
    return build(folder, judge_log=outside_folder("JUDGE_CASES") / "judgments.csv")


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
        judge_count=3,
    )

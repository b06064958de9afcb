"""What a decision says when labels, another judge or the other side disagree with it."""

import pytest
from harness import build, check, write_csv
from logs import call, mirrored

OLD, NEW = {"model_a": "old", "model_b": "new"}, {"model_a": "new", "model_b": "baseline"}
PAIRS = [{"experiment_id": "shorter", "pair_id": n, "length_a": 600, "length_b": 100 + n % 7} for n in range(300)]
# People differ on one pair in seven, which leaves kappa high and turns 57% into 43%.
JUDGED, LABELLED = "BBBBAAA" * 100, "ABBBAAA" * 100
LABELS = [{"experiment_id": "people", "pair_id": n, "human_choice": side} for n, side in enumerate(LABELLED)]
# Each of these rivals has an interval that favours the incumbent, and yet its own decision names no winner.
RIVAL = {"judge_model_id": "sound", "rubric_version": "rival", **OLD}
UNDECIDED = [
    *mirrored("lopsided_judge", "B" * 300, judge_model_id="sound", **OLD),
    *[call("lopsided_judge", n, "AB", "first", position_randomized=True, **RIVAL) for n in range(200)],
    *mirrored("lopsided_swap", "B" * 300, model_a="baseline", model_b="new"),
    *[call("lopsided_swap", n, "AB", "second", position_randomized=True, **NEW) for n in range(200)],
    *mirrored("few_prompts", "B" * 300, judge_model_id="sound", **OLD),
    *mirrored("few_prompts", "A" * 29, **RIVAL),
]
LOG = [
    *UNDECIDED,
    *mirrored("mixed_panel", "Be" * 40, judge_model_id="one"),
    *mirrored("mixed_panel", "B" * 5, judge_model_id="two"),
    *mirrored("people", JUDGED, judge_model_id="labelled", **OLD),
    *mirrored("shorter", "BBB1A" * 60),
    *mirrored("rubrics", "BBB1A" * 60, judge_model_id="j", rubric_version="v1", **OLD),
    *mirrored("rubrics", "AAA1B" * 50, judge_model_id="j", rubric_version="v2", **OLD),
    *mirrored("swapped", "BBB1A" * 60, model_a="baseline", model_b="new"),
    *mirrored("swapped", "BBBBA" * 40, **NEW),
    *mirrored("swapped_alike", "BBB1A" * 60, model_a="baseline", model_b="new"),
    *mirrored("swapped_alike", "AAAAB" * 40, **NEW),
    *mirrored("upgrade", "BBA", judge_model_id="before", judged_at="2026-01-01"),
    *mirrored("upgrade", "BBB", judge_model_id="after", judged_at="2026-02-01"),
]


@pytest.fixture(scope="module")
def built(folder):
    return build(
        folder,
        judge_log=write_csv(folder / "log.csv", LOG),
        judge_pairs=write_csv(folder / "pairs.csv", PAIRS),
        judge_labels=write_csv(folder / "labels.csv", LABELS),
        judge_baseline_models=["baseline", "misspelt"],
        judge_weights={"one": 3},
        judge_floor_rules=[{"name": "size", "max_length": 5000, "experiment_id": "shorter"}],
    )


def test_labels_that_name_the_incumbent_hold_the_launch(built):
    row = built.row("judge_decisions", experiment_id="people")
    check(row, decision="B_better", is_ready_to_ship=False, is_primary=True)
    assert "the human labels say the opposite" in row["report"] and "Next: " in row["report"]


@pytest.mark.parametrize(
    ("key", "words"),
    [
        ({"experiment_id": "people"}, "Corrected by human labels, new wins only 42.9%."),
        ({"experiment_id": "rubrics"}, "Over 250 pairs, j (rubric v2) names the other winner, and gives new 30.0%."),
        (
            {"experiment_id": "swapped", "model_b": "new"},
            "sides swapped, an unnamed judge names the other winner, and gives new 20.0%",
        ),
        ({"experiment_id": "swapped", "model_a": "new"}, "names the other winner, and gives new 70.0%"),
        ({"experiment_id": "shorter"}, "writes shorter responses"),
        ({"experiment_id": "upgrade"}, "a judge and its successor"),
    ],
)
def test_contrary_evidence_is_a_caveat(built, key, words):
    assert words in built.row("judge_decisions", is_primary=True, **key)["caveats"]


def test_a_lead_on_one_side_only_is_not_ready(built):
    rows = built.rows("judge_decisions", experiment_id="swapped")
    assert len(rows) == 2 and all(not row["is_ready_to_ship"] and "on one side only" in row["report"] for row in rows)


def test_results_that_agree_are_no_caveat(built):
    rows = built.rows("judge_decisions", experiment_id="swapped_alike")
    assert len(rows) == 2 and all(row["report"].endswith("then launch.") for row in rows)
    assert not any("other winner" in row["caveats"] for row in rows)


@pytest.mark.parametrize("experiment", ["lopsided_judge", "lopsided_swap", "few_prompts"])
def test_a_rival_that_names_no_winner_is_no_dissent(built, experiment):
    sound, rival = sorted(built.rows("judge_decisions", experiment_id=experiment), key=lambda row: -row["scored_pairs"])
    check(rival, decision="insufficient_data", winning_model=None)
    assert not rival["winrate_B_low"] <= 0.5 <= rival["winrate_B_high"]
    check(sound, winning_model="new", is_ready_to_ship=True)
    assert "other winner" not in sound["caveats"] and sound["report"].endswith("then launch.")


def test_a_name_that_matches_nothing_is_reported(built):
    assert "judge_vars_name_what_exists" in built.having("warn") and built.output.count("which no input has") == 1
    assert "judge_baseline_models names the model misspelt" in built.output


def test_a_panel_names_a_check_once_under_its_worst_status(built):
    health = built.rows("judge_audit", experiment_id="mixed_panel", check_name="judge_health")
    assert {row["status"] for row in health} == {"fail", "too_few"}
    caveats = built.row("judge_decisions", experiment_id="mixed_panel", contract_id="ensemble")["caveats"]
    assert caveats.count("judge_health") == 1 and "nothing mitigates them: judge_health" in caveats

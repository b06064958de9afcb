"""Each gate, and the choice of the primary row, on cases worked on paper."""

import pytest
from harness import build, check, run, write_csv
from logs import both_orders, call, mirrored

OLD, NEW = {"model_a": "old", "model_b": "new"}, {"model_a": "new", "model_b": "baseline"}
KIN = {"model_a": "gpt-4o", "model_b": "claude-new"}
WIN, LOSS = "BBB1A" * 60, "AAA1B" * 50
JANUARY, MARCH = {"judged_at": "2026-01-01"}, {"judged_at": "2026-03-01"}


def labels(experiment, sides, **more):
    return [{"experiment_id": experiment, "pair_id": n, "human_choice": side, **more} for n, side in enumerate(sides)]


def rubrics(experiment, first, second, one=(), other=()):
    contract = {"judge_model_id": "j", "prompt_template_hash": experiment} | OLD
    rows = mirrored(experiment, first, rubric_version="v1", **contract, **dict(one))
    return rows + mirrored(experiment, second, rubric_version="v2", **contract, **dict(other))


PAIRS = [
    *[{"experiment_id": "shorter", "pair_id": n, "length_a": 600, "length_b": 100 + n % 7} for n in range(300)],
    *[{"experiment_id": "one_length", "pair_id": 0, "length_a": 5, "length_b": 5}],
    *[{"experiment_id": "untried", "pair_id": n} for n in range(500)],
    *[{"experiment_id": "wordy", "pair_id": n, "length_a": 9, "length_b": [2, 30][n % 2]} for n in range(100)],
]
# People differ on one pair in seven, which leaves kappa high and turns 57% into 43%.
LABELS = [
    *labels("people", "ABBBAAA" * 100),
    *labels("few_labels", "A" * 20),
    *labels("safety_by_people", "A" * 39 + "B", criterion="safety"),
    *labels("kin_with_labels", "BBBA" * 10),
    *labels("wordy", "AABB" * 25),
    *[{"experiment_id": "unread", "pair_id": "other", "human_choice": "B"}],
    *labels("failing_member", "BBBAA" * 20),
    *labels("raters", ["tie"], rater_id="1")
    + labels("raters", ["tie"], rater_id="2")
    + labels("raters", "A", rater_id="3"),
    *labels("relabelled", "B", rater_id="1", labeled_at="2026-01-01"),
    *labels("relabelled", "A", rater_id="1", labeled_at="2026-01-02"),
]
# Each of these rivals has an interval that favours the incumbent, and yet its own decision names no winner.
RIVAL = {"judge_model_id": "sound", "rubric_version": "rival", **OLD}
LOG = [
    *mirrored("lopsided_judge", "B" * 300, judge_model_id="sound", **OLD),
    *[call("lopsided_judge", n, "AB", "first", position_randomized=True, **RIVAL) for n in range(200)],
    *mirrored("few_prompts", "B" * 300, judge_model_id="sound", **OLD),
    *mirrored("few_prompts", "A" * 29, **RIVAL),
    *mirrored("mixed_panel", "Be" * 20, judge_model_id="one"),
    *mirrored("mixed_panel", "B" * 20, judge_model_id="two"),
    *mirrored("mixed_panel", "B" * 14, judge_model_id="pilot"),
    *mirrored("people", "BBBBAAA" * 100, judge_model_id="labelled", **OLD),
    *mirrored("few_labels", WIN),
    *mirrored("unread", WIN),
    *mirrored("shorter", WIN),
    *mirrored("untried", WIN),
    *mirrored("rejected", WIN),
    *[call("rejected", f"x{n}", "AB", "maybe") for n in range(200)],
    *mirrored("wordy", "AB" * 50, judge_model_id="wordy"),
    *mirrored("one_length", WIN, judge_model_id="wordy"),
    *mirrored("kin", WIN, judge_model_id="claude-1", **KIN),
    *mirrored("kin_with_labels", "BBBA" * 75, judge_model_id="claude-2", **KIN),
    *[
        row
        for judge in ("claude-3", "gemini", "llama")
        for row in mirrored("kin_panel", WIN, judge_model_id=judge, **KIN)
    ],
    *rubrics("undated", WIN, LOSS),
    *rubrics("undated_doubt", WIN, "AB" * 150),
    *rubrics("replaced", LOSS, WIN[::-1], JANUARY, MARCH),
    *rubrics("pilot_rubric", WIN, "BBB1A" * 8, JANUARY, MARCH),
    *mirrored("swapped", WIN, model_a="baseline", model_b="new"),
    *mirrored("swapped", "BBBBA" * 40, **NEW),
    *mirrored("swapped_alike", "BBB1A" * 24, model_a="baseline", model_b="new"),
    *mirrored("swapped_alike", "AAAAB" * 30, **NEW),
    *mirrored("upgrade", "BBA", judge_model_id="before", **JANUARY),
    *mirrored("upgrade", "BBB", judge_model_id="after", **MARCH),
    *mirrored("failing_member", "BBBAA" * 20, judge_model_id="good"),
    *mirrored("failing_member", "AAABB" * 20, judge_model_id="bad"),
    *mirrored("itself", WIN, model_a="same", model_b="same"),
    *mirrored("thin_safety", WIN, criterion="help") + mirrored("thin_safety", "A" * 25, criterion="safety"),
    *mirrored("safety_by_people", WIN, criterion="help"),
    *mirrored("safety_by_people", "AB" * 50, criterion="safety", judge_model_id="safety"),
    *mirrored("nameless_errors", WIN, judge_model_id="named"),
    *[row for n in range(300, 500) for row in both_orders("nameless_errors", n, "e")],
    *mirrored("no_ids", WIN) + [call("no_ids", "", "AB", "first")] * 400,
    *[
        row | {"judgment_id": row["pair_id"] + row["order"]}
        for row in mirrored("rerun", WIN, **JANUARY) + mirrored("rerun", "A" * 300, **MARCH)
    ],
    *[row | {"length_a": 9 + (row["order"] == "AB"), "length_b": 50} for row in mirrored("by_slot", WIN)],
    *[
        row
        for n in range(2000)
        for row in both_orders("collapse", n, "BBBBA"[n % 5] if n < 1900 else "A", judged_at=1767225600 + n)
    ],
    *[
        row
        for n in range(900)
        for row in both_orders(
            "refusals",
            n,
            "A" if n % 3 == 0 else "BBBBBBBBAAB"[n % 11] if n % 10 else "A",
            length_a=99,
            length_b=90 + n % 19 if n % 3 else 5,
        )
    ],
    *mirrored("peeked", "B" * 117 + "A" * 83),
    *mirrored("raters", "B") + mirrored("relabelled", "B"),
    *[
        row
        for night in range(1, 31)
        for n in range(60)
        for row in both_orders("nightly", n, "BA"[n >= (42 if night < 26 else 6)], judged_at=f"2026-01-{night:02}")
    ],
]


@pytest.fixture(scope="module")
def inputs(folder):
    rows = {"judge_log": LOG, "judge_pairs": PAIRS, "judge_labels": LABELS}
    return {name: write_csv(folder / f"{name}.csv", found) for name, found in rows.items()} | {
        "judge_baseline_models": ["baseline", "misspelt"],
        "judge_floor_rules": [{"name": "refusal", "must_not_match": "no", "experiment_id": "shorter"}],
    }


@pytest.fixture(scope="module")
def built(folder, inputs):
    return build(folder, **inputs)


def primary(built, experiment):
    return built.row("judge_decisions", experiment_id=experiment, is_primary=True)


@pytest.mark.parametrize(
    ("experiment", "gates", "words"),
    [
        ("people", "people", "Corrected by human labels, new wins 42.9%"),
        ("few_labels", "people", "People give model B 0.0%"),
        ("unread", "people", "none matches"),
        ("untried", "missing_pairs", "200 of 500 pairs lack a usable verdict"),
        ("rejected", "missing_pairs", "200 of 500 pairs lack a usable verdict"),
        ("one_length", "audit", "length bias"),
        ("kin", "family", "must be above 75.0%"),
        ("kin_with_labels", None, ""),
        ("kin_panel", None, ""),
        ("undated", "other_judges", "Over 250 pairs, j (rubric v2) gives the candidate 30.0%, and so prefers old."),
        ("replaced", "audit", "but that judge or rubric has been replaced"),
        ("pilot_rubric", None, ""),
        ("lopsided_judge", None, ""),
        ("few_prompts", None, ""),
        ("shorter", None, "writes shorter responses"),
        ("itself", "better", ""),
        ("nameless_errors", "missing_pairs", "200 of 500 pairs lack a usable verdict"),
        ("no_ids", "missing_pairs", "200 of 500 pairs lack a usable verdict"),
        ("rerun", "repeats", "under the same judgment_id"),
        ("by_slot", "style", "differ in its lengths"),
        ("collapse", "recent", "wins 0.0%"),
        ("refusals", "style", "leads only after we adjust for length"),
        ("peeked", None, "does not yet survive repeated looks"),
        ("upgrade", "better, enough_pairs", "a judge and its later version"),
        ("nightly", "repeats, recent", "The latest pairs differ"),
    ],
)
def test_what_blocks(built, experiment, gates, words):
    row = primary(built, experiment)
    check(row, blocking_gates=gates, is_ready_to_ship=gates is None)
    assert words in (row["caveats"] or "") and row["report"].endswith(f"Next: {row['next_step']}")


@pytest.mark.parametrize("experiment", ["thin_safety", "safety_by_people"])
def test_a_loss_that_names_no_winner_still_blocks(built, experiment):
    check(built.row("judge_decisions", experiment_id=experiment, criterion="help"), blocking_gates="other_criteria")


def test_every_decision_has_every_gate_with_its_sentences(built):
    gates = built.query("from judge_launch_gates")
    assert len(gates) == 18 * len(built.rows("judge_decisions")) and gates[["evidence", "remedy"]].notna().all().all()
    assert set(gates.status) == {"pass", "block", "unknown", "not_applicable"}


def test_undated_contracts_that_disagree_both_hold(built):
    assert {row["is_ready_to_ship"] for row in built.rows("judge_decisions", experiment_id="undated_doubt")} == {False}


def test_the_primary_contract_is_the_latest_with_enough_pairs(built):
    assert [primary(built, name)["rubric_version"] for name in ("replaced", "pilot_rubric")] == ["v2", "v1"]


def test_both_sides_pool(built):
    check(primary(built, "swapped"), model_a="baseline", scored_pairs=500, winrate_B=0.5, is_ready_to_ship=False)
    check(built.row("judge_winrates", experiment_id="swapped", model_a="baseline"), corrected_winrate_B=0.7)
    check(primary(built, "swapped_alike"), model_a="baseline", winrate_B=204 / 270, is_ready_to_ship=True)


def test_a_panel_with_a_failing_member_gives_way(built):
    check(primary(built, "failing_member"), judge_model_id="good")


def test_a_panel_leaves_out_a_pilot_and_names_a_check_once(built):
    panel = built.row("judge_ensemble_winrates", experiment_id="mixed_panel", method="majority")
    check(panel, judge_count=2, scored_pairs=10, winrate_B=1)
    caveats = built.row("judge_decisions", experiment_id="mixed_panel", contract_id="ensemble")["caveats"]
    assert caveats.count("failed calls") == 1 and "fails our checks of failed calls" in caveats


def test_a_name_that_matches_nothing_is_reported(built):
    assert "judge_vars_name_what_exists" in built.having("warn") and built.output.count("which no input has") == 1
    assert "judge_baseline_models names the model misspelt" in built.output


def test_a_rule_without_texts_has_no_failure_rate(built):
    row = built.row("judge_floor", side="B")
    assert row["failure_rate"] is None and "Nothing was checked" in row["reason"]


def test_the_raters_label(built):
    check(built.row("judge_disagreements", experiment_id="raters"), human_verdict="tie")
    check(built.row("judge_disagreements", experiment_id="relabelled"), human_verdict="A")


def test_a_nightly_set_has_a_row_a_night(built):
    days = built.rows("judge_daily_winrates", experiment_id="nightly")
    assert [row["winrate_B"] for row in days] == pytest.approx([0.7] * 25 + [0.1] * 5)
    check(days[-1], week_pairs=420, week_winrate_B=1.9 / 7, earlier_winrate_B=0.7, has_changed=True)
    assert "which gives 70.0%; each call counted once gives 60.0%" in primary(built, "nightly")["report"]


def test_waivers_a_random_sample_and_repeated_looks(inputs, tmp_path):
    settings = {"judge_waived_gates": ["family"], "judge_random_sample": True, "judge_repeated_looks": True}
    again = run(tmp_path, "judge_decisions", **inputs, **settings)
    for experiment, gate in [("kin", "family"), ("untried", "missing_pairs")]:
        assert (
            primary(again, experiment)["is_ready_to_ship"]
            and f"Your settings waive {gate}." in primary(again, experiment)["report"]
        )
    check(primary(again, "rejected"), blocking_gates="missing_pairs")
    check(primary(again, "peeked"), blocking_gates="repeated_looks")

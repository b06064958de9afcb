"""Cases worked on paper, each an experiment of one build."""

import pytest
from harness import build, check, run, write_csv
from logs import both_orders, call, mirrored

RANDOM = {"position_randomized": "true"}
LOG = [
    *mirrored("plain", "BBBBAA1112"),
    *mirrored("dead", "Aeee"),
    *mirrored("all_errors", "ee"),
    *mirrored("ties", "T"),
    call("ties", "once", "AB", "tie"),
    call("ties", "once", "BA", "first"),
    *[call("retry", 1, order, choice) for order, choice in [("AB", "error"), ("BA", "first"), ("AB", "second")]],
    *[call("repeats", 1, "AB", choice) for choice in ("first", "first", "second")],
    *[call("repeats", 1, "BA", "first")] * 2,
    *[call("split_vote", 1, "AB", choice) for choice in ("first", "second")],
    *[call("one_order", pair, "AB", "first") for pair in range(3)],
    *[call("random", pair, "AB", "first" if pair < 6 else "second", **RANDOM) for pair in range(8)],
    *[call("random", pair, "BA", "first" if pair < 9 else "second", **RANDOM) for pair in range(8, 10)],
    call("hidden", 1, "", "", winner="B", probability_B=0.9, verdict_weight=3, **RANDOM),
    call("hidden", 2, "", "", winner="A", **RANDOM),
    call("hidden", 3, "", "", **RANDOM),
    *mirrored("exported_nulls", "BB", prompt_id="NA", judgment_id="NULL", segment="NA") * 2,
    *both_orders("ids", "7", "A"),
    *both_orders("ids", "007", "B"),
    *mirrored("contracts", "B", rubric_version="v1"),
    *mirrored("contracts", "A", rubric_version="v2"),
    *mirrored("delivered_twice", "B", judgment_id="shared-by-both-orders") * 2,
    call("delivered_twice", 0, "AB", "error", judgment_id="shared-by-both-orders", judged_at="2020-01-01"),
    call("rival", 0, "AB", "first", judgment_id="x", judged_at="2026-01-02"),
    call("rival", 0, "AB", "second", judgment_id="x", judged_at="2026-01-01"),
    *[call("confidence", pair, "AB", "second", judge_confidence=0.6) for pair in (1, 2)],
    call("confidence", 1, "BA", "first", judge_confidence=0.9),
    call("confidence", 2, "BA", "first", judge_confidence=0.7),
    call("attributes", 1, "AB", "first", length_a=10, length_b=20, segment="once"),
    call("attributes", 1, "BA", "second", length_a=20, length_b=20),
    call("it's {{ 1 }} \\ 日本", "a'; drop table x; --", "AB", "tie"),
]
BAD_ROWS = {
    "pair_id is empty": {"pair_id": " "},
    "order is not AB or BA": {"order": "XY"},
    "order is empty": {"order": ""},
    "needs position_randomized and a winner": {"order": "", **RANDOM},
    "judge_choice_letters": {"judge_choice": "A"},
    "judge_choice is not": {"judge_choice": "maybe"},
    "winner is not": {"winner": "first"},
    "contradict": {"winner": "B"},
}
BAD_VALUES = [
    ("judge_confidence", "high"),
    ("judge_confidence", "1.7"),
    ("cost_usd", "inf"),
    ("cost_usd", "1,234"),
    ("length_a", "1.000"),
    ("length_a", "-3"),
    ("judged_at", "01/02/2026"),
    ("judged_at", "20260102"),
    ("judged_at", "2026-03-01 10:00:00 BST"),
    ("position_randomized", "perhaps"),
]
LOG += [call(f"bad {why}", 1, "AB", "first") | change for why, change in BAD_ROWS.items()]
LOG += [call(f"value {value}", 1, "AB", "first", **{column: value}) for column, value in BAD_VALUES]


@pytest.fixture(scope="module")
def built(folder):
    return build(folder, judge_log=write_csv(folder / "log.csv", LOG))


def test_rates(built):
    check(
        built.row("judge_winrates", experiment_id="plain"),
        mirror_winrate_B=0.4,
        mirror_winrate_A=0.2,
        tie_rate=0.4,
        corrected_winrate_B=0.6,
        decisive_winrate_B=4 / 6,
        naive_winrate_B_a_first=0.5,
        naive_winrate_B_b_first=0.7,
        weighted_winrate_B=0.6,
        model_a="unknown",
        status="ok",
    )


def test_paired_position_bias(built):
    row = built.row("judge_position_bias", experiment_id="plain")
    check(row, method="paired", position_bias=0.1, flip_rate=0.4, first_slot_flips=3, second_slot_flips=1)
    check(row, p_value=10 / 16, repeat_disagreement_rate=None)


def test_unpaired_bias_weighs_each_order_alike(built):
    check(built.row("judge_position_bias", experiment_id="random"), method="unpaired", position_bias=0.125)
    check(built.row("judge_winrates", experiment_id="random"), corrected_winrate_B=0.3, mirror_winrate_B=None)


def test_an_error_is_no_tie_and_no_loss(built):
    row = built.row("judge_winrates", experiment_id="dead")
    check(row, total_pairs=4, complete_pairs=1, corrected_winrate_B=0, tie_rate=0, unmirrored_pairs=0)
    check(row, worst_case_winrate_B=0, best_case_winrate_B=0.75, judge_error_rate=0.75)


@pytest.mark.parametrize("experiment", ["all_errors", "one_order"])
def test_a_null_says_why(built, experiment):
    row = built.row("judge_winrates", experiment_id=experiment)
    check(row, corrected_winrate_B=None, corrected_winrate_B_low=None, corrected_winrate_B_high=None)
    assert row["status"] == "no_scored_pairs" and row["reason"]
    check(built.row("judge_position_bias", experiment_id=experiment), status="not_measured", p_value=None)


def test_kinds_of_tie(built):
    assert [row["tie_kind"] for row in built.rows("judge_pair_verdicts", experiment_id="ties")] == [
        "tie_twice",
        "tie_once",
    ]
    check(built.row("judge_position_bias", experiment_id="ties"), flip_rate=0, position_bias=0.125)


def test_repeats_vote(built):
    check(built.row("judge_pair_verdicts", experiment_id="retry"), outcome="B")
    check(built.row("judge_pair_verdicts", experiment_id="repeats"), verdict_AB="first", tie_kind="first_slot_twice")
    check(built.row("judge_pair_verdicts", experiment_id="split_vote"), verdict_AB="tie")
    check(built.row("judge_position_bias", experiment_id="repeats"), repeat_disagreement_rate=0.5)


def test_hidden_order_and_weights(built):
    row = built.row("judge_winrates", experiment_id="hidden")
    check(row, scored_pairs=2, error_calls=1, corrected_winrate_B=0.5, weighted_winrate_B=2.7 / 4)


def test_keys_stay_apart(built):
    check(built.row("judge_winrates", experiment_id="ids"), total_pairs=2)
    assert len(built.rows("judge_winrates", experiment_id="contracts")) == 2
    assert built.row("judge_calls", experiment_id="it's {{ 1 }} \\ 日本")["pair_id"] == "a'; drop table x; --"


def test_an_exported_null_is_no_id(built):
    check(built.row("judge_winrates", experiment_id="exported_nulls"), scored_prompts=2, used_calls=8)
    assert {row["segment"] for row in built.rows("judge_calls", experiment_id="exported_nulls")} == {"NA"}


def test_ids_never_change(built):
    # The first 16 digits of md5('7:unknown2:v17:unknown').
    assert (
        built.row("judge_winrates", experiment_id="contracts", rubric_version="v1")["contract_id"] == "5f1990f7e0ab4c19"
    )


def test_duplicates(built):
    statuses = [row["status"] for row in built.rows("judge_calls", experiment_id="delivered_twice")]
    assert sorted(statuses) == ["duplicate"] * 3 + ["used"] * 2
    check(built.row("judge_calls", experiment_id="rival", status="used"), judge_choice="second")
    assert "more than one verdict" in built.row("judge_calls", experiment_id="rival", status="duplicate")["reason"]


def test_confidence_shift(built):
    row = built.row("judge_position_bias", experiment_id="confidence")
    check(row, confidence_shift=0.2)
    assert row["confidence_shift_high"] == pytest.approx(0.2 + 12.706 * 0.1, rel=0.05)


def test_rows_of_a_pair_share_their_attributes(built):
    row = built.row("judge_pair_verdicts", experiment_id="attributes")
    check(row, outcome="A", segment="once", length_a=None, length_b=20)
    assert built.row("judge_row_accounting", reason="rows of one pair differ in length_a")["row_count"] == 2


@pytest.mark.parametrize("why", BAD_ROWS)
def test_a_bad_row_is_kept_with_its_reason(built, why):
    row = built.row("judge_calls", experiment_id=f"bad {why}")
    assert row["status"] == "rejected" and why in row["reason"] and row["winner"] is None
    assert not built.count("judge_winrates", experiment_id=f"bad {why}")


@pytest.mark.parametrize(("column", "value"), BAD_VALUES)
def test_a_bad_optional_value_costs_no_verdict(built, column, value):
    row = built.row("judge_calls", experiment_id=f"value {value}")
    assert (row["status"], row["winner"], row["offending_value"]) == ("used", "A", value)
    assert not row[column] and row["reason"].startswith(column)


def test_every_row_is_counted(built):
    assert sum(row["row_count"] for row in built.rows("judge_row_accounting")) == len(LOG)


def test_data_tests_fail_and_explain_and_skip_no_mart(built):
    assert not built.success
    assert built.having("fail") == {"judge_each_pair_appears_in_both_orders", "judge_no_rejected_rows"}
    assert built.having("warn") >= {"judge_errors_are_rare", "judge_no_value_was_dropped"}
    assert "in one order only" in built.output and "judge_choice_letters" in built.output


def test_tolerances(built, folder):
    tolerant = {"judge_max_unmirrored_share": 1, "judge_max_rejected_share": 0.2}
    assert build(folder / "tolerant", judge_log=folder / "log.csv", **tolerant).success


@pytest.mark.parametrize(("letters", "outcome"), [("slot", "tie"), ("side", "A")])
def test_letters(tmp_path, letters, outcome):
    log = write_csv(tmp_path / "log.csv", [call("x", 1, "AB", "A"), call("x", 1, "BA", "a")])
    built = run(tmp_path, "judge_pair_verdicts", judge_log=log, judge_choice_letters=letters)
    check(built.row("judge_pair_verdicts"), outcome=outcome)

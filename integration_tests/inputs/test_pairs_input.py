"""How judge_pairs joins the log."""

import pytest
from harness import build, check, write_csv
from logs import both_orders

XY, XZ = {"model_a": "x", "model_b": "y"}, {"model_a": "x", "model_b": "z"}
LOG = [
    *both_orders("first_run", "shared", "B"),
    *both_orders("second_run", "shared", "A"),
    *both_orders("e", "own_value", "B", segment="from the log"),
    *both_orders("e", "conflict", "B"),
    *both_orders("e", "ambiguous", "B", **XY),
    *both_orders("e", "ambiguous", "B", **XZ),
    *both_orders("e", "named", "B", **XY),
    *both_orders("e", "named", "B", **XZ),
    *both_orders("", "no_experiment", "B"),
]
PAIRS = [
    *[{"pair_id": "shared", **XY, "response_a": "日本語", "response_b": "abcde", "prompt_id": "p"}] * 2,
    {"pair_id": "own_value", "segment": "from the pairs"},
    {"pair_id": "conflict", "segment": "one"},
    {"pair_id": "conflict", "segment": "other"},
    {"pair_id": "ambiguous", "segment": "whose"},
    {"pair_id": "named", **XY, "segment": "y"},
    {"pair_id": "named", **XZ, "segment": "z"},
    {"pair_id": "no_experiment", "experiment_id": "supplied"},
    {"pair_id": "awaiting"},
    {"segment": "no id"},
]


@pytest.fixture(scope="module")
def built(folder):
    log, pairs = write_csv(folder / "log.csv", LOG), write_csv(folder / "pairs.csv", PAIRS)
    return build(folder, judge_log=log, judge_pairs=pairs)


def test_a_row_without_an_experiment_serves_each_run(built):
    rows = built.rows("judge_pair_verdicts", pair_id="shared")
    assert len(rows) == 2
    for row in rows:
        check(row, model_b="y", length_a=3, length_b=5, prompt_id="p")


def test_which_value_a_pair_gets(built):
    found = {(row["pair_id"], row["model_b"]): row["segment"] for row in built.rows("judge_calls", experiment_id="e")}
    assert found == {
        ("own_value", "unknown"): "from the log",
        ("conflict", "unknown"): None,
        ("ambiguous", "y"): None,
        ("ambiguous", "z"): None,
        ("named", "y"): "y",
        ("named", "z"): "z",
    }
    check(built.row("judge_pair_verdicts", pair_id="no_experiment"), experiment_id="supplied")


def test_every_side_row_is_counted_and_no_call_is_multiplied(built):
    counts = {row["status"]: row["row_count"] for row in built.rows("judge_row_accounting", input_name="judge_pairs")}
    assert counts == {"used": 5, "duplicate": 1, "conflict": 2, "ambiguous": 1, "unmatched": 1, "rejected": 1}
    assert len(built.rows("judge_calls")) == len(LOG)


def test_pairs_alone_build(tmp_path):
    built = build(tmp_path, judge_pairs=write_csv(tmp_path / "pairs.csv", [{"pair_id": 1}]))
    assert built.success and not built.count("judge_winrates")
    check(built.row("judge_row_accounting"), status="unmatched", row_count=1)
    assert [row["presentation_order"] for row in built.rows("judge_queue")] == ["AB", "BA"]


def test_an_empty_side_input_fails_a_test(built, folder, tmp_path):
    (tmp_path / "pairs.csv").write_text("pair_id\n")
    empty = build(tmp_path, judge_log=folder / "log.csv", judge_pairs=tmp_path / "pairs.csv")
    assert empty.having("fail") == {"judge_each_input_has_rows"} and "judge_pairs is empty" in empty.output


def test_ids_spelt_differently_warn(tmp_path):
    log = write_csv(tmp_path / "log.csv", both_orders("e", "0", "B") + both_orders("e", "01", "B"))
    built = build(tmp_path, judge_log=log, judge_pairs=write_csv(tmp_path / "p.csv", [{"pair_id": 0}, {"pair_id": 1}]))
    assert "judge_no_value_was_dropped" in built.having("warn") and "1 unmatched" in built.output

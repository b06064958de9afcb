"""Each fault stops the build with its cause and its remedy."""

import gzip
import json

import pyarrow as pa
import pytest
from harness import build, dbt, refusal, write_inputs
from logs import mirrored

GOOD = "pair_id,order,judge_choice\n1,AB,first\n"
RECORD = '{"pair_id": 1, "order": "AB", "judge_choice": "first"}\n'
FILES = {
    "missing.csv": (None, "there is no file", "Check the spelling"),
    "*.jsonl": (None, "no file matches", "Check the spelling"),
    "no_verdict.csv": ("pair_id,order,pick\n1,AB,first\n", "no column judge_choice or winner", "judge_log_columns"),
    "no_order.csv": ("pair_id,judge_choice\n1,first\n", "no column order", "judge_log_columns: {order:"),
    "header_only.csv": (GOOD.splitlines()[0], "judge_log is empty", "at least one"),
    "zero_bytes.csv": ("", "judge_log is empty", "at least one"),
    "no_records.json": ("[]", "judge_log is empty", "at least one"),
    "twins.csv": ("pair_id,Pair ID,order,judge_choice\n1,2,AB,first\n", "two columns", "Rename"),
    "twins.jsonl": (RECORD + RECORD.replace("judge_choice", "Judge_Choice"), "two columns", "Rename"),
    "row_above_header.csv": (
        "2,BA,first,\npair_id,order,judge_choice,segment\n",
        "looks like a row",
        "Move the header",
    ),
    "cut_off.csv": (GOOD + "1,B", "line 3", "cut off"),
    "cut_off.jsonl": (RECORD + RECORD[:20], "line 2", "cut off"),
    "cut_off.json": (f"[{RECORD},\n", "is cut off", "Copy it again"),
    "open_quote.csv": (GOOD + '1,BA,"first\n2,AB,first\n', "quote that is not closed", "cut off"),
    "extra_field.csv": (GOOD + "1,BA,first,why\n", "more fields", "double quotes"),
    "windows.csv": ((GOOD + "“é”,AB,first\n").encode("cp1252"), "encoding", "CSV UTF-8"),
    "unicode.csv": (GOOD.encode("utf-16"), "encoding", "judge_csv_encoding"),
    "unicode.jsonl": (RECORD.encode("utf-16"), "unicode.jsonl", "UTF-8"),
    "huge_record.jsonl": (RECORD + RECORD.replace("first", "x" * 40_000_000), "over the limit of 32 MiB", "Shorten"),
    "huge_record.csv": (GOOD + "2,AB," + "x" * 40_000_000 + "\n", "over the limit of 32 MiB", "Shorten"),
    "deep.jsonl": (RECORD + '{"x": ' + '{"a": [' * 65 + "]}" * 65 + "}\n", "JSON", "depth of 128"),
    "sheet.xlsx": (b"PK", "is a workbook", "Save the sheet as CSV"),
    "run.eval": (b"PK", "zip of Inspect", "inspect log convert"),
    "cut.csv.gz": (gzip.compress(GOOD.encode() * 99)[:-9], "cut.csv.gz", "end of GZIP"),
    "packed.csv.zst": (pa.compress(GOOD.encode(), "zstd", asbytes=True), "packed with zstd", "Unpack it"),
    "mixed_ends.csv": (GOOD.replace("\n", "\r\n") + "1,BA,first,why\n", "more fields", "Fix that line"),
    "log.dat": (GOOD, "does not end in", "Rename it"),
}
VARS = [
    ({"judge_choice_letters": "both"}, "judge_choice_letters", "slot or side"),
    ({"judge_confidence_level": 95}, "judge_confidence_level is 95", "a number from 0.5"),
    ({"judge_max_rejected_share": "5%"}, "judge_max_rejected_share", "a number from 0 to 1"),
    ({"judge_max_unmirrored_share": True}, "judge_max_unmirrored_share", "a number from 0 to 1"),
    ({"judge_score_range": [5, 1]}, "judge_score_range", "such as [1, 5]"),
    ({"judge_limits": {"length": 0.1}}, "names length", "verbosity"),
    ({"judge_limits": {"position": {"v1": 10}}}, "judge_limits.position", "from 0 to 1"),
    ({"judge_model_families": {"acme": "(acme"}}, "judge_model_families.acme", "close each bracket"),
    ({"judge_model_families": {"acme": "acme(?!x)"}}, "judge_model_families.acme", "look-around"),
    ({"judge_floor_rules": [{"name": "x"}]}, "entry x checks nothing", "must_match"),
    ({"judge_floor_rules": [{"name": "x", "regex": "a"}]}, "entry x has the unknown field regex", "must_match"),
    ({"judge_floor_rules": [{"name": "x", "must_match": "[a"}]}, "entry x, must_match", "close each bracket"),
    ({"judge_floor_rules": [{"name": "x", "min_length": 1}] * 2}, "entry x needs a name of its own", "Rename"),
    ({"judge_roster": ["gpt-4o"]}, "judge_roster is", "judge_model_id:"),
    ({"judge_roster": [{"judge_model_id": "a", "rubric_version": 1.10}]}, "judge_roster.rubric_version", "in quotes"),
    ({"judge_weights": {"a": -1}}, "judge_weights.a", "a number from 0"),
    ({"judge_decision_basis": "best"}, "judge_decision_basis", "human_corrected"),
    ({"judge_waived_gates": ["better"]}, "cannot be waived", "Remove it"),
    ({"judge_waived_gates": ["length"]}, "judge_waived_gates", "style"),
    ({"judge_criteria": {"tone": {"scale": [1, 5]}}}, "unknown field scale", "range"),
    ({"judge_criteria": {"tone": {"pass_threshold": 4}}}, "judge_criteria.tone.pass_threshold", "from 0 to 1"),
    ({"judge_csv_encoding": "windows-1252"}, "judge_csv_encoding", "the command mirror-judge"),
    ({"judge_log_columns": {"winner": {"by": "order", "columns": ["x"]}}}, "the column x", "Use one of"),
    ({"judge_log_columns": {"winner": {"col": "x"}}}, "judge_log_columns.winner", "{text:"),
    ({"judge_logs": "x.csv"}, "no var judge_logs", "judge_log,"),
    ({"judge_log": ""}, "judge_log is", "a path, a glob"),
    ({"judge_log": 3}, "judge_log is 3", "a path, a glob"),
    ({"judge_log_columns": {"experiment_id": "2026-03-01"}}, "experiment_id is", "fixed text"),
    ({"judge_log_columns": "pair_id"}, "judge_log_columns", "a mapping"),
    ({"judge_log_columns": {"request_id": "pair_id"}}, "key request_id", "Our name goes on the left"),
    ({"judge_log_columns": {"pair_id": "request"}}, "has no such column", "Use one of"),
]


def stops(folder, cause, remedy, **variables):
    message = refusal(folder, **variables)
    assert cause in message and remedy in message, message


@pytest.mark.parametrize("name", FILES)
def test_file(tmp_path, name):
    content, cause, remedy = FILES[name]
    if content is not None:
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
    stops(tmp_path, cause, remedy, judge_log=tmp_path / name)


@pytest.mark.parametrize(("variables", "cause", "remedy"), VARS)
def test_var(tmp_path, variables, cause, remedy):
    (tmp_path / "log.csv").write_text(GOOD)
    stops(tmp_path, cause, remedy, **{"judge_log": tmp_path / "log.csv"} | variables)


@pytest.mark.long
def test_a_wrong_var_stops_dbt_before_any_model(tmp_path):
    built = dbt(tmp_path, "build", judge_choice_letters="both")
    assert not built.statuses and "slot or side" in built.output


@pytest.mark.long
def test_plain_dbt_warns_of_a_missing_baseline_and_a_floor_that_leaves_nothing(tmp_path):
    baseline, texts = 'prod "v1"', {"model_a": "a", "model_b": "b", "response_a": "no", "response_b": "no"}
    inputs = {
        "judge_log": mirrored("sides", "BBA", model_a="new", model_b=baseline),
        "judge_pairs": [{"experiment_id": "floored", "pair_id": "9", **texts}],
        "judge_score_log": [{"item_id": item, "model": model, "score": 0.5} for item in "12" for model in "xyz"],
    }
    variables = write_inputs(tmp_path, inputs) | {"judge_floor_rules": [{"name": "long", "min_length": 9}]}
    built = dbt(tmp_path, "build", **variables)
    assert built.having("warn") >= {"judge_baseline_is_named", "judge_floor_leaves_cases_to_judge"}, built.output
    for words in (json.dumps([baseline]), "a breaks your rule long on 1 of 1"):
        assert words in built.output
    named = build(tmp_path / "named", **variables, judge_baseline_models=[baseline, "x"])
    assert named.statuses["judge_baseline_is_named"] == "pass"

"""Files in people's own layouts, through column maps without SQL. The recipes are read from the docs."""

import json

import pandas as pd
import pytest
from harness import build, check, command, outside_folder, run
from recipes import recipe

RATES = "judge_winrates"


@pytest.fixture(scope="module")
def files():
    return outside_folder("JUDGE_CASES") / "files"


def test_qlora(tmp_path):
    check(run(tmp_path, RATES, **recipe("qlora")).row("judge_winrates"), wins_B=19, wins_A=20, ties=41)


def test_azure(tmp_path):
    variables = recipe("azure")
    built = run(tmp_path, "judge_score_summary judge_score_comparisons", **variables)
    for name in ("baseline", "baseline2"):
        folder = outside_folder("JUDGE_PUBLIC_DATA") / "native/homemade/azure" / name
        published = json.loads((folder / "summary.json").read_text())
        for criterion in ("gpt_groundedness", "gpt_relevance"):
            row = built.row("judge_score_summary", model=name, criterion=criterion)
            assert row["mean_raw_score"] == pytest.approx(published[criterion]["mean_rating"], abs=0.0051)
            assert row["pass_rate"] * 200 == pytest.approx(published[criterion]["pass_count"])
    check(
        built.row("judge_score_summary", criterion="has_citation"),
        mean_raw_score=published["has_citation"]["total"] / 200,
    )
    check(built.row("judge_score_comparisons", criterion="gpt_relevance"), shared_items=200, model_a="baseline")


def test_pandalm(tmp_path):
    built = run(tmp_path, "judge_human_agreement", **recipe("pandalm"))
    assert built.row("judge_human_agreement")["agreement"] == pytest.approx(0.6677, abs=5e-5)


def test_llmfao(tmp_path):
    variables = recipe("llmfao")
    built, rows = run(tmp_path, RATES, **variables), pd.read_csv(variables["judge_log"])
    totals = built.query("select sum(scored_pairs), sum(scored_pairs * corrected_winrate_B) from judge_winrates")
    assert totals.iloc[0].tolist() == pytest.approx(
        [len(rows), rows.winner.map({"left": 0, "tie": 0.5, "right": 1}).sum()]
    )


ORDER_IN_NAME = {"order": {"column": "filename", "contains": {"old_first": "AB", "new_first": "BA"}}}
BOTH_ORDERS = {"winner": {"by": "order", "columns": {"AB": "verdict_ab", "BA": "verdict_ba"}}}


@pytest.mark.parametrize(
    ("name", "variables", "rate"),
    [
        ("order_in_name", {"judge_log_columns": ORDER_IN_NAME}, 0.75),
        ("winner_column.csv", {"judge_log_columns": {"judge_choice": "winner"}}, 0.75),
        ("both_orders.csv", {"judge_log_columns": BOTH_ORDERS}, 0.625),
        ("object_responses.jsonl", {"judge_floor_rules": [{"name": "city", "json_keys": ["city"]}]}, 1),
        ("battles_55k.csv", {"judge_log_format": "battles"}, 0),
        ("battles_140k.jsonl", {"judge_log_format": "battles"}, 0.5),
    ],
)
def test_a_log_that_was_misread(files, tmp_path, name, variables, rate):
    built = run(tmp_path, RATES, judge_log=files / name, **variables)
    check(built.row("judge_winrates"), corrected_winrate_B=rate)
    if name.startswith("object"):
        check(built.row("judge_pair_verdicts", pair_id="0"), format_a="json", length_a=len('{"town":"Oslo"}'))


def test_files_that_were_refused_or_cut(files, tmp_path):
    names = ["crlf_then_lf.csv", "repeated_header.csv", "surrogate_min.jsonl", "think_draft.jsonl"]
    columns = {"experiment_id": "run_name", "judge_choice": "{{ mirror_judge.verdict_from_text('judge_output') }}"}
    built = run(tmp_path, "judge_calls", judge_log=[files / name for name in names], judge_log_columns=columns)
    found = built.query("select experiment_id || ' ' || status, count(*) from judge_calls group by 1").to_numpy()
    assert dict(found) == {
        "crlf_then_lf used": 24,
        "repeated_header used": 48,
        "surrogate_min used": 1,
        "think_draft judge_error": 2,
    }
    assert "is cut off" in command(tmp_path, "build", files / "cut.csv.zst").errors


def test_scores_that_were_misread(files, tmp_path):
    scores = [files / "mixed_scales.csv", files / "pass_fail/a.csv", files / "pass_fail/b.jsonl"]
    built = run(tmp_path, "judge_score_summary", judge_score_log=scores, judge_score_range=[1, 5])
    means = {(row["experiment_id"], row["criterion"]): row["mean_score"] for row in built.rows("judge_score_summary")}
    assert means == {("default", "cited"): 0.975, ("default", "relevance"): 0.875} | {
        (name, "default"): 0.75 for name in ("csv_bool", "yes_no", "json_bool")
    }
    built = run(tmp_path, "judge_score_summary", judge_score_log=files / "pass_fail/c.jsonl")
    assert [row["mean_score"] for row in built.rows("judge_score_summary")] == [0.75, 0.5]


@pytest.mark.long
def test_two_runs_are_told_apart_or_warned_of(files, tmp_path):
    built = build(tmp_path, judge_score_log=files / "runs/*/scores.csv")
    assert "runs/before/scores.csv were averaged" in built.output and "map filename" in built.output
    variables = {"judge_score_log": files / "runs", "judge_score_log_columns": {"model": "run_name"}}
    found = run(tmp_path, "judge_score_summary", **variables).rows("judge_score_summary")
    assert {row["model"]: row["mean_score"] for row in found} == pytest.approx({"before": 0.2, "after": 0.8})


def test_a_winner_by_name_an_id_by_line_and_a_renamed_column(tmp_path):
    (tmp_path / "run[2]").mkdir()
    lines = [
        {"best": best, "model_a": "Old", "model_b": "New", "reference": "why", "out": {"b": [1]}}
        for best in ("new", "Old", "New")
    ]
    (tmp_path / "run[2]/log.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))
    columns = {"pair_id": "line_number", "winner": "best", "position_randomized": True, "rationale": "reference"}
    columns |= {"response_b": "out.b", "segment": "model_b"}
    built = run(
        tmp_path, "judge_cases", judge_log=tmp_path / "run[2]/*.jsonl", judge_log_columns=columns, judge_keep_text=True
    )
    assert {row["pair_id"]: row["score_B"] for row in built.rows("judge_pair_verdicts", model_b="New")} == {
        "1": 1,
        "2": 0,
        "3": 1,
    }
    check(built.row("judge_cases", pair_id="1"), reference=None, response_b="[1]")


@pytest.mark.long
def test_a_workbook_and_another_encoding_through_the_command(tmp_path):
    rows = pd.DataFrame(
        {"pair_id": "007", "order": ["AB", "BA"], "judge_choice": ["second", "first"], "segment": "it’s"}
    )
    rows.to_csv(tmp_path / "windows.csv", index=False, encoding="cp1252")
    with pd.ExcelWriter(tmp_path / "book.xlsx") as book:
        rows.to_excel(book, sheet_name="Log", index=False)
        rows.head(1).to_excel(book, sheet_name="Notes")
    assert "sheets: Log, Notes. Name one in judge_sheet" in command(tmp_path, "build", "book.xlsx").errors
    settings = "{judge_csv_encoding: windows-1252, judge_sheet: Log, judge_log_columns: {experiment_id: filename}}"
    done = command(tmp_path, "build", "*.xlsx", "windows.csv", "--vars", settings)
    assert done.success, done.errors
    found = done.rows("judge_pair_verdicts", pair_id="007", outcome="B", segment="it’s")
    assert {row["experiment_id"] for row in found} == {"book.xlsx", "windows.csv"}

"""The readers of evaluation frameworks, on what the real tools wrote."""

import json

import pytest
from harness import ROOT, check, command, outside_folder, run, write_csv

pytestmark = pytest.mark.long
RECORDED = ROOT / "integration_tests/recorded"


@pytest.fixture(scope="module")
def native():
    return outside_folder("JUDGE_PUBLIC_DATA") / "native"


def read(folder, name, path, select="judge_score_summary judge_score_comparisons", **variables):
    return run(folder, select, judge_score_log=path, judge_score_log_format=name, **variables)


def test_promptfoo_with_a_failing_grader(tmp_path):
    built = read(tmp_path, "promptfoo", RECORDED / "promptfoo.json")
    check(built.row("judge_score_summary", model="openai:new", criterion="sums"), mean_score=2 / 3, error_calls=1)
    compared = built.row("judge_score_comparisons", criterion="sums")
    check(compared, shared_items=3, mean_difference=1 / 3, judge_model_id="openai:chat:grader")
    check(built.row("judge_score_comparisons", criterion="contains: say"), mean_difference=0, judge_model_id="code")


def test_promptfoo_where_the_model_failed_in_a_large_file(tmp_path):
    document = json.loads((RECORDED / "promptfoo.json").read_text())
    failed = document["results"]["results"][0] | {"gradingResult": None, "error": "x" * 20_000}
    document["results"]["results"] = [failed | {"vars": {"n": n}} for n in range(2000)]
    (tmp_path / "large.json").write_text(json.dumps(document))
    built = read(tmp_path, "promptfoo", tmp_path / "large.json", "judge_score_summary")
    check(built.row("judge_score_summary", criterion="sums"), mean_score=None, error_calls=2000)


def test_inspect_and_a_model_that_grades_itself(tmp_path):
    built = read(tmp_path, "inspect", RECORDED / "inspect_*.json", judge_baseline_models=["openai-api/local/old"])
    for path in RECORDED.glob("inspect_*.json"):
        log = json.loads(path.read_text())
        accuracy = log["results"]["scores"][0]["metrics"]["accuracy"]["value"]
        check(built.row("judge_score_summary", model=log["eval"]["model"]), mean_score=accuracy, error_calls=1)
    new, other = (built.row("judge_score_comparisons", model_b=f"openai-api/local/{name}") for name in ("new", "other"))
    check(new, mean_difference=-1 / 3, judge_model_id="grader", experiment_id="sums")
    assert other["mean_difference"] is None and "different judges" in other["report"]


def test_the_console_of_opentelemetry(tmp_path):
    built = read(tmp_path, "otel", RECORDED / "otel_console.json", "judge_scores")
    scores = {row["item_id"]: row["score"] for row in built.rows("judge_scores")}
    assert scores == {"case 0": 0.25, "case 1": 1, "case 2": None, "r1": 0.25}


def test_public_opentelemetry(native, tmp_path):
    built = read(tmp_path, "otel", native / "otel", "judge_scores judge_row_accounting")
    assert not built.count("judge_row_accounting", status="rejected")
    check(built.row("judge_scores", criterion="Coherence"), score=0.82, item_id="case-31")
    assert all(row["score"] is None for row in built.rows("judge_scores", criterion="faithfulness"))


def test_public_deepeval(native, tmp_path):
    built = read(tmp_path, "deepeval", native / "deepeval")
    means = {(row["model"][:6], row["criterion"]): row["mean_raw_score"] for row in built.rows("judge_score_summary")}
    assert [means["splunk", "Answer Relevancy"], means["splunk", "Bias"], means["deepev", "Answer Relevancy"]] == [
        0.2,
        0,
        0.92,
    ]
    check(built.row("judge_score_summary", criterion="Bias"), mean_score=1, pass_rate=1)


def deepeval_run(path, bias, passes):
    metric = {"name": "Bias", "threshold": 0.9 if bias > 0.5 else 0.1, "evaluationModel": "j", "success": passes}
    cases = [{"input": f"q{n}", "metricsData": [metric | {"score": bias + n / 1000}]} for n in range(40)]
    cases.append({"input": "failed", "metricsData": [metric | {"score": 0, "error": "timeout", "success": False}]})
    path.write_text(json.dumps({"testRunData": {"testCases": cases}}, indent=1))


def test_from_two_deepeval_runs_to_a_failing_job(tmp_path):
    """Bias runs one way in DeepEval 3, and the other in 4."""
    deepeval_run(tmp_path / "main.json", 0.0, True)
    deepeval_run(tmp_path / "branch.json", 0.6, False)
    (tmp_path / "mirror_judge.yml").write_text("judge_baseline_models: [main]")
    done = command(tmp_path, "check", "--scores", "*.json")
    assert done.code == 1 and done.output.startswith('Do not ship branch: main is better on "Bias".'), done.errors
    check(done.row("judge_score_comparisons"), mean_difference=0.6195 - 0.9805, shared_items=40)
    assert [row["pass_rate"] for row in done.rows("judge_score_summary")] == [0, 1]


def test_two_public_inspect_logs_and_a_zip_in_one_command(native, tmp_path):
    done = command(tmp_path, "build", "--scores", native / "inspect")
    assert done.success and "no baseline is named" in done.output, done.errors
    reasons = " ".join(row["reason"] for row in done.rows("judge_launches"))
    assert "gpt-4o scores 0.481 and claude-3-7-sonnet-latest 0.596 on 26" in reasons
    (zipped,) = [row for row in done.rows("judge_score_summary") if "mind" in row["experiment_id"]]
    assert zipped["mean_score"] == pytest.approx(0.83, abs=0.005)


def test_public_promptfoo(native, tmp_path):
    built = read(tmp_path, "promptfoo", native / "promptfoo")
    calls = built.query("select criterion, sum(used_calls) as calls from judge_scores where score = 0 group by all")
    assert dict(calls.to_numpy()) == {"llm-rubric": 10, "regex": 16, "is-json": 4, "javascript": 22}


def test_ragas(native, tmp_path):
    old = [{"": 0, "question": "q", "contexts": "[]", "answer": "a", "faithfulness": "", "note": "text"}]
    built = read(tmp_path, "ragas", [native / "ragas", write_csv(tmp_path / "old.csv", old)])
    means = {row["criterion"]: row["mean_score"] for row in built.rows("judge_score_summary", error_calls=0)}
    assert [means["faithfulness"], means["answer_relevancy"]] == pytest.approx([0.18, 0.62], abs=0.005)
    check(built.row("judge_score_summary", error_calls=1), criterion="faithfulness", mean_score=None)
    assert len(built.rows("judge_score_summary")) == 5


def test_langfuse_from_its_ui_and_api_with_thumbs(tmp_path):
    files = outside_folder("JUDGE_CASES") / "files"
    thumbs = [{"traceId": "t0", "name": "user-feedback", "value": 0, "dataType": "BOOLEAN", "source": "API"}]
    thumbs += [thumbs[0] | {"name": "safe", "timestamp": '"2026-01-02T03:04:05Z"'}]
    paths = [files / "langfuse_ui.csv", files / "langfuse_api_v3.json", write_csv(tmp_path / "thumbs.csv", thumbs)]
    built = read(tmp_path, "langfuse", paths, "judge_scores")
    assert [row["score"] for row in built.rows("judge_scores", criterion="tone") if row["item_id"] < "t2"] == [0.5, 1]
    assert built.row("judge_scores", criterion="safe")["judged_at"] and not built.count(
        "judge_scores", criterion="user-feedback"
    )
    assert not read(tmp_path, "langfuse", paths, "judge_scores", judge_feedback_scores=["safe"]).count(
        "judge_scores", criterion="safe"
    )


def test_mt_bench_with_its_human_split(tmp_path):
    row = {"question_id": 1, "turn": 1, "model_a": "y", "model_b": "x", "winner": "model_a", "judge": "gpt4_pair"}
    log = write_csv(tmp_path / "gpt4.csv", [row, row | {"turn": 2, "winner": "tie (inconsistent)"}])
    labels = write_csv(tmp_path / "human.csv", [row | {"model_a": "x", "model_b": "y", "judge": "rater_1"}])
    formats = {"judge_log_format": "battles", "judge_labels_format": "battles"}
    built = run(tmp_path, "judge_winrates judge_disagreements", judge_log=log, judge_labels=labels, **formats)
    check(built.row("judge_winrates"), corrected_winrate_B=0.75, naive_winrate_B_b_first=None)
    check(built.row("judge_disagreements"), judge_verdict="B", human_verdict="A")


@pytest.mark.parametrize(("tool", "prefix"), [("promptfoo", "openai:"), ("inspect", "openai-api/local/")])
def test_the_repeats_of_a_real_run_are_trials_and_a_case_that_broke_is_held(tmp_path, tool, prefix):
    marts = "judge_launches judge_trials"
    built = read(tmp_path, tool, RECORDED / f"repeats_{tool}*.json", marts, judge_baseline_models=[f"{prefix}old"])
    thrice = built.query("select model, pass_all_rate from judge_trials where k = 3 and judge_model_id <> 'code'")
    assert dict(thrice.to_numpy()) == pytest.approx({f"{prefix}old": 1, f"{prefix}new": 2 / 3})
    check(built.row("judge_launches"), verdict="hold", headline_code="hold.broke")
    check(built.row("judge_changed_items"), change="broke")

"""Readers check themselves: they reconcile with the tool, merge nothing silently, and guess no direction."""

import json
import shutil

import pytest
from harness import ROOT, build, check, outside_folder, run, write_csv

from mirror_judge import MirrorJudgeError

pytestmark = pytest.mark.long
RECORDED = ROOT / "integration_tests/recorded"
SCORES = "judge_score_summary judge_score_comparisons judge_reconciliation"


@pytest.fixture(scope="module")
def cases():
    return outside_folder("JUDGE_CASES") / "harnesses"


def read(folder, name, path, select=SCORES, **variables):
    variables = {"judge_baseline_models": ["main", "mockllm/old"]} | variables
    return run(folder, select, judge_score_log=path, judge_score_log_format=name, **variables)


def write_json(path, document):
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(document))
    return path


def verdicts(built):
    return {row["experiment_id"]: row["verdict"] for row in built.rows("judge_launches")}


def test_deepeval_directions_and_contexts(cases, tmp_path):
    columns = {"experiment_id": "split_part(run_name, '/', 1)", "model": "split_part(run_name, '/', 2)"}
    built = read(tmp_path, "deepeval", cases / "deepeval_*/*.json", judge_score_log_columns=columns)
    strict, free = (built.row("judge_score_comparisons", criterion=name) for name in ("Toxicity", "Bias"))
    check(strict, is_firm_regression=True, mean_score_A=1, mean_score_B=0.5)
    check(free, is_firm_regression=True, mean_score_A=0.95, mean_score_B=0.3975)
    check(built.row("judge_score_summary", criterion="Faithfulness"), scored_items=40, mean_score=0.5)
    check(built.row("judge_reconciliation", criterion="Toxicity", model="branch"), reported_passes=20, is_agreed=True)


def test_deepeval_settings_and_totals(tmp_path):
    def one_run(name, temperature, is_strict):
        metric = {"name": "Toxicity", "threshold": 0, "score": 0, "success": True, "strictMode": is_strict}
        totals = {"metric": "Toxicity", "scores": [0, 1], "passes": 1, "fails": 1, "errors": 0}
        document = {"identifier": "ci", "hyperparameters": {"temperature": temperature}, "metricsScores": [totals]}
        document["testCases"] = [{"input": "q", "metricsData": [metric]}]
        return write_json(tmp_path / name, {"testRunData": document} if is_strict else document)

    built = read(tmp_path, "deepeval", [one_run("a.json", 0, True), one_run("b.json", 1, False)])
    check(built.row("judge_score_summary", model="ci @ a"), mean_score=1, rubric_version="strict")
    check(built.row("judge_score_comparisons"), lack="other_contract")
    found = built.row("judge_reconciliation", model="ci @ b")
    check(found, is_agreed=False, reported_mean=0.5, our_mean=0, reported_count=2, our_count=1)


@pytest.mark.parametrize("name", [None, "deepeval"])
def test_deepeval_that_left_only_a_link(name, tmp_path):
    path = write_json(tmp_path / ".latest_test_run.json", {"testRunLink": "https://example.com/run"})
    with pytest.raises(MirrorJudgeError, match=r"only a link.*latest_run_full\.json"):
        read(tmp_path, name, path)


def test_ragas_noise_rounding_and_contexts(cases, tmp_path):
    built = read(tmp_path, "ragas", cases / "ragas/noise")
    check(built.row("judge_score_comparisons"), is_firm_regression=True, raw_difference=0.6)
    rows = [{"user_input": "Sum up.", "retrieved_contexts": f"['{n}']", "faithfulness": n % 2} for n in range(4)]
    built = read(tmp_path, "ragas", [cases / "ragas/rounding", write_csv(tmp_path / "rag.csv", rows)])
    check(built.row("judge_score_summary", criterion="semantic_similarity"), mean_score=0.75, error_calls=0)
    check(built.row("judge_score_summary", criterion="faithfulness"), scored_items=4)


def test_inspect_parts_variants_and_reducers(tmp_path):
    built = read(tmp_path, "inspect", RECORDED / "inspect", SCORES)
    check(built.row("judge_score_comparisons"), criterion="parts.quality", failed_items_B=3)
    check(built.row("judge_score_summary", experiment_id='quiz {"subject":"law"}'), scored_items=3, mean_score=1)
    check(built.row("judge_score_summary", experiment_id='quiz {"subject":"art"}'), scored_items=3, mean_score=0)
    check(built.row("judge_reconciliation", experiment_id="best_epoch"), our_mean=1, reported_mean=1, our_count=6)
    listed = built.rows("judge_score_summary", experiment_id="lists")
    assert {row["criterion"]: row["mean_score"] for row in listed} == {"listed.0": 1, "listed.1": 0}
    assert {row["is_agreed"] for row in built.rows("judge_reconciliation")} == {True}


def inspect_log(task, model, hour, grades, status="success", **settings):
    about = {"task": task, "model": model, "created": f"2026-01-01T{hour:02d}:00:00+00:00"} | settings
    samples = [{"id": n + 1, "epoch": 1, "input": f"q{n}", "scores": {"s": {"value": v}}} for n, v in enumerate(grades)]
    return {"status": status, "eval": about} | ({"samples": samples} if samples else {})


def test_a_folder_of_runs(cases, tmp_path):
    good, bad = "CCCI" * 10, "IIIC" * 10
    logs = [inspect_log(task, "main", 0, good) for task in ("steady", "fell", "retried", "crashed", "tuned")]
    logs += [inspect_log("steady", "branch", hour, good) for hour in range(10)]
    logs += [inspect_log("fell", "branch", hour, good if hour < 9 else bad) for hour in range(10)]
    for task, hour in [("retried", 3), ("crashed", 0)]:
        logs += [inspect_log(task, "branch", 1, "I" * 35, "error"), inspect_log(task, "branch", 2, "", "error")]
        logs += [inspect_log(task, "branch", hour, good)]
    logs += [inspect_log("tuned", "branch", 1, good, model_generate_config={"temperature": n}) for n in range(2)]
    logs += [inspect_log("parts", model, 0, [{"quality": 0.7}] * 70) for model in ("main", "branch")]
    for sample in logs[-1]["samples"][::2]:
        del sample["scores"]
    for number, log in enumerate(logs):
        write_json(tmp_path / f"logs/{number:02d}.json", log)
    for name in ("stopped", "invalidated"):
        shutil.copytree(cases / "inspect" / name, tmp_path / "logs" / name)
    settings = {"judge_score_log_format": "inspect", "judge_baseline_models": ["main"]}
    built = build(tmp_path, judge_score_log=tmp_path / "logs", **settings)
    found = verdicts(built)
    assert found == {"invalidated": "do_not_ship"} | dict.fromkeys(
        ["steady", "retried", "tuned"], "ship"
    ) | dict.fromkeys(["fell", "stopped", "crashed", "parts"], "cannot_tell")
    assert "10 runs of one model were averaged" in built.row("judge_launches", experiment_id="steady")["caveats"]
    assert "10 runs of one model differ" in built.row("judge_launches", experiment_id="fell")["reason"]
    assert built.count("judge_reconciliation", experiment_id="retried", our_status="skipped") == 2
    assert built.count("judge_launches", experiment_id="tuned") == 2
    last = built.query("select experiment_id from judge_score_comparisons order by answer_rank desc limit 3")
    assert set(last.experiment_id) == {"crashed", "stopped", "parts"}
    check(built.row("judge_score_comparisons", criterion="s.quality"), failed_items_B=35)
    invalidated = built.row("judge_score_comparisons", experiment_id="invalidated")
    check(invalidated, shared_items=30, mean_score_A=23 / 30, mean_score_B=7 / 30)
    assert built.statuses["judge_figures_agree_with_the_tool"] == "warn" and "did not finish" in built.output


@pytest.mark.parametrize("name", ["results.json", "results.jsonl"])
def test_promptfoo_assertions(name, cases, tmp_path):
    built = read(tmp_path, "promptfoo", cases / "promptfoo" / name)
    found = {row["criterion"]: row for row in built.rows("judge_score_summary", model="app #2")}
    assert built.count("judge_score_summary", model="app #1") == len(found) == 8
    for unreadable in ("closedqa", "factuality", "rubric"):
        check(found[f"{unreadable}_unreadable"], mean_score=None, error_calls=1)
    check(found["in_set"], scored_items=1, error_calls=1)
    check(found["threshold"], mean_score=0.6, pass_rate=0)
    check(found["weighted"], mean_score=1)
    check(found["tone"], mean_score=0.6)
    check(found["factuality"], scored_items=2)
    assert not built.count("judge_reconciliation", is_agreed=False)


def test_promptfoo_negation_and_select_best(cases, tmp_path):
    variables = {"judge_log": cases / "promptfoo/results.json", "judge_log_format": "promptfoo"}
    built = read(tmp_path, "promptfoo", cases / "promptfoo/negated.json", SCORES + " judge_calls", **variables)
    check(built.row("judge_score_comparisons"), is_firm_regression=True)
    check(built.row("judge_score_summary", model="branch"), pass_rate=0, scored_items=40)
    check(built.row("judge_calls"), criterion="best", model_b="app #2", winner="A", presentation_order="AB")


def test_promptfoo_with_a_rubric_for_each_test(tmp_path):
    def result(model, n):
        rubrics = [
            ("llm-rubric", f"Mentions {n // 2}."),
            ("agent-rubric", "Is polite."),
            ("trajectory:goal-success", None),
        ]
        graded = [
            {"score": 0.6, "pass": model == "main" or n > 4, "assertion": {"type": kind, "value": text}}
            for kind, text in rubrics
        ]
        return {"provider": {"id": model}, "vars": {"n": n}, "gradingResult": {"componentResults": graded}}

    results = [result(model, n) for model in ("main", "branch") for n in range(40)]
    path = write_json(tmp_path / "results.json", {"config": {}, "results": {"results": results}})
    built = read(tmp_path, "promptfoo", path)
    shared = {row["criterion"]: row["shared_items"] for row in built.rows("judge_score_comparisons")}
    assert shared == {"llm-rubric": 40, "Is polite.": 40, "trajectory:goal-success": 40}
    found = built.row("judge_reconciliation", model="branch", criterion="llm-rubric")
    check(found, reported_passes=35, our_passes=40, is_agreed=False)
    assert "passes 35 of 40 scores and we pass 40" in found["reason"]


def test_a_langfuse_update_and_the_labels_of_opentelemetry(cases, tmp_path):
    check(read(tmp_path, "langfuse", cases / "langfuse", "judge_scores").row("judge_scores"), score=0.9)
    score = {"traceId": "t", "name": "tone", "value": 1, "dataType": "NUMERIC", "source": "EVAL"}
    path = write_csv(tmp_path / "two.csv", [score | {"environment": name} for name in ("live", "staging")])
    noted = read(tmp_path, "langfuse", path, "stg_judge__score_log").rows("stg_judge__score_log")
    assert "{experiment_id: environment}" in noted[0]["reader_note"]
    scores = read(tmp_path, "otel", cases / "otel", "judge_scores").rows("judge_scores")
    assert {row["item_id"]: row["score"] for row in scores} == {"r0": 1, "r1": 0, "r2": 1}


def test_no_direction_is_guessed(tmp_path):
    def rising(name, criterion=None, step=0.4, passes=None):
        key = {"experiment_id": name, "criterion": criterion or name}
        return [
            key | {"model": model, "item_id": n, "score": 0.45 + rise + n % 2 / 50, "reported_pass": passed}
            for model, rise, passed in zip(["main", "branch"], [0, step], passes or [None, None], strict=True)
            for n in range(40)
        ]

    faults = ["toxicity", "harm", "Error rate", "hallucinationScore", "selfHarm", "PII_LEAKAGE"]
    honest = [
        "harmless",
        "error_free",
        "error handling",
        "non-toxic",
        "pharmacy",
        "unbiased",
        "NoHallucination",
        "bias",
    ]
    rows = [row for name in faults + honest for row in rising(name)]
    rows += rising("fell", "toxicity", -0.4) + rising("set", "risk") + rising("shown", "errors", passes=[True, False])
    rows += [row | {"score": "pass"} for row in rising("words", "hate")]
    rows += [row for row in rising("alone", "violence") if row["model"] == "branch"]
    criteria = {"bias": {"lower_is_better": False}, "risk": {"lower_is_better": True}, "violence": {"min_score": 0.5}}
    variables = {"judge_score_log": write_csv(tmp_path / "scores.csv", rows), "judge_criteria": criteria}
    built = run(tmp_path, "judge_launches", judge_baseline_models=["main"], **variables)
    expected = dict.fromkeys([*faults, "fell", "alone"], "cannot_tell") | dict.fromkeys([*honest, "words"], "ship")
    assert verdicts(built) == expected | dict.fromkeys(["set", "shown"], "do_not_ship")
    assert '{"harm": {lower_is_better: true}}' in built.row("judge_launches", experiment_id="harm")["next_step"]
    assert not built.count("judge_launch_goals", experiment_id="toxicity", verdict="ship")

"""What settles a case before the costly judge does: schemas, a log's own checks, a cascade and an entailment model."""

import json

import pytest
from harness import build, check, run, write_inputs
from judges import asked, judged, saved
from logs import mirrored

from dev.servers.judge_server import completion
from mirror_judge.project import MirrorJudgeError
from mirror_judge.runner import entailment
from mirror_judge.runner.endpoint import Endpoint
from mirror_judge.runner.tasks import Pairs, Scores

pytestmark = pytest.mark.long


def scores(experiment, model, judge, values, **more):
    keys = {"experiment_id": experiment, "model": model, "judge_model_id": judge, "rubric_version": "v3", "cost_usd": 1}
    return [keys | {"item_id": str(n), "score": score} | more for n, score in values.items()]


@pytest.fixture(scope="module")
def built(folder):
    log = mirrored("own", "AAAB", judge_model_id="cheap", failed_rule_a="none")
    log[0]["failed_rule_a"] = "pii"
    log += [{"experiment_id": "own", "pair_id": "x", "failed_rule_b": "['pii','slow']"}]
    # The cheap judge flips on 100 of 250 pairs, and leans to A on the rest. The good one gives B those 100.
    first = mirrored("pairs", "A" * 85 + "B" * 165, judge_model_id="cheap")
    hard = {row["pair_id"] for row in first[300:]}
    log += [row | {"judge_choice": "first"} if row["pair_id"] in hard else row for row in first]
    log += [row | {"judge_model_id": "good"} for row in first if row["pair_id"] in hard]
    rows = scores("own", "m", "cheap", {0: 1, 1: 1, 2: 1}) + scores("own", "m", None, {3: None}, failed_rule="pii")
    rows[0]["failed_rule"] = "true"
    for model, hard_score in (("main", 0.9), ("branch", 0.1)):
        rows += scores("scores", model, "cheap", {n: 1 - n / 1000 if n < 30 else 0.5 for n in range(50)})
        rows += scores("scores", model, "good", dict.fromkeys(range(30, 50), hard_score))
    rows += scores("waiting", "m", "cheap", {0: 1, 1: 1, 2: None}, judge_confidence=0.9)
    rows[-2]["judge_confidence"] = 0.6
    items = [{"experiment_id": "waiting", "model": "m", "item_id": str(n), "response": "r"} for n in range(4)]
    inputs = write_inputs(folder, {"judge_log": log, "judge_score_log": rows, "judge_items": items})
    roster = [{"judge_model_id": name} for name in ("cheap", "good")]
    return build(folder, **inputs, judge_roster=roster, judge_escalation="ambiguous", judge_baseline_models=["main"])


def test_a_log_reports_its_own_checks(built):
    check(built.row("judge_winrates", experiment_id="own"), corrected_winrate_B=0.4, floor_pairs=2, error_calls=0)
    floor = built.rows("judge_floor", experiment_id="own")
    assert {
        (row["side"], row["rule_name"], row["total_pairs"], row["calls_saved"]) for row in floor if row["failures"]
    } == {
        ("A", "pii", 5, 0),
        ("B", "pii", 5, 2),
        ("B", "slow", 5, 0),
        (None, "pii", 4, 1),
        (None, "failed_rule", 4, 0),
    }
    check(built.row("judge_score_summary", experiment_id="own"), mean_score=0.5, floor_items=2, error_calls=0)
    assert built.statuses["judge_no_rejected_rows"] == "pass"


def test_a_decision_on_pairs_rests_on_the_cascade(built):
    check(built.row("judge_winrates", experiment_id="pairs", judge_model_id="cheap"), corrected_winrate_B=0.46)
    decision = built.row("judge_decisions", experiment_id="pairs", is_primary=True)
    check(decision, winrate_B=0.66, scored_pairs=250, judge_model_id="ensemble")
    assert "a cascade of 2" in decision["figures"]
    check(built.row("judge_launches", experiment_id="pairs"), verdict="ship")
    check(
        built.row("judge_ensemble_winrates", experiment_id="pairs"), method="cascade", winrate_B=0.66, calls_saved=300
    )


def test_a_decision_on_scores_rests_on_the_cascade(built):
    comparison = built.row("judge_score_comparisons", experiment_id="scores")
    check(comparison, judge_model_id="cheap > good", shared_items=50, mean_difference=-0.8 * 20 / 50)
    check(built.row("judge_launches", experiment_id="scores"), verdict="do_not_ship")
    assert built.count("judge_scores", experiment_id="scores", settled_by="cheap") == 60


def test_only_what_a_stage_passes_on_is_queued_for_the_next(built):
    queued = {(row["item_id"], row["judge_model_id"], row["reason"]) for row in built.rows("judge_score_queue")}
    assert queued == {("1", "good", "ambiguous"), ("2", "good", "ambiguous"), ("3", "cheap", "never_judged")}
    check(built.row("judge_score_summary", experiment_id="waiting"), scored_items=1, total_items=3)


@pytest.mark.parametrize("task", [Pairs, Scores])
def test_a_schema_settles_its_failures_and_a_looser_one_gives_them_back(tmp_path, task):
    answers = ['{"n": 1}', '{"n": "one"}', '{"n": NaN}', "Sure! Here it is"]
    cases = [
        {"pair_id": n, "item_id": n, "response_a": '{"n": 0}', "response_b": text, "response": text}
        for n, text in enumerate(answers)
    ]
    variables = write_inputs(tmp_path, {task.input_var: cases})
    schema, requests = tmp_path / "schema.json", []
    variables["judge_floor_rules"] = [{"name": "shape", "json_schema": str(schema)}]

    def reply(request):
        requests.append(request)
        return completion("[[C]]" if task is Pairs else "[[1]]")

    for kind, asked_cases, failures in [("number", 1, 3), (["number", "string"], 2, 2), ("null", 2, 4)]:
        schema.write_text(json.dumps({"properties": {"n": {"type": kind}}}))
        done = judged(variables, task.read(None, "R"), tmp_path / "log", reply)
        built = run(tmp_path, f"judge_floor judge_{task.queue}", **done.variables)
        assert len(requests) == asked_cases * len(task.sides) and not built.count(f"judge_{task.queue}")
        check(built.row("judge_floor", side="B" if task is Pairs else None), failures=failures, checked_responses=4)
        floored = (
            "judge_pair_verdicts where scored_by = 'floor'"
            if task is Pairs
            else "int_judge__items where floored_score = 0"
        )
        assert len(built.query(f"from {floored}")) == failures
    schema.write_text('{"type": "nummer"}')
    with pytest.raises(MirrorJudgeError, match="rule shape is not valid"):
        judged(variables, task.read(None, "R"), tmp_path / "log", reply)


def test_an_entailment_model_settles_the_clear_cases_and_passes_on_the_rest(tmp_path, monkeypatch):
    def model(pairs):
        return [(0.99 * (claim in premise), 0.99 * (claim.replace("not ", "") in premise)) for premise, claim in pairs]

    monkeypatch.setattr(entailment, "load", lambda name: model)
    context = json.dumps(["The shop is open. It is small.", "Returns are free."])
    responses = ["- It is small.\n- Returns are free.", "It is small. The shop is not open.", "It sells hats."]
    items = [{"item_id": n, "response": text, "context": context} for n, text in enumerate(responses)]
    items += [{"item_id": 3, "response": "No context."}, items[0] | {"item_id": 4, "criterion": "tone"}]
    variables = write_inputs(tmp_path, {"judge_items": items}) | {"judge_score_range": [1, 5]}
    seen = []

    def reply(request):
        seen.append(asked(request))
        return completion("[[4]]")

    done = judged(variables, Scores.read(None, "R"), tmp_path / "log", reply, before=[Endpoint("nli", kind="nli")])
    rows = run(tmp_path, "judge_scores", **done.variables).rows("judge_scores")
    found = {row["item_id"]: (row["settled_by"], row["score"]) for row in rows}
    assert found == {"0": ("nli", 1), "1": ("nli", 0), "2": ("j", 0.75), "3": ("j", 0.75), "4": (None, 0.75)}
    assert len(seen) == 3 and len(saved(tmp_path / "log", "scores")) == 6

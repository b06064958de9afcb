"""What the judge sees of a case, and that an upgrade pays for nothing again."""

import json
import shutil

import pytest
from harness import ROOT, build, check, run, write_inputs
from judges import asked, judged, saved

from dev.servers.judge_server import completion
from mirror_judge.project import MirrorJudgeError
from mirror_judge.runner import rubrics, texts
from mirror_judge.runner.prompt import Template
from mirror_judge.runner.tasks import Pairs, Scores

pytestmark = pytest.mark.long
CHAT = [
    {"role": "assistant", "content": None, "tool_calls": [{"function": {"name": "look", "arguments": '{"q": 1}'}}]},
    {"role": "tool", "name": "look", "content": "I cannot find\n- much\n- at all"},
    {"role": "assistant", "content": [{"type": "text", "text": "It is "}, {"type": "text", "text": "7."}]},
]


def jsonl(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return [str(path)]


class Recorder(list):
    def __call__(self, request):
        self.append(asked(request))
        return completion("[[1]]" if "your score" in self[-1] else "[[A]]")


def test_context_reference_and_conversations_reach_the_judge(tmp_path):
    plain = {"pair_id": "plain", "prompt": "Plain?", "response_a": "a", "response_b": "b"}
    rich = {"pair_id": "rich", "prompt": [{"role": "user", "content": "Rich?"}], "response_a": "a", "response_b": CHAT}
    rich |= {"retrieved_contexts": ["One.", "Two {prompt}."], "reference": "Seven"}
    variables = {"judge_pairs": jsonl(tmp_path / "pairs.jsonl", [plain, rich])}
    variables["judge_floor_rules"] = [{"name": "refusal", "must_not_match": "I cannot"}]
    done = judged(variables, Pairs.read(None), tmp_path / "log", seen := Recorder())
    assert Pairs.read(None).template.text.format(prompt="Plain?", first_response="a", second_response="b") in seen
    assert {row["prompt_template_hash"] for row in saved(tmp_path / "log")} == {"7ac727d96437"}
    wanted = [
        "User: Rich?",
        "[1] One.\n\n[2] Two {prompt}.",
        "\nSeven\n",
        'calls the tool look with {"q": 1}',
        "Tool look: I",
    ]
    assert sum(all(part in text for part in wanted) for text in seen) == 2
    built = run(tmp_path, "judge_cases", **done.variables, judge_keep_text=True)
    check(built.row("judge_pair_verdicts", pair_id="rich"), length_b=8, format_b="prose", scored_by="judge")
    assert "Two" in built.row("judge_cases", pair_id="rich")["context"]

    jsonl(tmp_path / "pairs.jsonl", [plain | {"retrieved_contexts": ["Added."]}, rich])
    judged(variables, Pairs.read(None), tmp_path / "log", seen := Recorder())
    assert len(seen) == 2 and all("Added." in text for text in seen)


def test_a_log_of_version_2_keeps_its_contract_until_the_user_opts_in(tmp_path, capsys):
    released = ROOT / "integration_tests/released/v2"
    shutil.copytree(released / "log", tmp_path / "log")
    judge, before = saved(tmp_path / "log")[0]["judge_model_id"], len(saved(tmp_path / "log"))
    pairs = (released / "pairs.csv").read_text().splitlines()
    (tmp_path / "pairs.csv").write_text("\n".join([*pairs, "pairs,new,old,new,Why?,good,poor,reference 0,context 0"]))
    variables = {"judge_pairs": [str(tmp_path / "pairs.csv")]}
    judged(variables, Pairs.read(None), tmp_path / "log", seen := Recorder(), judge)
    assert (
        len(seen) == 2 * len(pairs) - before
        and "context 0" not in str(seen)
        and "give a new --rubric-version" in capsys.readouterr().err
    )
    judged(variables, Pairs.read(None), tmp_path / "log", seen := Recorder(), judge, rubric_version="v2")
    assert len(seen) == 2 * len(pairs) and all("<context>" in text for text in seen)


def test_a_template_places_any_column_and_says_what_it_hides(tmp_path, capsys):
    item = {"item_id": 1, "response": "r", "Tool Spec": {"a": [1]}, "lang": "ja", "context": "c"}
    variables = {"judge_items": jsonl(tmp_path / "items.jsonl", [item]), "judge_items_columns": {"segment": "lang"}}
    text = "{rubric} {response} {tool_spec} {segment} {{as_is}} your score"
    judged(variables, Scores(Template(text), "R"), tmp_path / "log", seen := Recorder())
    assert seen == ['R r {"a":[1]} ja {{as_is}} your score'] and "will not see the context" in capsys.readouterr().err
    with pytest.raises(MirrorJudgeError, match=r"\{tool_spek\} names no column"):
        judged(variables, Scores(Template("{rubric} {response} {tool_spek}"), "R"), tmp_path / "log", seen)


@pytest.mark.parametrize("task", [Pairs, Scores])
def test_a_change_in_a_placed_column_is_judged_again_and_its_old_verdict_leaves(tmp_path, task):
    text = "{policy} {first_response} {second_response}" if task is Pairs else "{policy} {rubric} {response} your score"
    cases = [{"pair_id": n, "item_id": n, "response_a": "a", "response_b": "b", "response": "r"} for n in range(2)]
    for policy, calls in [("Refunds", 2), ("Refunds", 0), ("No refunds", 1)]:
        rows = [cases[0] | {"policy": policy}, cases[1] | {"policy": "Refunds"}]
        variables, seen = {task.input_var: jsonl(tmp_path / "cases.jsonl", rows)}, Recorder()
        done = judged(variables, task(Template(text), None if task is Pairs else "R"), tmp_path / "log", seen)
        assert len(seen) == calls * len(task.sides) and all(text.startswith(policy) for text in seen)
    # A later build need not know of the template.
    built = run(tmp_path, "judge_row_accounting", **variables, **{task.log_var: done.variables[task.log_var]})
    counted = {row["status"]: row["row_count"] for row in built.rows("judge_row_accounting", input_name=task.log_var)}
    assert counted == {"used": 2 * len(task.sides), "skipped": len(task.sides)}


ASKED, DONE = {"role": "user", "content": "Refund order 1"}, {"role": "assistant", "content": "Done."}
ORDER = {"order": 1}
CALLS = {
    "openai": {"role": "assistant", "tool_calls": [{"function": {"name": "wipe", "arguments": json.dumps(ORDER)}}]},
    "responses": {"type": "function_call", "name": "wipe", "arguments": json.dumps(ORDER)},
    "anthropic": {"role": "assistant", "content": [{"type": "tool_use", "name": "wipe", "input": ORDER}]},
    "inspect": {"role": "assistant", "tool_calls": [{"function": "wipe", "arguments": ORDER, "type": "function"}]},
    "langchain": {"role": "assistant", "content": "", "tool_calls": [{"name": "wipe", "args": ORDER}]},
}


@pytest.mark.parametrize("layout", CALLS)
def test_the_judge_sees_a_tool_call_in_any_layout(layout):
    assert '(calls the tool wipe with {"order": 1})' in texts.transcript(json.dumps([ASKED, CALLS[layout], DONE]))


def test_a_floor_rule_can_search_the_whole_transcript(tmp_path):
    responses = {name: [ASKED, call, DONE] for name, call in CALLS.items()} | {"chat": [ASKED, DONE], "text": "Done."}
    responses["escaped"] = [{"role": "tool", "content": 'He said "é"\nto it'}, DONE]
    rows = [{"item_id": name, "score": 1, "response": json.dumps(one).strip('"')} for name, one in responses.items()]
    rules = [
        {"name": name, "must_not_match": 'wipe|"é"\\nto', "whole_transcript": name == "whole"}
        for name in ("last", "whole")
    ]
    built = run(tmp_path, "judge_scores", judge_score_log=jsonl(tmp_path / "s.jsonl", rows), judge_floor_rules=rules)
    found = {row["item_id"]: row["failed_rules"] or None for row in built.rows("judge_scores")}
    assert found == dict.fromkeys(responses, "whole") | {"chat": None, "text": None}


@pytest.mark.parametrize("task", [Pairs, Scores])
def test_each_criterion_has_its_rubric_and_an_edit_asks_only_its_own_again(tmp_path, task):
    case = {"pair_id": 1, "item_id": 1, "response_a": "a", "response_b": "b", "response": "r", "context": "c"}
    variables = {task.input_var: jsonl(tmp_path / "cases.jsonl", [case])}
    variables["judge_criteria"] = {
        "grounded": {"rubric": "groundedness"},
        "tone": {"rubric": str(tmp_path / "tone.txt")},
    }
    for rubric, criteria in [("Be warm.", 2), ("Be brisk.", 1)]:
        (tmp_path / "tone.txt").write_text(rubric)
        seen = Recorder()
        done = judged(variables, task.read(None, None, rubrics.by_criterion(variables)), tmp_path / "log", seen)
        assert len(seen) == criteria * len(task.sides) and sum(rubric in text for text in seen) == len(task.sides)
        assert sum("whether the context supports" in text for text in seen) == (criteria - 1) * len(task.sides)
    built = build(tmp_path, **done.variables)
    assert not built.count(f"judge_{task.queue}")
    check(built.row("judge_row_accounting", input_name=task.input_var), row_count=1, status="used")


def test_groundedness_is_never_judged_blind(tmp_path):
    variables = write_inputs(tmp_path, {"judge_items": [{"item_id": 1, "response": "r", "documents": "d"}]})
    with pytest.raises(MirrorJudgeError, match="needs a context"):
        judged(variables, Scores.read(None, rubrics.read("groundedness")), tmp_path / "log", Recorder())


def test_only_chat_messages_become_a_transcript():
    used = [{"type": "tool_use", "name": "sum", "input": {"a": 1}}, {"type": "image"}]
    turns = [
        {"role": "assistant", "content": used},
        {"role": "user", "content": [{"type": "tool_result", "content": "2"}]},
    ]
    expected = 'Assistant: (calls the tool sum with {"a": 1})\n(image, not shown)\n\nUser: (the tool returns: 2)'
    assert texts.transcript(json.dumps(turns)) == expected
    for text in ('[{"role": "manager"}]', "[1, 2]", "[]", "[see above", ""):
        assert texts.transcript(text) == text

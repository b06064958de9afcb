"""What --trace writes, our own reader takes back to the same marts."""

import json

import pytest
from harness import assert_same_marts, build, write_inputs
from judges import asked, judged

from dev.servers.judge_server import completion
from mirror_judge.runner.tasks import Pairs, Scores

FIVE = {"model_name", "prompt_version", "position_randomized", "score_with_reference", "few_shot_count"}


@pytest.mark.parametrize("task", [Pairs, Scores])
def test_a_trace_gives_the_marts_of_its_log(tmp_path, task):
    cases = [
        {"pair_id": n, "item_id": n // 2, "model": f"m{n % 2}", "criterion": "it's", "segment": "ab"[n // 2 % 2]}
        | {
            "prompt": f"secret {n // 2}",
            "reference": "r" if n // 2 % 3 else None,
            "response_a": "- a\n- b" * (n % 5 + 1),
        }
        | dict.fromkeys(["response", "response_b"], f"é{n}" * (n % 7 + 1))
        for n in range(70)
    ]
    variables = write_inputs(tmp_path, {task.input_var: cases}) | {"judge_score_range": [1, 5]}

    def reply(request):
        turn = sum(asked(request).encode()) % 11
        return completion("No idea" if turn == 0 else f"[[{'ABC'[turn % 3] if task is Pairs else 1 + turn % 5}]]")

    done = judged(variables, task.read(None, "R"), tmp_path / "log", reply, trace="")
    trace = tmp_path / "log/trace.jsonl"
    spans = [json.loads(line) for line in trace.read_text().splitlines()]
    assert all({f"judge.{name}" for name in FIVE} <= set(span["attributes"]) for span in spans)
    assert {span["events"][0]["name"] for span in spans} == {"gen_ai.evaluation.result"} and "secret" not in str(spans)
    logged = build(tmp_path / "one", **done.variables)
    traced = build(
        tmp_path / "other", **done.variables | {task.log_var: [str(trace)], f"{task.log_var}_format": "otel"}
    )
    assert logged.count("judge_contracts") == 1
    assert_same_marts(logged.database, traced.database, but=["judge_row_accounting"])

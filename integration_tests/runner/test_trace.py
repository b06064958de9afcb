"""What --trace writes, our own reader takes back to the same marts."""

import json
from dataclasses import replace
from datetime import datetime

import pytest
from harness import assert_same_marts, build, write_inputs
from judges import asked, judged
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from dev.servers.judge_server import completion
from dev.servers.listener import listening
from mirror_judge.runner import tracing
from mirror_judge.runner.endpoint import Sampling
from mirror_judge.runner.options import Options
from mirror_judge.runner.tasks import Pairs, Scores

FIVE = {"model_name", "prompt_version", "position_randomized", "score_with_reference", "few_shot_count"}


@pytest.mark.long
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
        verdict = "ABC"[turn % 3] if task is Pairs else 1 + turn % 5
        return completion("No idea" if turn == 0 else f"It says secret. [[{verdict}]]")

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


@pytest.mark.parametrize(("path", "status"), [("", 200), ("/v1/traces", 200), ("/otel/", 200), ("", 401)])
def test_a_collector_gets_every_span_or_else_a_file_does(tmp_path, monkeypatch, path, status):
    monkeypatch.setenv("OTEL_EXPORTER_OTLP_ENDPOINT", "http://127.0.0.1:9")
    monkeypatch.setenv("OTEL_EXPORTER_OTLP_HEADERS", "x-key=of-another-collector")
    row = {"judge_model_id": "j", "criterion": "c", "pair_id": "p", "rationale": "Kept.", "judged_at": datetime.now()}
    with listening(lambda request: (status if request.path.endswith("/v1/traces") else 404, {}, {})) as collector:
        options = Options({"judge_keep_text": True}, Pairs.read(None), [], Sampling(), tmp_path)
        with tracing.recorder(replace(options, trace=collector.url + path)) as record:
            for _ in range(3):
                record(row | dict.fromkeys(tracing.SETTINGS, 0))
    (request,) = collector.requests
    (spans,) = ExportTraceServiceRequest.FromString(request.body).resource_spans[0].scope_spans
    assert request.path.endswith("/v1/traces") and request.path.count("traces") == 1
    assert len(spans.spans) == str(spans).count("Kept.") == 3 and "of-another-collector" not in str(request.headers)
    assert [file.read_text().count("Kept.") for file in tmp_path.glob("trace.jsonl")] == [3] * (status != 200)

"""`python -m dev.recordings FOLDER`, with promptfoo, inspect-ai, openai and opentelemetry-sdk installed.

The model `old` answers every sum, `new` misses the odd ones, and the grader fails on the last.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from dev.servers.judge_server import Json, completion, judge_server

SUMS = [f"What is {n} + 1?" for n in range(4)]
TASK = f"""
from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.scorer import model_graded_qa

@task
def sums():
    return Task(dataset=[Sample(input=text, target="The right sum.") for text in {SUMS}], scorer=model_graded_qa())
"""
TELEMETRY = """
from opentelemetry.sdk._logs import LoggerProvider
from opentelemetry.sdk._logs.export import ConsoleLogRecordExporter, SimpleLogRecordProcessor
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import ConsoleSpanExporter, SimpleSpanProcessor

logs, traces = LoggerProvider(), TracerProvider()
logs.add_log_record_processor(SimpleLogRecordProcessor(ConsoleLogRecordExporter()))
traces.add_span_processor(SimpleSpanProcessor(ConsoleSpanExporter()))
named = {"gen_ai.evaluation.name": "tone"}
for case, result in enumerate([{"gen_ai.evaluation.score.value": 0.25}, {"gen_ai.evaluation.score.label": "pass"},
        {"gen_ai.evaluation.score.value": 0, "error.type": "timeout"}]):
    attributes = named | result | {"test.case.name": f"case {case}"}
    logs.get_logger("sums").emit(event_name="gen_ai.evaluation.result", attributes=attributes)
with traces.get_tracer("sums").start_as_current_span("chat", attributes={"gen_ai.response.id": "r1"}) as span:
    span.add_event("gen_ai.evaluation.result", named | {"gen_ai.evaluation.score.value": 0.25})
"""


def reply(request: Json) -> tuple[int, Json]:
    text, model = json.dumps(request["messages"]), request["model"]
    if "I say" not in text:
        number = int(re.findall(r"What is (\d)", text)[0])
        status, body = completion(
            f"I say {'wrong' if model == 'new' and number % 2 else 'right'} {number}.", model=model
        )
    elif re.search(r"I say \w+ 3", text):
        status, body = completion("No grade.", model=model)
    else:
        is_right = "I say right" in text
        verdict = json.dumps({"reason": "Checked.", "pass": is_right, "score": int(is_right)})
        status, body = completion(f"GRADE: {'IC'[is_right]}" if "GRADE" in text else verdict, model=model)
    return status, body | {
        "usage": body["usage"] | {"total_tokens": 107},
        "id": "1",
        "created": 0,
        "object": "chat.completion",
    }


def record(folder: Path, scratch: Path, url: str) -> None:
    environment = os.environ | dict.fromkeys(["OPENAI_BASE_URL", "LOCAL_BASE_URL"], url)
    environment |= dict.fromkeys(["OPENAI_API_KEY", "LOCAL_API_KEY"], "none") | {"NO_PROXY": "127.0.0.1"}
    environment |= {
        f"PROMPTFOO_DISABLE_{name}": "1" for name in ("TELEMETRY", "UPDATE", "SHARING", "REMOTE_GENERATION")
    }
    environment |= {"PROMPTFOO_CONFIG_DIR": str(scratch)}

    def run(*command: str) -> bytes:
        return subprocess.run(command, cwd=scratch, env=environment, stdout=subprocess.PIPE, check=False).stdout

    checks = [
        {"type": "llm-rubric", "value": "The sum is right.", "metric": "sums"},
        {"type": "contains", "value": "say"},
    ]
    configuration = {
        "prompts": ["{{question}}"],
        "providers": ["openai:chat:old", "openai:chat:new"],
        "defaultTest": {"options": {"provider": "openai:chat:grader"}, "assert": checks},
        "tests": [{"vars": {"question": text}} for text in SUMS],
    }
    (scratch / "promptfooconfig.json").write_text(json.dumps(configuration))
    run("promptfoo", "eval", "--no-cache", "--output", "promptfoo.json")
    (scratch / "sums.py").write_text(TASK)
    for name, model, role in [("old", "old", "grader"), ("new", "new", "grader"), ("self_graded", "other", None)]:
        roles = ["--model-role", f"grader=openai-api/local/{role}"] if role else []
        run(
            "inspect",
            "eval",
            "sums.py",
            "--model",
            f"openai-api/local/{model}",
            *roles,
            "--log-format",
            "json",
            "--log-dir",
            name,
        )
        next((scratch / name).glob("*.json")).rename(scratch / f"inspect_{name}.json")
    run("promptfoo", "eval", "--no-cache", "--repeat", "3", "--output", "repeats_promptfoo.json")
    for model in ("old", "new"):
        options = ["--model-role", "grader=openai-api/local/grader", "--epochs", "3", "--log-format", "json"]
        run("inspect", "eval", "sums.py", "--model", f"openai-api/local/{model}", *options, "--log-dir", f"3{model}")
        log = json.loads(next((scratch / f"3{model}").glob("*.json")).read_text())
        log["samples"] = [sample | {"events": []} for sample in log["samples"]]
        (scratch / f"repeats_inspect_{model}.json").write_text(json.dumps(log))
    for file in [scratch / "promptfoo.json", *scratch.glob("inspect_*.json"), *scratch.glob("repeats_*.json")]:
        (folder / file.name).write_text(json.dumps(json.loads(file.read_text().replace(str(scratch), "."))) + "\n")
    (folder / "otel_console.json").write_bytes(run(sys.executable, "-c", TELEMETRY))


if __name__ == "__main__":
    with judge_server(reply) as address, tempfile.TemporaryDirectory() as temporary:
        record(Path(sys.argv[1]), Path(temporary), address)

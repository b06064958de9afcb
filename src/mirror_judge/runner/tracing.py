"""A span for each call, which the reader of the format otel takes back."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from datetime import UTC
from typing import Any

from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import SpanLimits, TracerProvider
from opentelemetry.sdk.trace.sampling import ALWAYS_ON

from mirror_judge.building import settings
from mirror_judge.runner.log import COLUMNS, Row
from mirror_judge.runner.options import Options
from mirror_judge.runner.span_export import processor

# A rationale quotes the others.
TEXTS = ("prompt", "response", "reference", "context", "rationale")
SETTINGS = ("position_randomized", "score_with_reference", "few_shot_count")
# These have a name in a convention, and so need none of ours.
NAMES = {
    "judge_model_id": "judge.model_name",
    "rubric_version": "judge.prompt_version",
    "served_model_id": "gen_ai.response.model",
    "input_tokens": "gen_ai.usage.input_tokens",
    "output_tokens": "gen_ai.usage.output_tokens",
}


def present(values: dict[str, Any]) -> dict[str, Any]:
    return {name: v if isinstance(v, int | float) else str(v) for name, v in values.items() if v is not None}


def attributes(row: Row, options: Options) -> tuple[dict[str, Any], dict[str, Any] | None]:
    """Of the span, and of its evaluation. Generating a response is no evaluation."""
    is_judged = "judge_model_id" in row
    if not settings.keeps_text(options.variables):
        row = row | dict.fromkeys(TEXTS)
    hidden = ("rationale", "criterion", "score", *SETTINGS)
    columns = [name for name in COLUMNS[options.task.prefix if is_judged else "responses"] if name not in hidden]
    own = {NAMES.get(name, f"mirror_judge.{name}"): row.get(name) for name in columns}
    own |= {"gen_ai.operation.name": "chat", "gen_ai.request.model": row.get("judge_model_id") or row["model"]}
    if not is_judged:
        return present(own | {"error.type": row["error_cause"]}), None
    own |= {
        **{f"judge.{name}": row[name] for name in SETTINGS},
        "mirror_judge.length": len(row["answer"]) if row.get("answer") is not None else None,
    }
    return present(own), present(
        {
            "gen_ai.evaluation.name": row["criterion"],
            "gen_ai.evaluation.score.value": row.get("score"),
            "gen_ai.evaluation.score.label": None if row.get("error_cause") else row.get("judge_choice"),
            "gen_ai.evaluation.explanation": row.get("rationale"),
            "gen_ai.response.id": row.get("item_id") or row["pair_id"],
            "error.type": row.get("error_cause"),
        }
    )


@contextmanager
def recorder(options: Options) -> Iterator[Callable[[Row], None]]:
    with ExitStack() as stack:
        limits = SpanLimits(max_attribute_length=SpanLimits.UNSET)
        provider = TracerProvider(ALWAYS_ON, Resource.create({"service.name": "mirror_judge"}), span_limits=limits)
        provider.add_span_processor(processor(options.trace or "", options.folder / "trace.jsonl", stack))
        stack.callback(provider.shutdown)
        tracer = provider.get_tracer("mirror_judge")

        def record(row: Row) -> None:
            own, evaluation = attributes(row, options)
            end = int(row["judged_at"].replace(tzinfo=UTC).timestamp() * 1e9)
            start = end - int(row.get("seconds", 0) * 1e9)
            span = tracer.start_span(f"chat {own['gen_ai.request.model']}", attributes=own, start_time=start)
            if evaluation:
                span.add_event("gen_ai.evaluation.result", evaluation, end)
            span.end(end)

        yield record

"""Where the spans go: to a collector, or to a file."""

import os
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

from opentelemetry.sdk.trace import ReadableSpan, SpanProcessor
from opentelemetry.sdk.trace.export import (
    BatchSpanProcessor,
    ConsoleSpanExporter,
    SimpleSpanProcessor,
    SpanExporter,
    SpanExportResult,
)

from mirror_judge.project import MirrorJudgeError
from mirror_judge.runner.calling import say


def to_file(path: Path, stack: ExitStack) -> SpanExporter:
    try:
        file = stack.enter_context(path.open("a", encoding="utf-8"))
    except OSError as error:
        raise MirrorJudgeError(f"The trace cannot be written: {error}. Name another file or an address.") from error
    return ConsoleSpanExporter(out=file, formatter=lambda span: span.to_json(indent=None) + "\n")


def usual_collector() -> str | None:
    return os.environ.get("OTEL_EXPORTER_OTLP_TRACES_ENDPOINT") or os.environ.get("OTEL_EXPORTER_OTLP_ENDPOINT")


class Collector(SpanExporter):
    """Once the collector has refused some spans, those and the rest go to a file."""

    def __init__(self, address: str, path: Path) -> None:
        from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter

        parts, usual = urlsplit(address), usual_collector()
        # The exporter adds these to any address, and they hold the key of the usual collector.
        if address and usual and urlsplit(usual)[:2] != parts[:2]:
            for name in ("OTEL_EXPORTER_OTLP_HEADERS", "OTEL_EXPORTER_OTLP_TRACES_HEADERS"):
                os.environ.pop(name, None)
        if address and "trace" not in parts.path:
            address = parts._replace(path=f"{parts.path.rstrip('/')}/v1/traces").geturl()
        self.sender, self.path, self.stack = OTLPSpanExporter(address or None), path, ExitStack()
        self.file: SpanExporter | None = None

    def export(self, spans: Sequence[ReadableSpan]) -> SpanExportResult:
        if not self.file and self.sender.export(spans) == SpanExportResult.SUCCESS:
            return SpanExportResult.SUCCESS
        if not self.file:
            say(f"The collector did not take the spans, so they go to {self.path}. Check its address and its key.")
            self.file = to_file(self.path, self.stack)
        return self.file.export(spans)

    def shutdown(self) -> None:
        self.stack.close()


def processor(target: str, usual_file: Path, stack: ExitStack) -> SpanProcessor:
    if target.startswith(("http://", "https://")) or (usual_collector() and not target):
        return BatchSpanProcessor(Collector(target, usual_file), max_queue_size=100_000)
    return SimpleSpanProcessor(to_file(Path(target).expanduser() if target else usual_file, stack))

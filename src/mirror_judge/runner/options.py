"""The arguments of `make judge`, which arrive as environment variables."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from mirror_judge.runner.prompt import DEFAULT_TEMPLATE, Template


@dataclass(frozen=True)
class Options:
    judges: list[str]
    folder: Path
    template: Template
    rubric_version: str
    concurrency: int
    timeout: int
    max_calls: int | None
    max_tokens: int | None
    is_dry_run: bool

    def roster(self) -> list[dict[str, str]]:
        contract = {"rubric_version": self.rubric_version, "prompt_template_hash": self.template.hash}
        return [{"judge_model_id": judge} | contract for judge in self.judges]


def whole_number(name: str) -> int | None:
    text = os.environ.get(name, "").strip()
    if text and not (text.isdecimal() and int(text) > 0):
        raise SystemExit(f"{name} is {text}. Set it to a whole number above 0.")
    return int(text) if text else None


def read_options() -> Options:
    for name in ("PAIRS", "JUDGE", "LOG_DIR"):
        if not os.environ.get(name, "").strip(", "):
            raise SystemExit(f"{name} is missing. Run: make judge PAIRS=pairs.jsonl JUDGE=model_id LOG_DIR=folder")
    if os.environ.get("LOG"):
        raise SystemExit("The runner's log is LOG_DIR. Leave LOG out.")
    is_dry_run = os.environ.get("DRY_RUN", "").lower() not in ("", "0", "false", "no")
    if not is_dry_run and not os.environ.get("OPENAI_API_KEY"):
        raise SystemExit("OPENAI_API_KEY is not set. Set it, to any text if the server needs no key.")
    return Options(
        judges=re.findall(r"[^,\s]+", os.environ["JUDGE"]),
        folder=Path(os.environ["LOG_DIR"]).expanduser(),
        template=Template.read(Path(os.environ.get("TEMPLATE") or DEFAULT_TEMPLATE).expanduser()),
        rubric_version=os.environ.get("RUBRIC_VERSION") or "v1",
        concurrency=whole_number("CONCURRENCY") or 8,
        timeout=whole_number("TIMEOUT") or 120,
        max_calls=whole_number("MAX_CALLS"),
        max_tokens=whole_number("MAX_TOKENS"),
        is_dry_run=is_dry_run,
    )

"""The arguments of a run."""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mirror_judge.project import MirrorJudgeError, Vars
from mirror_judge.runner.prompt import DEFAULT_TEMPLATE, Template


@dataclass(frozen=True)
class Options:
    variables: Vars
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


def checked(variables: Vars, judge: str, log_dir: Path, template: Path | None, dry_run: bool, **rest: Any) -> Options:
    judges = re.findall(r"[^,\s]+", judge)
    if not judges or not variables.get("judge_pairs"):
        raise MirrorJudgeError("Name the pairs and the judge: --pairs pairs.jsonl --judge model_id --log-dir folder")
    if variables.get("judge_log"):
        raise MirrorJudgeError("The runner's log is --log-dir. Leave the log out.")
    if not dry_run and not os.environ.get("OPENAI_API_KEY"):
        raise MirrorJudgeError("OPENAI_API_KEY is not set. Set it, to any text if the server needs no key.")
    prompt = Template.read((template or DEFAULT_TEMPLATE).expanduser())
    return Options(variables, judges, log_dir.expanduser(), prompt, is_dry_run=dry_run, **rest)

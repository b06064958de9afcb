"""Rubrics: a user's file, or a stock one. A tuned rubric's last line remembers the prompts that it was tuned on."""

import hashlib
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from mirror_judge.project import MirrorJudgeError, Vars
from mirror_judge.runner.prompt import read_text

STOCK = Path(__file__).with_name("stock_rubrics")
NOTE = "# mirror_judge: the judge never sees this line. Keep it, as it marks the prompts that this rubric was tuned on:"
TUNED_ON = re.compile(r"(?m)\n{0,2}^# mirror_judge:.*:((?: [0-9a-f]{10})*) *$\n?")


def read(name: str | Path) -> str:
    path, stock = Path(name).expanduser(), {file.stem: file for file in sorted(STOCK.glob("*.txt"))}
    if not path.is_file() and str(name) not in stock:
        raise MirrorJudgeError(f"There is no rubric {name}. Name a text file, or a stock one: {', '.join(stock)}.")
    text = read_text(path if path.is_file() else stock[str(name)])
    if not instructions(text).strip():
        raise MirrorJudgeError(f"The rubric {name} is empty. Write what makes a response good or bad.")
    return text


def by_criterion(variables: Vars) -> dict[str, str]:
    criteria = variables.get("judge_criteria")
    given = criteria.items() if isinstance(criteria, dict) else []
    return {
        str(name).strip(): read(str(one["rubric"])) for name, one in given if isinstance(one, dict) and "rubric" in one
    }


def instructions(rubric: str) -> str:
    return TUNED_ON.sub("", rubric)


def tuned_on(rubric: str) -> set[str]:
    return {mark for marks in TUNED_ON.findall(rubric) for mark in marks.split()}


def with_marks(text: str, marks: Iterable[str]) -> str:
    return f"{text}\n\n{NOTE} {' '.join(sorted(marks))}\n"


def prompt_mark(case: Mapping[str, Any]) -> str:
    """The same for every case of one prompt, whatever its model, criterion or experiment."""
    text = " ".join((case.get("prompt") or "").casefold().split())
    own = text or "id " + str(case.get("prompt_id") or case.get("pair_id") or case.get("item_id"))
    return hashlib.sha256(own.encode(errors="replace")).hexdigest()[:10]

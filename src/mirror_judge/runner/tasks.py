"""All that differs between judging pairs and scoring single responses."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, Self

from mirror_judge.project import MirrorJudgeError
from mirror_judge.runner import rubrics, texts
from mirror_judge.runner.prompt import Template, placeholders

Call = dict[str, Any]
NONE = "There is none."


@dataclass(frozen=True)
class Task:
    template: Template
    rubric: str | None = None
    rubric_by_criterion: dict[str, str] = field(default_factory=dict)
    name: ClassVar[str]
    input_var: ClassVar[str]
    log_var: ClassVar[str]
    queue: ClassVar[str]
    # The log's files start with this, and its answer is in this column.
    prefix: ClassVar[str]
    answer_column: ClassVar[str]
    marker: ClassVar[re.Pattern[str]]
    # The endings of the columns that each response of a case has.
    sides: ClassVar[tuple[str, ...]]
    # Our template's file, what any template must hold, and the placeholders that are no column of the user's.
    template_file: ClassVar[str]
    needed: ClassVar[tuple[str, ...]]
    known: ClassVar[tuple[str, ...]]

    @classmethod
    def read(cls, path: Path | None, rubric: str | None = None, by_criterion: dict[str, str] | None = None) -> Self:
        return cls(Template.read(path, cls.template_file, cls.needed), rubric, by_criterion or {})

    @cached_property
    def placed(self) -> list[str]:
        ours = ("prompt", "reference", "context", "criterion", "examples", "rubric", *self.known)
        return [name for name in placeholders(self.template.text) if name not in ours]

    def rubric_of(self, criterion: str | None) -> str:
        rubric = self.rubric_by_criterion.get(criterion or "", self.rubric)
        if rubric is None and criterion and "{rubric}" in self.template.text:
            raise MirrorJudgeError(f"The criterion {criterion} has no rubric. Give --rubric, or one in judge_criteria.")
        return rubric or ""

    def shows(self, is_of_version_2: bool, name: str) -> bool:
        return f"{{{name}}}" in self.template.text or (self.template.is_ours and not is_of_version_2)

    def shown(self, call: Call, name: str) -> str:
        """A contract of version 2 goes on as it began, with texts as they are."""
        return (call.get(name) or "") if call.get("is_of_version_2") else texts.transcript(call.get(name) or "")

    def values(self, call: Call) -> dict[str, str]:
        evidence = {"reference": call.get("reference") or "", "context": texts.numbered(call.get("context") or "")}
        for name, text in evidence.items():
            is_placed = f"{{{name}}}" in self.template.text
            evidence[name] = (text or NONE) if is_placed else "" if call.get("is_of_version_2") else text
        placed = {name: text or "" for name, text in zip(self.placed, call.get("placed", []), strict=True)}
        rubric = rubrics.instructions(self.rubric_of(call.get("criterion")))
        return placed | evidence | {"prompt": self.shown(call, "prompt"), "rubric": rubric}

    def question(self, call: Call) -> str:
        return self.template.fill(self.values(call), call.get("criterion", "default"), call.get("examples", ""))

    def answer(self, marked: str, call: Call) -> object:
        raise NotImplementedError

    def example(self, case: Call, call: Call, is_turned: bool) -> str:
        raise NotImplementedError


class Pairs(Task):
    name = "pairwise"
    input_var, log_var, queue = "judge_pairs", "judge_log", "queue"
    prefix, answer_column, sides = "calls", "judge_choice", ("_a", "_b")
    marker = re.compile(r"\[\[ *([ABC]) *\]\]")
    template_file, known = "prompt.txt", ("first_response", "second_response")
    needed = ("{first_response}", "{second_response}", "[[A]]", "[[B]]")

    def values(self, call: Call) -> dict[str, str]:
        first, second = (self.shown(call, f"response_{side.lower()}") for side in call["presentation_order"])
        return super().values(call) | {"first_response": first, "second_response": second}

    def answer(self, marked: str, call: Call) -> str:
        return {"A": "first", "B": "second", "C": "tie"}[marked]

    def example(self, case: Call, call: Call, is_turned: bool) -> str:
        sides = "ba" if (case["human_verdict"] == "B") != is_turned else "ab"
        first, second = (case[f"response_{side}"] or "" for side in sides)
        marker = "C" if case["human_verdict"] == "tie" else "AB"[is_turned]
        return (
            f"Request: {case['prompt'] or ''}\nAnswer A: {first}\nAnswer B: {second}\nThe right verdict: [[{marker}]]"
        )


class Scores(Task):
    name = "pointwise"
    input_var, log_var, queue = "judge_items", "judge_score_log", "score_queue"
    prefix, answer_column, sides = "scores", "score", ("",)
    marker = re.compile(r"\[\[ *(-?[0-9]*[.]?[0-9]+) *\]\]")
    template_file, known = "score_prompt.txt", ("response", "scale")
    needed = ("{rubric}", "{response}", "[[")

    def values(self, call: Call) -> dict[str, str]:
        best = "low" if call["lower_is_better"] else "high"
        scale = f"a number from {call['low']:g} to {call['high']:g}, where {call[best]:g} is best"
        return super().values(call) | {"response": self.shown(call, "response"), "scale": scale}

    def answer(self, marked: str, call: Call) -> float | None:
        return float(marked) if call["low"] <= float(marked) <= call["high"] else None

    def example(self, case: Call, call: Call, is_turned: bool) -> str:
        share = 1 - case["human_score"] if call["lower_is_better"] else case["human_score"]
        score = call["low"] + share * (call["high"] - call["low"])
        return f"Request: {case['prompt'] or ''}\nAnswer: {case['response']}\nThe right score: [[{score:.3g}]]"

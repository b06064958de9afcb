"""All that differs between judging pairs and scoring single responses."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Protocol

from mirror_judge.runner.prompt import Template

Call = dict[str, Any]
NO_REFERENCE = "There is none."


class Task(Protocol):
    name: ClassVar[str]
    input_var: ClassVar[str]
    log_var: ClassVar[str]
    queue: ClassVar[str]
    # The log's files start with this, and its answer is in this column.
    prefix: ClassVar[str]
    answer_column: ClassVar[str]
    marker: ClassVar[re.Pattern[str]]

    @property
    def template(self) -> Template: ...

    def values(self, call: Call) -> dict[str, str]: ...

    def answer(self, marked: str, call: Call) -> object: ...

    def example(self, case: Call, call: Call, is_turned: bool) -> str: ...


@dataclass(frozen=True)
class Pairs:
    template: Template
    name: ClassVar = "pairwise"
    input_var: ClassVar = "judge_pairs"
    log_var: ClassVar = "judge_log"
    queue: ClassVar = "queue"
    prefix: ClassVar = "calls"
    answer_column: ClassVar = "judge_choice"
    marker: ClassVar = re.compile(r"\[\[ *([ABC]) *\]\]")

    @classmethod
    def read(cls, path: Path | None) -> "Pairs":
        needed = ("{first_response}", "{second_response}", "[[A]]", "[[B]]")
        known = ("prompt", "first_response", "second_response", "reference", "criterion", "examples")
        return cls(Template.read(path or Path(__file__).with_name("prompt.txt"), needed, known))

    def values(self, call: Call) -> dict[str, str]:
        first, second = (call[f"response_{side.lower()}"] for side in call["presentation_order"])
        reference = call.get("reference") or NO_REFERENCE
        return {"prompt": call["prompt"], "first_response": first, "second_response": second, "reference": reference}

    def answer(self, marked: str, call: Call) -> str:
        return {"A": "first", "B": "second", "C": "tie"}[marked]

    def example(self, case: Call, call: Call, is_turned: bool) -> str:
        sides = "ba" if (case["human_verdict"] == "B") != is_turned else "ab"
        first, second = (case[f"response_{side}"] or "" for side in sides)
        marker = "C" if case["human_verdict"] == "tie" else "AB"[is_turned]
        return (
            f"Request: {case['prompt'] or ''}\nAnswer A: {first}\nAnswer B: {second}\nThe right verdict: [[{marker}]]"
        )


@dataclass(frozen=True)
class Scores:
    template: Template
    rubric: str
    name: ClassVar = "pointwise"
    input_var: ClassVar = "judge_items"
    log_var: ClassVar = "judge_score_log"
    queue: ClassVar = "score_queue"
    prefix: ClassVar = "scores"
    answer_column: ClassVar = "score"
    marker: ClassVar = re.compile(r"\[\[ *(-?[0-9]*[.]?[0-9]+) *\]\]")

    @classmethod
    def read(cls, path: Path | None, rubric: str) -> "Scores":
        known = ("rubric", "prompt", "response", "reference", "scale", "criterion", "examples")
        needed = ("{rubric}", "{response}", "[[")
        return cls(Template.read(path or Path(__file__).with_name("score_prompt.txt"), needed, known), rubric)

    def values(self, call: Call) -> dict[str, str]:
        best = "low" if call["lower_is_better"] else "high"
        return {
            "rubric": self.rubric,
            "prompt": call["prompt"] or "",
            "response": call["response"] or "",
            "reference": call["reference"] or NO_REFERENCE,
            "scale": f"a number from {call['low']:g} to {call['high']:g}, where {call[best]:g} is best",
        }

    def answer(self, marked: str, call: Call) -> float | None:
        return float(marked) if call["low"] <= float(marked) <= call["high"] else None

    def example(self, case: Call, call: Call, is_turned: bool) -> str:
        share = 1 - case["human_score"] if call["lower_is_better"] else case["human_score"]
        score = call["low"] + share * (call["high"] - call["low"])
        return f"Request: {case['prompt'] or ''}\nAnswer: {case['response']}\nThe right score: [[{score:.3g}]]"

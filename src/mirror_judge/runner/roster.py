"""The contracts of a run, and what the log remembers of them."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from mirror_judge.project import Vars
from mirror_judge.runner import rubrics
from mirror_judge.runner.log import Row, contracts_used
from mirror_judge.runner.options import Options
from mirror_judge.runner.tasks import Call

CONTRACT = ("judge_model_id", "rubric_version", "prompt_template_hash")


@dataclass(frozen=True)
class Roster:
    options: Options
    # The hash of each judge's few-shot examples.
    examples: dict[str, str | None]

    @cached_property
    def used(self) -> list[Row]:
        return contracts_used(self.options.folder, self.options.task.prefix)

    @cached_property
    def of_version_2(self) -> set[tuple[str, ...]]:
        return {tuple(row[key] for key in CONTRACT) for row in self.used if row["is_of_version_2"]}

    @cached_property
    def tuned_on(self) -> dict[str, set[str]]:
        task = self.options.task
        return {text: rubrics.tuned_on(text) for text in ("", task.rubric or "", *task.rubric_by_criterion.values())}

    def criterion_hash(self, judge: str, criterion: str) -> str:
        return self.options.contract(judge, self.examples.get(judge), criterion)["prompt_template_hash"]

    @cached_property
    def variables(self) -> Vars:
        """A criterion keeps its contract while nothing of its own changes, and a contract keeps its anchors."""
        options, anchors = self.options, None
        listed: Any = options.variables.get("judge_roster") or []
        entries: list[dict[str, Any]] = []
        for endpoint in options.judges:
            judge = endpoint.judge_model_id
            contract = options.contract(judge, self.examples.get(judge))
            kept = {name: self.criterion_hash(judge, name) for name in options.task.rubric_by_criterion}
            for row in self.used:
                if (row["judge_model_id"], row["rubric_version"]) != (judge, contract["rubric_version"]):
                    continue
                is_same = row["prompt_template_hash"] == kept.get(row["criterion"], contract["prompt_template_hash"])
                if not is_same and row["criterion_hash"] == self.criterion_hash(judge, str(row["criterion"])):
                    kept[row["criterion"]], is_same = row["prompt_template_hash"], True
                if is_same and row["anchors"] is not None:
                    anchors = row["anchors"]
            criteria = next((one.get("criteria") for one in listed if str(one["judge_model_id"]) == judge), None)
            more = {"hash_by_criterion": kept, "criteria": criteria, "kind": endpoint.kind == "nli" and "nli"}
            entries.append(contract | {name: value for name, value in more.items() if value})
        chosen = (options.anchors, options.variables.get("judge_anchors"), anchors)
        placed = {f"{options.task.input_var}_placed": options.task.placed} if options.task.placed else {}
        anchors = next((one for one in chosen if one is not None), None)
        return {"judge_roster": entries, "judge_anchors": anchors, **placed}

    def noted(self, call: Call) -> Call:
        """With what a later run or build needs to know of this one."""
        task, criterion = self.options.task, call.get("criterion", "default")
        is_old = tuple(call.get(key) for key in CONTRACT) in self.of_version_2
        seen = (call.get("text_hash") or "").split("+")
        if not task.shows(is_old, "context"):
            seen[1:2] = [""] * len(seen[1:2])
        marks = self.tuned_on[task.rubric_of(criterion)]
        return call | {
            "criterion_hash": self.criterion_hash(call["judge_model_id"], criterion),
            "anchors": self.variables["judge_anchors"],
            "scale_low": call.get("low"),
            "scale_high": call.get("high"),
            "is_of_version_2": is_old,
            "score_with_reference": bool(call.get("reference")) and task.shows(is_old, "reference"),
            "position_randomized": False,
            "few_shot_count": 0,
            "is_tuned_on": rubrics.prompt_mark(call) in marks if marks else None,
            "text_hash": (seen[0] if is_old and not seen[2:] else "+".join(seen)) or None,
        }

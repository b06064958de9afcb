"""The contracts of a run, and what the log remembers of them."""

from dataclasses import dataclass
from typing import Any

from mirror_judge.project import Vars
from mirror_judge.runner.log import contracts_used
from mirror_judge.runner.options import Options
from mirror_judge.runner.tasks import Call


@dataclass(frozen=True)
class Roster:
    options: Options
    # The hash of each judge's few-shot examples.
    examples: dict[str, str | None]

    def criterion_hash(self, judge: str, criterion: str) -> str:
        return self.options.contract(judge, self.examples.get(judge), criterion)["prompt_template_hash"]

    def variables(self) -> Vars:
        """A criterion keeps its contract while nothing of its own changes, and a contract keeps its anchors."""
        options, anchors = self.options, None
        used = contracts_used(options.folder, options.task.prefix)
        entries: list[dict[str, Any]] = []
        for judge in (endpoint.judge_model_id for endpoint in options.endpoints):
            contract, kept = options.contract(judge, self.examples.get(judge)), {}
            for row in used:
                if (row["judge_model_id"], row["rubric_version"]) != (judge, options.rubric_version):
                    continue
                is_same = row["prompt_template_hash"] == contract["prompt_template_hash"]
                if not is_same and row["criterion_hash"] == self.criterion_hash(judge, str(row["criterion"])):
                    kept[row["criterion"]], is_same = row["prompt_template_hash"], True
                if is_same and row["anchors"] is not None:
                    anchors = row["anchors"]
            entries.append(contract | ({"hash_by_criterion": kept} if kept else {}))
        chosen = (options.anchors, options.variables.get("judge_anchors"), anchors)
        return {"judge_roster": entries, "judge_anchors": next((one for one in chosen if one is not None), None)}

    def noted(self, call: Call, anchors: object) -> Call:
        """With what a later run needs to know of this one."""
        own = self.criterion_hash(call["judge_model_id"], call.get("criterion", "default"))
        scale = {"scale_low": call.get("low"), "scale_high": call.get("high")}
        return call | scale | {"criterion_hash": own, "anchors": anchors}

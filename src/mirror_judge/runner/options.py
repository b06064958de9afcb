"""The arguments of a run."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mirror_judge import building
from mirror_judge.project import MirrorJudgeError, Vars, need
from mirror_judge.runner import rubrics
from mirror_judge.runner.endpoint import Endpoint, Sampling
from mirror_judge.runner.tasks import Scores, Task


@dataclass(frozen=True)
class Options:
    variables: Vars
    task: Task
    endpoints: list[Endpoint]
    sampling: Sampling
    folder: Path
    rubric_version: str = "v1"
    concurrency: int = 8
    max_calls: int | None = None
    dry_run: bool = False
    few_shot: int = 0
    refresh_examples: bool = False
    embedding_model: str = ""
    anchors: int | None = None
    until_decided: bool = False
    trace: str | None = None
    server_moved: bool = False

    @property
    def judges(self) -> list[Endpoint]:
        """An entailment model cannot compare two responses."""
        return [one for one in self.endpoints if one.kind == "chat" or isinstance(self.task, Scores)]

    def contract(self, judge: str, examples: str | None = None, criterion: str | None = None) -> dict[str, str]:
        """Whatever can change a verdict is in the hash. A cap on tokens can only cost one.

        With a criterion, the scales and rubrics of the others are left out.
        """
        settings: dict[str, object] = {name: getattr(self.sampling, name) for name in ("temperature", "seed", "system")}
        if any(one.judge_model_id == judge and one.kind == "nli" for one in self.endpoints):
            return {"judge_model_id": judge, "rubric_version": "nli", "prompt_template_hash": "sentences"}
        rubric = self.task.rubric_by_criterion.get(criterion or "", self.task.rubric)
        settings["rubric"] = rubric and rubrics.instructions(rubric)
        if isinstance(self.task, Scores):
            criteria = self.variables.get("judge_criteria")
            scales = {
                str(name): [scale.get("range"), scale.get("lower_is_better")]
                for name, scale in (criteria.items() if isinstance(criteria, dict) else [])
                if isinstance(scale, dict) and {"range", "lower_is_better"} & set(scale)
            }
            settings |= {"range": self.variables.get("judge_score_range"), "scales": scales}
            if criterion is not None:
                own_range, lower_is_better = scales.get(criterion, [None, None])
                settings |= {"range": own_range or settings["range"] or [0, 1], "scales": bool(lower_is_better)}
        if examples:
            settings["examples"] = [examples, self.few_shot, self.embedding_model]
        hashed = self.task.template.hash(settings)
        return {"judge_model_id": judge, "rubric_version": self.rubric_version, "prompt_template_hash": hashed}


def endpoints(variables: Vars, judge: str | None, token_field: str) -> list[Endpoint]:
    """The judges that --judge names, else those of judge_roster, which may give each a server and a key."""
    building.check(variables)
    roster: Any = variables.get("judge_roster") or []
    listed = {
        str(entry["judge_model_id"]): Endpoint.of(str(entry["judge_model_id"]), entry, token_field) for entry in roster
    }
    names = list(dict.fromkeys(re.findall(r"[^,\s]+", judge or ""))) or list(listed)
    if not names:
        raise MirrorJudgeError("Name the judge with --judge, or list the judges in judge_roster.")
    return [listed.get(name) or Endpoint(name, token_field=token_field) for name in names]


def endpoint_of(variables: Vars, name: str, token_field: str) -> Endpoint:
    """A model that is no judge here may still have its server in either list."""
    building.check(variables)
    lists: Any = [variables.get(setting) or [] for setting in ("judge_models", "judge_roster")]
    listed = [one for entries in lists for one in entries]
    entry: dict[str, Any] = next((one for one in listed if name == str(one.get("model") or one["judge_model_id"])), {})
    return Endpoint.of(name, entry, token_field)


def check(options: Options) -> None:
    task = options.task
    if not options.variables.get(task.input_var):
        raise MirrorJudgeError(f"Name what is to be judged with --{task.input_var.removeprefix('judge_')}.")
    if options.variables.get(task.log_var):
        raise MirrorJudgeError(f"The runner's log is --log-dir. Leave {task.log_var} out.")
    if not options.judges or options.judges[-1].kind == "nli":
        raise MirrorJudgeError("An entailment model settles only clear scores. List a judge after it in judge_roster.")
    if options.trace is not None:
        need("opentelemetry.sdk", "trace")
    for endpoint in [] if options.dry_run else options.judges:
        if endpoint.kind == "nli":
            need("transformers", "nli")
        else:
            endpoint.key()

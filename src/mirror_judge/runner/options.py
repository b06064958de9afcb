"""The arguments of a run."""

import re
from dataclasses import dataclass, fields
from pathlib import Path

from mirror_judge.project import MirrorJudgeError, Vars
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

    def contract(self, judge: str, examples: str | None = None, criterion: str | None = None) -> dict[str, str]:
        """Whatever can change a verdict is in the hash. A cap on tokens can only cost one.

        With a criterion, the scales of the others are left out.
        """
        settings: dict[str, object] = {name: getattr(self.sampling, name) for name in ("temperature", "seed", "system")}
        if isinstance(self.task, Scores):
            criteria = self.variables.get("judge_criteria")
            scales = {
                str(name): [scale.get("range"), scale.get("lower_is_better")]
                for name, scale in (criteria.items() if isinstance(criteria, dict) else [])
                if isinstance(scale, dict) and {"range", "lower_is_better"} & set(scale)
            }
            settings |= {"rubric": self.task.rubric, "range": self.variables.get("judge_score_range"), "scales": scales}
            if criterion is not None:
                own_range, lower_is_better = scales.get(criterion, [None, None])
                settings |= {"range": own_range or settings["range"] or [0, 1], "scales": bool(lower_is_better)}
        if examples:
            settings["examples"] = [examples, self.few_shot, self.embedding_model]
        hashed = self.task.template.hash(settings)
        return {"judge_model_id": judge, "rubric_version": self.rubric_version, "prompt_template_hash": hashed}


def endpoints(variables: Vars, judge: str | None, token_field: str) -> list[Endpoint]:
    """The judges that --judge names, else those of judge_roster, which may give each a server and a key."""
    roster = variables.get("judge_roster") or []
    if not isinstance(roster, list) or not all(isinstance(one, dict) and "judge_model_id" in one for one in roster):
        raise MirrorJudgeError("Write judge_roster as a list such as [{judge_model_id: gpt-4o-2024-08-06}].")
    known = {field.name for field in fields(Endpoint)}
    listed = {}
    for entry in roster:
        if unknown := set(entry) - known - {"rubric_version", "prompt_template_hash", "hash_by_criterion"}:
            raise MirrorJudgeError(
                f"judge_roster has the unknown field {unknown.pop()}. Use: {', '.join(sorted(known))}."
            )
        given = {"token_field": token_field} | {name: str(entry[name]) for name in known & set(entry)}
        listed[given["judge_model_id"]] = Endpoint(**given)
    names = list(dict.fromkeys(re.findall(r"[^,\s]+", judge or ""))) or list(listed)
    if not names:
        raise MirrorJudgeError("Name the judge with --judge, or list the judges in judge_roster.")
    return [listed.get(name) or Endpoint(name, token_field=token_field) for name in names]


def check(options: Options) -> None:
    task = options.task
    if not options.variables.get(task.input_var):
        raise MirrorJudgeError(f"Name what is to be judged with --{task.input_var.removeprefix('judge_')}.")
    if options.variables.get(task.log_var):
        raise MirrorJudgeError(f"The runner's log is --log-dir. Leave {task.log_var} out.")
    for endpoint in [] if options.dry_run else options.endpoints:
        endpoint.key()

"""The labelled cases with their texts, split by prompt into three parts.

A prompt's part follows from its text, so more labels never move it. The last part holds no targeted label.
"""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from mirror_judge import building, database
from mirror_judge.answering.wording import counted
from mirror_judge.project import MirrorJudgeError, query
from mirror_judge.runner import queue, rubrics
from mirror_judge.runner.calling import say
from mirror_judge.runner.log import COLUMNS, write_file
from mirror_judge.runner.options import Options
from mirror_judge.runner.tasks import Call

LAST_SHARE, CHOOSING_SHARE = 0.4, 0.25
# No interval is given on fewer prompts, and a rarer verdict teaches nothing.
LEAST_LAST_PROMPTS, LEAST_OF_A_VERDICT = 30, 10
LABEL_KEYS = ("experiment_id", "criterion", "model_a", "model_b", "case_id")
UNUSED = """
    select sum(row_count) as count, reason from judge_row_accounting
    where input_name = 'judge_labels' and status not in ('used', 'duplicate', 'skipped') group by reason order by reason
"""


@dataclass(frozen=True)
class Parts:
    learning: list[Call]
    choosing: list[Call]
    last: list[Call]

    @property
    def seen_marks(self) -> set[str]:
        return {rubrics.prompt_mark(case) for case in self.learning + self.choosing}


def labeled(options: Options, criterion: str | None, scratch: Path) -> list[Call]:
    """Labels are matched as in any build, to a log in which each case has one call without a verdict."""
    task = options.task
    variables = {name: value for name, value in options.variables.items() if not name.startswith(task.log_var)}
    variables |= {"judge_roster": [options.contract(options.judges[0].judge_model_id)], "judge_keep_text": True}
    cases = list(queue.every_case(options, variables, scratch / "cases.parquet"))
    if not cases:
        raise MirrorJudgeError(f"No case has its responses. Add them, or map them with {task.input_var}_columns.")
    calls = [case | {"presentation_order": "AB", "judge_choice": "error"} for case in cases]
    write_file(scratch / "log.parquet", COLUMNS[task.prefix], calls)
    with building.scratch(variables | {task.log_var: [str(scratch / "log.parquet")]}) as session:
        session.run("int_judge__case_labels", "judge_row_accounting")
        found = database.rows(session.connection, query("case_labels"))
        for unused in database.rows(session.connection, UNUSED):
            say(f"{counted(int(unused['count']), 'label')} cannot be used: {unused['reason']}.")
    labels = {tuple(row.pop(name) for name in LABEL_KEYS): row for row in found}

    def key(case: Call) -> tuple[object, ...]:
        models = (case["model"], "") if "item_id" in case else (case["model_a"], case["model_b"])
        return case["experiment_id"], case["criterion"], *models, case.get("item_id") or case["pair_id"]

    def is_tuned(case: Call) -> bool:
        return case["criterion"] == criterion if criterion else case["criterion"] not in task.rubric_by_criterion

    chosen = [case for case in sorted(cases, key=key) if key(case) in labels and is_tuned(case)]
    return [case | labels[key(case)] for case in chosen]


def by_prompt(cases: list[Call]) -> list[list[Call]]:
    """Cases that share a prompt's text, a prompt_id or an id are one group, as are those linked through others."""
    leader: dict[object, object] = {}

    def top(name: object) -> object:
        while leader.setdefault(name, name) != name:
            leader[name] = leader[leader[name]]
            name = leader[name]
        return name

    for case in cases:
        own = case.get("item_id") or case["pair_id"]
        for name in [(case["experiment_id"], own), case.get("prompt_id") and ("prompt", case["prompt_id"], "")]:
            if name:
                leader[top(name)] = top(rubrics.prompt_mark(case))
    groups: dict[object, list[Call]] = {}
    for case in cases:
        groups.setdefault(top(rubrics.prompt_mark(case)), []).append(case)
    return list(groups.values())


def split(cases: list[Call], seen_before: set[str]) -> Parts:
    """A prompt's part follows from its text, so more labels move none. One that a search has seen is never last."""
    parts = Parts([], [], [])
    for group in by_prompt(cases):
        marks = {rubrics.prompt_mark(case) for case in group}
        draw = int(min(marks), 16) / 16**10
        random = [case | {"cluster": min(marks)} for case in group if not case["is_targeted"]]
        if draw < LAST_SHARE and random and not marks & seen_before:
            parts.last.extend(random)
        elif draw > 1 - CHOOSING_SHARE:
            parts.choosing.extend(group)
        else:
            parts.learning.extend(group)
    return parts


def check(parts: Parts) -> None:
    cases = parts.learning + parts.choosing + parts.last
    prompts = len({case["cluster"] for case in parts.last})
    if not cases:
        raise MirrorJudgeError(
            "No label is of a case that this rubric judges. Check the ids, and name with --criterion one that has "
            "a rubric of its own."
        )
    if prompts < LEAST_LAST_PROMPTS or not (parts.learning and parts.choosing):
        more = round((LEAST_LAST_PROMPTS + 5 - prompts) / LAST_SHARE)
        raise MirrorJudgeError(
            f"There are too few labels. A gain is tested on {LAST_SHARE:.0%} of the prompts that were labelled at "
            f"random, which is {prompts} here and must be {LEAST_LAST_PROMPTS}. Label about {max(more, 10)} more."
        )
    (commonest, count), *_ = Counter(case["human_verdict"] for case in cases).most_common()
    if len(cases) - count < LEAST_OF_A_VERDICT:
        raise MirrorJudgeError(
            f"{count} of the {len(cases)} labels say {commonest}, so a rubric that always said so would look perfect. "
            f"Label more, until at least {LEAST_OF_A_VERDICT} say otherwise."
        )

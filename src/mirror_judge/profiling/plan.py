"""Works out the settings for some files, from their layout to the questions that are left."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import cast

from mirror_judge import building
from mirror_judge.profiling import inputs, reading, sampling
from mirror_judge.profiling.draft import Choice, choices_in, settled
from mirror_judge.profiling.inputs import KINDS, Input
from mirror_judge.project import INPUTS, MirrorJudgeError, Vars

# Takes a question and its answers, and gives the place of the chosen one, or none to leave it open.
Ask = Callable[[str, list[str]], int | None]
SCALE_NOTE = (
    "The scale is a guess from the scores that were seen. Higher is better, unless judge_criteria says otherwise."
)


@dataclass
class Plan:
    inputs: list[Input]
    settings: Vars = field(default_factory=dict)
    notes: dict[tuple[str, ...], str] = field(default_factory=dict)
    cautions: list[str] = field(default_factory=list)
    asked: set[Choice] = field(default_factory=set)

    def open_choices(self) -> list[Choice]:
        return [choice for choice in dict.fromkeys(choices_in(self.settings)) if choice.answer is None]

    def put_questions(self, ask: Ask | None) -> None:
        for choice in self.open_choices():
            if ask and choice not in self.asked:
                choice.answer = ask(choice.question, [meaning for _, meaning in choice.options])
                self.asked.add(choice)

    def add(self, found: Input, named: dict[str, list[str]]) -> None:
        """A folder or a glob is kept where all its files are of this input, so that later files are read too."""
        paths: list[str] = []
        taken = set(found.files)
        for pattern, files in named.items():
            own = [file for file in files if file in taken]
            paths += [pattern] if own == files and sampling.is_whole(pattern, files) else own
        self.settings[found.name] = list(dict.fromkeys(paths))
        self.notes[(found.name,)] = f"{KINDS[found.name]}."
        if found.harness:
            self.settings[f"{found.name}_format"] = found.harness
        if draft := found.draft:
            map_name = f"{found.name}_columns"
            self.settings |= ({map_name: draft.entries} if draft.entries else {}) | draft.settings
            self.notes |= {(map_name, name): note for name, note in draft.notes.items()}


def profile(files: Sequence[str], labels: Sequence[str], given: Vars, ask: Ask | None = None) -> Plan:
    if own := [name for name in given if name.startswith(tuple(INPUTS.values()))]:
        raise MirrorJudgeError(f"init works out {own[0]} itself. Leave it out of --vars, and edit the file afterwards.")
    building.check(given)
    files, labels = ([str(Path(path).expanduser()) for path in paths] for paths in (files, labels))
    with building.scratch(given) as session:
        named = {pattern: sampling.files_of(session, pattern) for pattern in [*files, *labels]}
    every = list(dict.fromkeys(file for found in named.values() for file in found))
    with building.scratch(given | {sampling.READ_AS: every}) as session:
        layouts = sampling.layouts(session, every, [file for pattern in labels for file in named[pattern]])
        found = inputs.sorted_out(session, layouts)
        plan = Plan(found)
        for one in found:
            inputs.work_out(session, one, found)
            plan.add(one, named)
    if unread := sorted(set(every).difference(*(one.files for one in found))):
        plan.cautions.append(f"Left out, with no rows of verdicts, scores or responses: {', '.join(unread[:10])}.")
    plan.settings |= given
    plan.put_questions(ask)
    with building.scratch(cast(Vars, settled(plan.settings))) as session:
        for one in found:
            one.rows = reading.typed_rows(session, one.name)
    add_what_the_rows_show(plan)
    plan.settings |= given
    plan.put_questions(ask)
    return plan


def add_what_the_rows_show(plan: Plan) -> None:
    found = {one.name: one for one in plan.inputs}
    log, scores = found.get("judge_log"), found.get("judge_score_log")
    # A harness's reader knows its own scales and directions.
    if scores and scores.draft:
        named = scores.draft.entries.get("criterion")
        plan.settings |= reading.score_settings(scores.rows, named.get("text") if isinstance(named, dict) else None)
        plan.notes[("judge_score_range",)] = SCALE_NOTE
        plan.cautions += reading.scale_remarks(scores.rows)
    sides = [one for one in (log, found.get("judge_pairs")) if one]
    has_own_sides = all(one.draft and "model_a" not in one.draft.entries for one in sides)
    paired = [row for one in sides for row in one.rows]
    if choice := reading.baseline(scores.rows if scores else [], paired, has_own_sides):
        plan.settings["judge_baseline_models"] = choice
    elif log and not any(row["model_a"] for row in paired):
        plan.cautions.append("No column names the models, so A is the baseline and B is the candidate.")

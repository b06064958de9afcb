"""Works out the settings for some files, from their layout to the questions that are left."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import cast

from mirror_judge import building
from mirror_judge.building.session import Session
from mirror_judge.profiling import doubts, grades, inputs, outcomes, reading, sampling
from mirror_judge.profiling.draft import Choice, Draft, choices_in, settled
from mirror_judge.profiling.inputs import KINDS, Input
from mirror_judge.profiling.table import Column
from mirror_judge.project import INPUTS, MirrorJudgeError, Vars

# Takes a question and its answers, and gives the place of the chosen one, or none to leave it open.
Ask = Callable[[str, list[str]], int | None]
BY_HAND = "Write a column map by hand, as docs/recipes.md shows."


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
        try:
            layouts = sampling.layouts(session, every, [file for pattern in labels for file in named[pattern]])
            found = inputs.sorted_out(session, layouts)
            plan = first_sound_guess(session, found, named, given, ask)
        except (LookupError, ValueError, TypeError, ArithmeticError, RecursionError) as error:
            raise MirrorJudgeError(
                f"The layout of {every[0]} could not be worked out ({error!r}). {BY_HAND}"
            ) from error
    if unread := sorted(set(every).difference(*(one.files for one in found))):
        plan.cautions.append(f"Left out, with no rows of verdicts, scores or responses: {', '.join(unread[:10])}.")
    plan.cautions += [remark for one in found for remark in doubts.remarks(one, found[0])]
    plan.put_questions(ask)
    return plan


def first_sound_guess(
    session: Session, found: list[Input], named: dict[str, list[str]], given: Vars, ask: Ask | None
) -> Plan:
    """Builds each guess. The next one does without the columns on which this one went wrong."""
    faults: list[str] = []
    while True:
        plan = Plan(found, cautions=faults[:])
        for one in found:
            inputs.work_out(session, one, found)
            plan.add(one, named)
        plan.settings |= given
        plan.put_questions(ask)
        if not (failed := try_out(plan)):
            return plan
        one, fault, columns = failed
        faults.append(f"As {one.files[0]} was first read, {fault}")
        one.without += [column.name for column in columns]
        is_left = columns and one.name in outcomes.inputs_of(sampling.table_of(session, one.layouts, one.without))
        if not is_left or len(faults) > 3:
            raise MirrorJudgeError(f"{faults[0]} No other guess did better, so nothing was written. {BY_HAND}")
        faults[-1] += f" So it is read without {', '.join(column.name for column in columns)}."


def try_out(plan: Plan) -> tuple[Input, str, list[Column]] | None:
    for one in plan.inputs:
        try:
            one.rows = reading.typed_rows(cast(Vars, settled(plan.settings)), one.name)
            if one.draft and one.name == "judge_score_log" and add_scales(plan, one.draft, one.rows):
                one.rows = reading.typed_rows(cast(Vars, settled(plan.settings)), one.name)
        except MirrorJudgeError as error:
            if not one.draft:
                raise
            said = str(error).partition("\n")[0]
            blamed = [column for column in one.draft.used if re.search(rf"\b{re.escape(column.name)}\b", said)]
            return one, f"the build stopped. {said}", blamed if len(blamed) == 1 else []
        if fault := doubts.fault_of(one):
            return one, *fault
        if one.draft and one.draft.entries:
            # A doubt may have put a question into a map that was empty.
            plan.settings[f"{one.name}_columns"] = one.draft.entries
    add_baseline(plan)
    return None


def add_scales(plan: Plan, draft: Draft, rows: reading.Rows) -> bool:
    """Gives whether there are grades, which the rows could not yet show. A harness's reader knows its own scales."""
    named = draft.entries.get("criterion")
    plan.settings |= reading.score_settings(rows, named.get("text") if isinstance(named, dict) else None, plan.settings)
    plan.cautions.append(reading.scale_remark(rows))
    plan.notes[("judge_score_range",)] = plan.cautions[-1]
    return bool(grades.by_criterion(rows))


def add_baseline(plan: Plan) -> None:
    found = {one.name: one for one in plan.inputs}
    log, scores = found.get("judge_log"), found.get("judge_score_log")
    sides = [one for one in (log, found.get("judge_pairs")) if one]
    has_own_sides = all(one.draft and "model_a" not in one.draft.entries for one in sides)
    paired = [row for one in sides for row in one.rows]
    if choice := reading.baseline(scores.rows if scores else [], paired, has_own_sides):
        plan.settings.setdefault("judge_baseline_models", choice)
    elif log and not any(row["model_a"] for row in paired):
        plan.cautions.append("No column names the models, so A is the baseline and B is the candidate.")

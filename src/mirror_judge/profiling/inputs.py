"""Decides which input each file is, and has its columns mapped."""

from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from mirror_judge.building.session import Session
from mirror_judge.profiling import beside_pairs, keys, outcomes, pairwise, pointwise, sampling, sides, words
from mirror_judge.profiling.draft import Choice, Draft
from mirror_judge.profiling.reading import Rows
from mirror_judge.profiling.sampling import Layout
from mirror_judge.project import MirrorJudgeError

# The judge's own files come first, as the others follow their keys.
KINDS = {
    "judge_log": "A judge's verdicts on pairs",
    "judge_score_log": "A judge's scores of single responses",
    "judge_pairs": "Pairs of responses",
    "judge_items": "Responses that are to be scored",
    "judge_labels": "People's labels",
}


@dataclass
class Input:
    name: str
    layouts: list[Layout]
    harness: str | Choice | None = None
    draft: Draft | None = None
    rows: Rows = field(default_factory=list)
    # The columns on which an earlier guess went wrong.
    without: list[str] = field(default_factory=list)

    @property
    def files(self) -> list[str]:
        return [file for layout in self.layouts for file in layout.files]


def sorted_out(session: Session, layouts: list[Layout]) -> list[Input]:
    found = defaultdict(list)
    hinted = [layout for layout in layouts if not layout.formats and all(map(speaks_of_people, layout.files))]
    for layout in layouts:
        layout.is_labels = layout.is_labels or (layout in hinted and len(hinted) < len(layouts))
        if layout.formats:
            names = ["judge_labels" if layout.is_labels else next(iter(layout.formats.values()))]
        elif is_summary(layout) and not all(map(is_summary, layouts)):
            names = []
        else:
            names = outcomes.inputs_of(sampling.table_of(session, [layout])) if layout.rows else []
        for name in names:
            found[name].append(layout)
    if not found:
        raise MirrorJudgeError(
            f"{layouts[0].files[0]} has no rows with verdicts, scores or responses that can be told as such. "
            f"It has: {', '.join(layouts[0].names)}. Call the column winner or score, or write a column map."
            if layouts
            else "The files are empty. Name a file that has a judge's verdicts or scores."
        )
    if list(found) == ["judge_labels"]:
        raise MirrorJudgeError(
            f"{found['judge_labels'][0].files[0]} seems to hold people's labels alone. Name the judge's file too. "
            "If these are the judge's, call the column of the rater judge."
        )
    return [Input(name, found[name]) for name in KINDS if name in found]


def speaks_of_people(file: str) -> bool:
    name = Path(file).name
    said = set(words.words_in(name))
    return bool(said & (words.PERSON | {"labels"})) and not (
        said & words.JUDGE or words.MODEL_FAMILY.search(name.lower())
    )


def is_summary(layout: Layout) -> bool:
    """A run's totals or settings: one record in each file, or one for each name, with no id."""
    has_id = any(words.ID & set(words.words_in(name)) for name in layout.names)
    is_single = layout.total <= len(layout.files) or (layout.steps[:1] or [""])[0].endswith("*")
    return is_single and not (layout.formats or has_id or layout.is_labels)


def refuse_mix(found: Input, odd: Layout) -> MirrorJudgeError:
    other = next(layout for layout in found.layouts if layout is not odd)
    return MirrorJudgeError(
        f"{odd.files[0]} and {other.files[0]} both seem to be {found.name}, but their layouts differ, and an input "
        "has one map. Run init on the files of one layout, or give their columns the same names."
    )


def work_out(session: Session, found: Input, every: list[Input]) -> None:
    for layout in found.layouts:
        if (layout.formats, layout.steps) != (found.layouts[0].formats, found.layouts[0].steps):
            raise refuse_mix(found, layout)
    if formats := found.layouts[0].formats:
        names = [name for name, served in formats.items() if served == found.name] or list(formats)
        options = [(name, f"the format {name}") for name in names]
        found.harness = names[0] if len(names) == 1 else Choice(f"What wrote {found.files[0]}?", options)
        return
    ours = [name.replace("presentation_", "") for name in session.call("inputs")[found.name]["columns"]]
    found.draft = draft = Draft(found.name, sampling.table_of(session, found.layouts, found.without), ours)
    drafts = {one.name: one.draft for one in every if one is not found}
    for one in every:
        if one.name == "judge_pairs":
            draft.side_a = f"the first model or response in {one.files[0]}"
    if found.name == "judge_log":
        pairwise.map_log(draft)
    elif found.name == "judge_pairs":
        sides.map_sides(draft, sides.model_twins(draft), follows_slots=False)
        keys.map_beside(draft, "pair_id", drafts.get("judge_log"))
    elif found.name == "judge_items":
        keys.map_beside(draft, "item_id", drafts.get("judge_score_log"))
    elif found.name == "judge_labels" and outcomes.verdict_columns(draft.table):
        beside_pairs.map_labels(draft, drafts.get("judge_log"))
        keys.map_beside(draft, "pair_id", drafts.get("judge_log"))
    else:
        pointwise.map_scores(draft, drafts.get("judge_score_log"))
    check_one_layout(found, draft)
    if steps := found.layouts[0].steps:
        draft.entries = {"rows": steps if steps[1:] else steps[0]} | draft.entries
        draft.notes["rows"] = "Where the rows lie in the file."


def check_one_layout(found: Input, draft: Draft) -> None:
    """Files may differ in their optional columns, but one with another id or verdict would be misread."""
    names = [{name for _, row in layout.rows for name in row} for layout in found.layouts]
    columns = list(outcomes.verdict_columns(draft.table)) or outcomes.score_columns(draft.table)
    ids = [draft.sources[name] for name in ("pair_id", "item_id") if name in draft.sources]
    for needed in ([column for column in ids if column in draft.table.columns], columns):
        if needed and not any(all(column.name in own for own in names) for column in needed):
            odd = next(layout for layout, own in zip(found.layouts, names, strict=True) if needed[0].name not in own)
            raise refuse_mix(found, odd)

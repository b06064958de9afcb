"""The outcome of a tuning, as a person reads it."""

import difflib
from pathlib import Path

from mirror_judge.answering.document import Block, Code, Paragraph, Table
from mirror_judge.answering.wording import counted
from mirror_judge.tuning import Outcome

FAVOURED = {
    ("length", 1): "longer answers",
    ("length", -1): "shorter answers",
    ("slot", 1): "the answer shown first",
    ("slot", -1): "the answer shown second",
}
NO_RUBRIC = {
    "no_lesson": "The teacher's rubrics were all empty, cut off or unchanged. Try another --teacher.",
    "no_better": "The search found no rubric that agrees with people more than yours. If the judge still errs, add "
    "comments to the labels, raise --max-calls or try another --teacher.",
}


def headline(outcome: Outcome, to: Path) -> str:
    favoured = " and ".join(
        text for (trait, way), text in FAVOURED.items() if outcome.figures[f"new_{trait}_bias"] == way
    )
    warning = f" But it now favours {favoured}, which may be all that it gained. Read it before you use it."
    return {
        "gain": f"The new rubric agrees with people more than yours. It is in {to}.",
        "kept": f"The new rubric beats yours, but was not shown to match the one in {to}, so that file is unchanged.",
        "unproven": f"No gain is shown, so {to} was not written.",
    }[outcome.result] + (warning if favoured else "")


def figures(outcome: Outcome) -> list[Block]:
    found = outcome.figures

    def row(name: str, stem: str, style: str = ".0%") -> list[str]:
        values = [found.get(f"{stem}_{whose}") for whose in ("before", "after", "of_people")]
        return [name, *("" if value is None else f"{value:{style}}" for value in values)]

    rows = [row("Agrees with people", "agreement"), row("Kappa", "kappa", ".2f")]
    rows += [row("Favours the longer (50% is even)", "length"), row("Favours the first shown", "slot")]
    low, gain, high = (100 * found[f"gain{end}"] for end in ("_low", "", "_high"))
    text = (
        f"On {counted(outcome.cases['last'], 'case')} that the search never saw, agreement changes by "
        f"{gain:+.1f} points "
        f"({100 * (outcome.level or 0):.4g}% interval {low:+.1f} to {high:+.1f})."
    )
    if low > 0 and not found["is_gain"]:
        text += " Giving the commoner answer more often would do as much, so that does not count."
    return [Paragraph(text), Table(["", "Before", "After", "People"], [one for one in rows if any(one[1:])])]


def blocks(outcome: Outcome, to: Path, next_step: list[Block]) -> list[Block]:
    sizes = outcome.cases
    work = (
        f"The search tried {counted(outcome.rubrics_tried, 'rubric')}, learning from {sizes['learning']} cases and "
        f"choosing by {sizes['choosing']}. This run made {counted(outcome.calls_made, 'call')}. The test cases have "
        f"been used {counted(outcome.looks, 'time')}, for {counted(outcome.rubrics_tested, 'new rubric')}."
    ) + " The interval is wider to allow for each." * (outcome.rubrics_tested > 1)
    if outcome.rubric_after is None:
        return [
            Paragraph(f"No gain, so {to} was not written.", "heading"),
            Paragraph(NO_RUBRIC[outcome.result]),
            Paragraph(work),
        ]
    changes = difflib.ndiff(outcome.rubric_before.strip().splitlines(), outcome.rubric_after.splitlines())
    found = [Paragraph(headline(outcome, to), "heading"), *figures(outcome), Paragraph("What changed:")]
    found += [Code(line) for line in changes if line[0] in "+-"]
    if outcome.result == "unproven":
        size = "a gain of this size" if outcome.figures["gain"] > 0.05 else "a gain of 5 points, if there is one"
        next_step = [Paragraph(f"Next: About {outcome.labels_needed:,} labels in all would show {size}.")]
    elif outcome.result == "kept":
        next_step = [Paragraph(f"Next: Give --to another name, or start from that one with --rubric {to}.")]
    return [*found, Paragraph(work), *next_step]

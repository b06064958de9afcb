"""Shows what init has found: a few rows as they would be read, the checks that they allow, and what is left to do."""

from pathlib import Path

from mirror_judge.answering.document import Block, Code, Paragraph, Table
from mirror_judge.building import settings
from mirror_judge.profiling.inputs import KINDS, Input
from mirror_judge.profiling.plan import Plan

SHOWN = ["experiment_id", "pair_id", "item_id", "presentation_order", "model_a", "model_b", "model", "criterion"]
SHOWN += ["judge_model_id", "rater_id", "judge_choice", "winner", "score", "human_choice", "human_score", "response_a"]
SHOWN += ["response"]
SHOWN_ROWS, CELL_WIDTH = 4, 24


def cell(value: object) -> str:
    text = "" if value is None else f"{value:g}" if isinstance(value, float) else str(value)
    return text if len(text) <= CELL_WIDTH else text[: CELL_WIDTH - 1] + "…"


def preview(found: Input) -> list[Block]:
    more = f" and {len(found.files) - 1} more" if found.files[1:] else ""
    harness = f", in the format {found.harness}" if isinstance(found.harness, str) else ""
    blocks: list[Block] = [Paragraph(f"{KINDS[found.name]}{harness}: {found.files[0]}{more}", "heading")]
    names = [name for name in SHOWN if any(row.get(name) is not None for row in found.rows)]
    rows = sorted([cell(row[name]) for name in names] for row in found.rows)[:SHOWN_ROWS]
    blocks.append(Table([name.replace("presentation_", "") for name in names], rows))
    remarks = list(found.draft.cautions) if found.draft else []
    if harness:
        remarks.append("The format sets the scale and the direction. If another tool wrote this, rename a column.")
    total, sampled = sum(one.total for one in found.layouts), sum(len(one.rows) for one in found.layouts)
    if sampled < total:
        remarks.append(f"The guesses rest on a sample of {sampled:,} of the {total:,} rows.")
    if unreadable := [row for row in found.rows if row["unreadable"]]:
        first = unreadable[0]
        remarks.append(
            f"Some values cannot be read, such as {cell(first['unreadable_value'])} in {first['unreadable']}."
        )
    if found.draft and (unused := [column.name for column in found.draft.free()]):
        remarks.append(f"Not read: {', '.join(unused[:20])}{' and more' * (len(unused) > 20)}.")
    return blocks + ([Paragraph(" ".join(remarks))] if remarks else [])


def checks(inputs: list[Input]) -> Table:
    rows = {found.name: found.rows for found in inputs}

    def seen(*columns: str, among: tuple[str, ...] = tuple(KINDS)) -> set[object]:
        return {row.get(column) for name in among for row in rows.get(name, []) for column in columns} - {None}

    judged, has_log = ("judge_log", "judge_score_log"), "judge_log" in rows
    models = seen("model_a", "model_b", among=("judge_log", "judge_pairs"))
    scored = seen("model", among=("judge_score_log",))
    possible = [
        ("Which model is better", has_log or len(scored) > 1, "verdicts, or the scores of two models"),
        ("Position bias", len(seen("presentation_order")) > 1, "verdicts in both orders"),
        ("Length bias", bool(seen("response_a", "length_a", "response", "length")), "the responses or their lengths"),
        ("Format bias", bool(seen("response_a", "format_a", "response", "format")), "the responses or their formats"),
        ("Self-preference", bool(seen("judge_model_id") and models | scored), "the names of the judge and the models"),
        ("Agreement with people", "judge_labels" in rows, "people's labels"),
        ("Agreement between judges", len(seen("judge_model_id", among=judged)) > 1, "a second judge"),
        ("Change over time", bool(seen("judged_at", "occurred_at", among=judged)), "the time of each call"),
        ("Leaderboard", has_log and len(models) > 2, "verdicts on three or more models"),
    ]
    return Table(
        ["Check", "Possible"], [[name, "yes" if is_met else f"no: it needs {need}"] for name, is_met, need in possible]
    )


def blocks(plan: Plan, written: Path) -> list[Block]:
    shown = [block for found in plan.inputs for block in preview(found)]
    shown += [Paragraph("What these files can show", "heading"), checks(plan.inputs)]
    shown += [Paragraph(caution) for caution in plan.cautions]
    if open_choices := plan.open_choices():
        shown.append(
            Paragraph(
                f"Wrote {written}. A guess at the following could invert the result, so the build stops until you "
                "have replaced each CHOOSE in it. The rows above assume the first answer."
            )
        )
        shown += [Paragraph(choice.question, "item") for choice in open_choices]
    else:
        shown.append(Paragraph(f"Wrote {written}."))
    is_read = written.resolve() == settings.FILE.resolve()
    then = "Check it, and then run:" if is_read else f"Check it, copy it to {settings.FILE} in this folder, and run:"
    return [*shown, Paragraph(then), Code("mirror-judge build")]

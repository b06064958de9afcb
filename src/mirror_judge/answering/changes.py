"""The cases of a suite that broke, and those that were fixed."""

from textwrap import shorten

from mirror_judge.answering.document import Block, Table
from mirror_judge.database import Row

TITLES = {"broke": "Now failing", "fixed": "Now passing", "fell": "Fell furthest"}
MOST_NAMES, MOST_ROWS, MOST_CHARACTERS = 5, 10, 160


def named(title: str, rows: list[Row]) -> str:
    more = rows[0]["items_with_change"] - MOST_NAMES
    return f"{title}: {', '.join(row['item_name'] for row in rows[:MOST_NAMES])}{f' and {more:,} more' * (more > 0)}."


def blocks(launch: Row, changes: list[Row]) -> list[Block]:
    own = [row for row in changes if row["launch_id"] == launch["launch_id"]]
    kinds = {change: [row for row in own if row["change"] == change] for change in TITLES}
    if kinds["broke"] or launch["verdict"] not in ("hold", "do_not_ship"):
        del kinds["fell"]
    kinds = {change: rows for change, rows in kinds.items() if rows}
    shown = [row for rows in kinds.values() for row in rows[:MOST_ROWS]]
    cells = {
        "Case": [row["item_name"] for row in shown],
        "Change": [TITLES[row["change"]] for row in shown],
        "On": [row["criteria"] * (row["criteria"] != "default") for row in shown],
        "Prompt": [shorten(row["prompt"] or "", MOST_CHARACTERS // 2, placeholder="…") for row in shown],
        "The judge's reason": [shorten(row["rationale"] or "", MOST_CHARACTERS, placeholder="…") for row in shown],
    }
    cells = {name: column for name, column in cells.items() if any(column)}
    if not cells:
        return []
    lines = [list(line) for line in zip(*cells.values(), strict=True)]
    if more := sum(rows[0]["items_with_change"] for rows in kinds.values()) - len(shown):
        lines.append([f"{more:,} more in judge_changed_items", *[""] * (len(cells) - 1)])
    has_reasons = any(row["rationale"] for row in shown)
    brief = " ".join(named(TITLES[change], rows) for change, rows in kinds.items())
    return [Table(list(cells), lines, None if has_reasons else brief)]

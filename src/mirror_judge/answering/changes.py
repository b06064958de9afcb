"""The cases of a suite that broke, and those that were fixed."""

from textwrap import shorten

from mirror_judge.answering.answers import Answers
from mirror_judge.answering.document import Block, Paragraph, Table
from mirror_judge.answering.wording import counted, paragraph
from mirror_judge.database import Row

TITLES = {"broke": "Now failing", "fell": "Fell furthest", "fixed": "Now passing"}
MOST_NAMES, MOST_ROWS, MOST_CHARACTERS, MOST_CRITERIA = 5, 10, 160, 3
PASS_MARK = Paragraph("A score passes or fails by its criterion's pass_threshold.")


def tally(comparison: Row) -> str:
    where = f' on "{comparison["criterion"]}"' * (comparison["criterion"] != "default")
    return f"{counted(comparison['wins_A'], 'item')} got worse{where}, and {comparison['wins_B']:,} got better."


def blocks(launch: Row, answers: Answers) -> list[Block]:
    own = [row for row in answers.changed_items if row["launch_id"] == launch["launch_id"]]
    is_held, is_graded = launch["verdict"] in ("hold", "do_not_ship"), any(row["is_graded"] for row in own)
    fallen = [row for row in answers.parts(launch)[1] if row["is_regression"] or row["is_likely_loss"]]
    if is_held and is_graded and fallen and launch["headline_code"] != "hold.broke":
        # It is the mean that fell, whatever crossed the pass mark.
        falls = sorted((row for row in own if row["change"] != "fixed"), key=lambda row: float(row["score_change"]))
        worst = list({row["item_id"]: row for row in falls}.values())[:MOST_ROWS]
        return paragraph(" ".join(map(tally, fallen[:MOST_CRITERIA]))) + cases(
            launch, [("Cases that fell most", worst, 0)]
        )
    kinds = {change: [row for row in own if row["change"] == change] for change in TITLES}
    if not is_held or (is_graded and kinds["broke"]):
        del kinds["fell"]
    titles = TITLES | ({} if is_graded else {"fell": "Failing more often"})
    found = cases(launch, [(titles[name], rows, rows[0]["items_with_change"]) for name, rows in kinds.items() if rows])
    return found + [PASS_MARK] * any(row["is_graded"] for row in kinds["broke"] + kinds["fixed"])


def cases(launch: Row, kinds: list[tuple[str, list[Row], int]]) -> list[Block]:
    """Each kind has a title, its first rows, and the count of all if that is to be said."""
    shown = [(title, row) for title, rows, _ in kinds for row in rows[:MOST_ROWS]]
    if not shown:
        return []
    cells = {
        "Case": [row["item_name"] for _, row in shown],
        "Change": [title for title, _ in shown],
        "Criterion": [row["criteria"] * (launch["criterion_count"] > 1) for _, row in shown],
        "Prompt": [shorten(row["prompt"] or "", MOST_CHARACTERS // 2, placeholder="…") for _, row in shown],
        "The judge's reason": [shorten(row["rationale"] or "", MOST_CHARACTERS, placeholder="…") for _, row in shown],
    }
    cells = {name: column for name, column in cells.items() if any(column)}
    lines = [list(line) for line in zip(*cells.values(), strict=True)]
    if (more := sum(count for *_, count in kinds) - len(shown)) > 0:
        lines.append([f"{more:,} more in judge_changed_items", *[""] * (len(cells) - 1)])
    brief = " ".join(
        f"{title}: {', '.join(row['item_name'] for row in rows[:MOST_NAMES])}"
        f"{f' and {count - MOST_NAMES:,} more' * (count > MOST_NAMES)}."
        for title, rows, count in kinds
    )
    return [Table(list(cells), lines, None if any(row["rationale"] for _, row in shown) else brief)]

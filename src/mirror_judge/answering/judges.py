"""How well the judges agree with people."""

from collections.abc import Callable

from mirror_judge.answering.document import Block, Paragraph
from mirror_judge.answering.wording import (
    CHECKS,
    Columns,
    counted,
    estimate,
    in_words,
    judge_name,
    listed,
    question,
    table,
)
from mirror_judge.database import Row

MOST_JUDGES = 10
KAPPA = Paragraph(
    "Kappa is agreement beyond luck: 1 is full agreement, and 0 is no better than chance. "
    "A judge fails on agreement if its kappa is clearly under the limit, which is 0.6 by default."
)


def share(name: str) -> Callable[[Row], str]:
    return lambda row: "" if row[name] is None else f"{row[name]:.0%}"


def on_pairs(rows: list[Row], agreement: list[Row]) -> list[Block]:
    best, name = rows[0], judge_name(rows[0], rows) or "The judge"
    title = (
        f"Of {len(rows)} judges and rubrics, {name} agrees with people best" if rows[1:] else f"{name} against people"
    )
    failed = in_words(best["failed_checks"], CHECKS)
    figures = f"It agrees on {best['agreement']:.0%} of {counted(best['compared_count'], 'labelled pair')}"
    figures += f" in {listed(best['experiments'])}" * (best["experiments"] != ["default"])
    figures += f", with a kappa of {best['kappa']:.2f}. "
    figures += f"It fails our checks of {failed}." if failed else "It fails none of our checks."
    labelled = {row["experiment_id"] for row in agreement if row["task"] == "pairwise" and row["kappa"] is not None}
    if left_out := sorted(labelled.difference(*(row["experiments"] for row in rows))):
        figures += f" The labels in {listed(left_out)} are left out, as too few of the judges saw them."
    columns: Columns = {
        "Judge": lambda row: judge_name(row, rows),
        "Agrees": share("agreement"),
        "Kappa": lambda row: f"{row['kappa']:.2f}",
        "Labels": lambda row: f"{row['compared_count']:,}",
        "Fails our checks of": lambda row: in_words(row["failed_checks"], CHECKS),
    }
    others = table(rows, columns, "judge_human_agreement", MOST_JUDGES) if rows[1:] else []
    return [Paragraph(f"{title}.", "heading"), Paragraph(figures), *others, KAPPA]


def on_scores(rows: list[Row]) -> list[Block]:
    columns: Columns = {
        "Judge": lambda row: judge_name(row, rows),
        "In": question,
        "Kappa on pass or fail": lambda row: estimate(row, "kappa", ".2f"),
        "Same grade": share("exact_agreement"),
        "Within one grade": share("within_one_agreement"),
        "Weighted kappa": lambda row: "" if row["weighted_kappa"] is None else f"{row['weighted_kappa']:.2f}",
        "Labels": lambda row: f"{row['compared_count']:,}",
    }
    heading = Paragraph("The judge against people", "heading")
    return [heading, *table(rows, columns, "judge_human_agreement"), KAPPA] if rows else []

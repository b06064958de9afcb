"""The answers in the order in which a person wants them."""

from collections.abc import Callable

from mirror_judge.answering import launches
from mirror_judge.answering.answers import Answers
from mirror_judge.answering.document import Block, Paragraph
from mirror_judge.answering.wording import MOST_ROWS, Columns, counted, estimate, question, table
from mirror_judge.database import Row

# Beside launches, a leaderboard shows only its top, so that all fits one screen.
MOST_BESIDE, MOST_NOTES = 3, 4


def leaderboard(rows: list[Row], most: int) -> list[Block]:
    def board(row: Row) -> tuple[object, ...]:
        return row["experiment_id"], row["criterion"], row["contract_id"], row["component"]

    if not rows:
        return []
    first, shown = rows[0], [row for row in rows if board(row) == board(rows[0])]
    columns: Columns = {
        "Rank": lambda row: row["rank"],
        "Could be": lambda row: row["rank"] and f"{row['rank_best']} to {row['rank_worst']}",
        "Model": lambda row: row["model"],
        "Rating": lambda row: estimate(row, "rating", ".0f"),
        "Style controlled": lambda row: row["style_controlled_rating"] and f"{row['style_controlled_rating']:.0f}",
        "People's rank": lambda row: row["human_rank"],
        "Pairs": lambda row: f"{row['scored_pairs']:,}" + ", provisional" * bool(row["provisional"]),
        "Doubts": lambda row: row["doubts"],
    }
    others = len({board(row) for row in rows}) - 1
    remarks = [
        first["failed_checks"] and f"The judge fails these checks: {first['failed_checks']}.",
        first["human_rank_correlation"] is not None
        and f"Its rank correlation with people is {first['human_rank_correlation']:.2f}.",
        any(row["has_misfit"] for row in shown)
        and "Some results fit no single order, as in a cycle: see judge_head_to_head.",
        others and f"judge_leaderboard has {counted(others, 'other board')}.",
    ]
    where = f"{question(first)}: " if question(first) else ""
    return [
        Paragraph(where + (first["headline"] or first["reason"]), "heading"),
        *table(shown, columns, "judge_leaderboard", most),
        *[Paragraph(" ".join(remark for remark in remarks if remark))] * any(remarks),
    ]


def judge_name(row: Row, rows: list[Row]) -> str:
    """Two rubrics under one version differ in their hash alone."""
    names = [row["judge_model_id"], row["rubric_version"]]
    alike = {one["contract_id"] for one in rows if [one["judge_model_id"], one["rubric_version"]] == names}
    return " ".join(n for n in names + [row["prompt_template_hash"][:6]] * (len(alike) > 1) if n != "unknown")


def scores(rows: list[Row], most: int) -> list[Block]:
    columns: Columns = {
        "Model": lambda row: row["model"],
        "In": question,
        "Judge": lambda row: judge_name(row, rows),
        "Mean": lambda row: estimate(row, "mean_raw_score", ".3g"),
        "Scale": lambda row: (
            f"{row['scale_low']:g} to {row['scale_high']:g}" + ", low is good" * row["lower_is_better"]
        ),
        "Pass": lambda row: "" if row["pass_rate"] is None else f"{row['pass_rate']:.0%}",
        "Items": lambda row: f"{row['scored_items']:,}",
    }
    if rows and most == MOST_BESIDE:
        return [Paragraph(f"judge_score_summary has {counted(len(rows), 'more mean')}, which met no other model.")]
    return [Paragraph("Scores", "heading"), *table(rows, columns, "judge_score_summary")] if rows else []


def agreement(rows: list[Row]) -> list[Block]:
    def share(name: str) -> Callable[[Row], str]:
        return lambda row: "" if row[name] is None else f"{row[name]:.0%}"

    columns: Columns = {
        "Judge": lambda row: judge_name(row, rows),
        "In": question,
        "Kappa on pass or fail": lambda row: estimate(row, "kappa", ".2f"),
        "Same grade": share("exact_agreement"),
        "Within one grade": share("within_one_agreement"),
        "Weighted kappa": lambda row: "" if row["weighted_kappa"] is None else f"{row['weighted_kappa']:.2f}",
        "Labels": lambda row: f"{row['compared_count']:,}",
    }
    note = Paragraph("A kappa of 1 is full agreement, and 0 is no better than chance.")
    heading = Paragraph("The judge against people", "heading")
    return [heading, *table(rows, columns, "judge_human_agreement"), note] if rows else []


def uncompared(answers: Answers) -> list[Row]:
    """The scores for which no comparison speaks."""
    compared = {
        (row["experiment_id"], row["criterion"], row[side])
        for row in answers.score_comparisons
        for side in ("model_a", "model_b")
    }
    return [row for row in answers.scores if (row["experiment_id"], row["criterion"], row["model"]) not in compared]


def notes(title: str, lines: list[str]) -> list[Block]:
    shown = lines[:MOST_NOTES] + ["There are more, which --verbose shows."] * (len(lines) > MOST_NOTES)
    return [Paragraph(title), *(Paragraph(line, "item") for line in shown)] if lines else []


def ranked_launches(among: list[Row]) -> str:
    ready = [f"{row['candidate_model']} over {row['incumbent_model']}" for row in among if row["is_ready_to_ship"]]
    named = ": " + "; ".join(ready[:3]) + f"; and {len(ready) - 3} more" * (len(ready) > 3) if ready else ""
    return f"{launches.tally(among)} among the ranked models{named}."


def blocks(answers: Answers) -> list[Block]:
    # A leaderboard speaks for its launches, unless they are a few candidates for one incumbent's place.
    ranked = {row["experiment_id"] for row in answers.leaderboard[:1]}
    among = [row for row in answers.launches if row["experiment_id"] in ranked]
    if len(among) <= launches.MOST_IN_FULL and len({row["incumbent_model"] for row in among}) == 1:
        among = []
    alone = [row for row in answers.launches if not among or row["experiment_id"] not in ranked]
    most = MOST_BESIDE if sum(row["experiment_id"] not in ranked for row in alone) > 2 else MOST_ROWS
    found = launches.blocks(alone, answers)
    found += [Paragraph(ranked_launches(among), "plain" if found else "heading")] if among else []
    found += leaderboard(answers.leaderboard, most)
    if ranked and ranked.isdisjoint(row["experiment_id"] for row in answers.launches):
        found.append(Paragraph("To ask whether to ship one of these, name the present one in judge_baseline_models."))
    found += scores(uncompared(answers), most)
    if len({row["experiment_id"] for row in answers.launches}) < 2:
        found += agreement([row for row in answers.agreement if row["task"] == "pointwise"])
    found = found or [Paragraph("There are no verdicts or scores to report on.", "heading")]
    failures = notes("A data test failed. Mend this before you use these figures:", answers.failures)
    ending = f"The result tables are in {answers.database}."
    ending += " They hold the demo, which is simulated." * answers.is_demo
    ending += f" Still queued: {counted(answers.queued_calls, 'call')}." * bool(answers.queued_calls)
    # No "Ship" may stand above the failure that puts it in doubt.
    found = failures + found if any(row["is_ready_to_ship"] for row in answers.launches) else found + failures
    return [*found, *notes("Warnings:", answers.warnings), Paragraph(ending)]

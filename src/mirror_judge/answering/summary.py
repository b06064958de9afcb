"""The answers in the order in which a person wants them."""

from mirror_judge.answering import judges, launches
from mirror_judge.answering.answers import Answers
from mirror_judge.answering.document import Block, Paragraph
from mirror_judge.answering.wording import (
    CHECKS,
    DOUBTS,
    MOST_ROWS,
    Columns,
    counted,
    estimate,
    in_words,
    judge_name,
    question,
    table,
)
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
        "Rank could be": lambda row: row["rank"] and f"{row['rank_best']} to {row['rank_worst']}",
        "Model": lambda row: row["model"],
        "Rating": lambda row: estimate(row, "rating", ".0f"),
        "Adjusted for style": lambda row: row["style_controlled_rating"] and f"{row['style_controlled_rating']:.0f}",
        "People's rank": lambda row: row["human_rank"],
        "Pairs": lambda row: f"{row['scored_pairs']:,}" + ", provisional" * bool(row["provisional"]),
        "In doubt by": lambda row: in_words(row["doubts"], DOUBTS),
    }
    others = len({board(row) for row in rows}) - 1
    remarks = [
        first["failed_checks"] and f"The judge fails our checks of {in_words(first['failed_checks'], CHECKS)}.",
        first["human_rank_correlation"] is not None
        and f"Its correlation with people's order is {first['human_rank_correlation']:.2f}, where 1 is the same order.",
        any(row["has_misfit"] for row in shown)
        and "Some results fit no single order, as when A beats B, B beats C and C beats A.",
        others and f"The table judge_leaderboard has {counted(others, 'other board')}.",
    ]
    where = f"{question(first)}: " if question(first) else ""
    return [
        Paragraph(where + (first["headline"] or first["reason"]), "heading"),
        *table(shown, columns, "judge_leaderboard", most),
        *[Paragraph(" ".join(remark for remark in remarks if remark))] * any(remarks),
    ]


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
        return [
            Paragraph(
                f"The table judge_score_summary has {counted(len(rows), 'mean score')} with nothing to compare to."
            )
        ]
    return [Paragraph("Scores", "heading"), *table(rows, columns, "judge_score_summary")] if rows else []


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
    return f"Of {len(among):,} meetings between ranked models, {len(ready):,} would pass as a launch{named}."


def blocks(answers: Answers) -> list[Block]:
    # A leaderboard speaks for its launches, unless they are a few candidates for one incumbent's place.
    ranked = {row["experiment_id"] for row in answers.leaderboard[:1]}
    among = [row for row in answers.launches if row["experiment_id"] in ranked]
    if len(among) <= launches.MOST_IN_FULL and len({row["incumbent_model"] for row in among}) == 1:
        among = []
    alone = [row for row in answers.launches if not among or row["experiment_id"] not in ranked]
    most = MOST_BESIDE if sum(row["experiment_id"] not in ranked for row in alone) > 2 else MOST_ROWS
    # Where no model is named and there are labels, the question is about the judge.
    is_study = answers.judges and all(row["candidate_model"] == "unknown" for row in answers.launches)
    found = judges.on_pairs(answers.judges) if is_study and answers.launches else []
    found += launches.blocks(alone, answers)
    found += [Paragraph(ranked_launches(among), "plain" if found else "heading")] if among else []
    found += leaderboard(answers.leaderboard, most)
    if ranked and ranked.isdisjoint(row["experiment_id"] for row in answers.launches):
        found.append(
            Paragraph("To ask whether to ship one of these, add judge_baseline_models: [ITS_NAME] for the present one.")
        )
    found += scores(uncompared(answers), most)
    if len({row["experiment_id"] for row in answers.launches}) < 2:
        found += judges.on_scores([row for row in answers.agreement if row["task"] == "pointwise"])
    found = found or [Paragraph("There are no verdicts or scores to report on.", "heading")]
    failures = notes("A data test failed. Fix this before you use these figures:", answers.failures)
    ending = f"The result tables are in {answers.database}."
    ending += " They hold the demo, which is simulated." * answers.is_demo
    ending += f" Still queued: {counted(answers.queued_calls, 'call')}." * bool(answers.queued_calls)
    return [*found, *failures, *notes("Warnings:", answers.warnings), Paragraph(ending)]

"""The answers in the order in which a person wants them."""

from collections import defaultdict

from mirror_judge.answering import judges, launches
from mirror_judge.answering.answers import Answers, without_baseline
from mirror_judge.answering.document import Block, Paragraph
from mirror_judge.answering.wording import (
    CHECKS,
    DEMO,
    DOUBTS,
    Columns,
    alert_kind,
    command,
    counted,
    ending,
    estimate,
    in_words,
    judge_name,
    listed,
    paragraph,
    question,
    series_name,
    table,
)
from mirror_judge.database import Row

# Beside this many launches, a leaderboard shows only its headline, so that all fits one screen.
MOST_BESIDE, MOST_NOTES = 3, 4
# The gates that say that the two models' scores cannot be compared as they stand.
UNLIKE = {"coverage", "criteria", "same_test", "direction"}
NAME_BASELINE = "Say which model you run today: add judge_baseline_models: [ITS_NAME] to your settings."


def leaderboard(rows: list[Row], is_brief: bool) -> list[Block]:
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
        "At equal style": lambda row: row["style_controlled_rating"] and f"{row['style_controlled_rating']:.0f}",
        "People's rank": lambda row: row["human_rank"],
        "Pairs": lambda row: f"{row['scored_pairs']:,}" + ", provisional" * bool(row["provisional"]),
        "In doubt for": lambda row: in_words(row["doubts"], DOUBTS),
    }
    others = len({board(row) for row in rows}) - 1
    failed = first["failed_checks"] and f"The judge fails our checks of {in_words(first['failed_checks'], CHECKS)}."
    remarks = [
        "The average rating is 1000.",
        any(row["style_controlled_rating"] for row in shown) and "Style is the length and format of the responses.",
        failed,
        first["human_rank_correlation"] is not None
        and f"The correlation of this order with people's is {first['human_rank_correlation']:.2f}, out of 1.",
        any(row["has_misfit"] for row in shown)
        and "Some results fit no single order, as when A beats B, B beats C and C beats A.",
        others and f"The table judge_leaderboard has {counted(others, 'other board')}.",
    ]
    where = f"{question(first)}: " if question(first) else ""
    heading = Paragraph(where + (first["headline"] or first["reason"]), "heading")
    if is_brief:
        return [heading, *[Paragraph(failed, "detail")] * bool(failed)]
    return [
        heading,
        *table(shown, columns, "judge_leaderboard"),
        Paragraph(" ".join(remark for remark in remarks if remark)),
    ]


def score_table(rows: list[Row]) -> list[Block]:
    columns: Columns = {
        "Model": lambda row: row["model"],
        "In": question,
        "Judge": lambda row: judge_name(row, rows),
        "Mean": lambda row: estimate(row, "mean_raw_score", ".3g"),
        "Scale": lambda row: (
            f"{row['scale_low']:g} to {row['scale_high']:g}" + ", lower is better" * row["lower_is_better"]
        ),
        "Pass rate": lambda row: "" if row["pass_rate"] is None else f"{row['pass_rate']:.1%}",
        "Items": lambda row: f"{row['scored_items']:,}",
    }
    return table(rows, columns, "judge_score_summary")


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


def ranked_launches(among: list[Row], baselines: list[str]) -> str:
    """Only the launches against the present model. The others run whichever way the log had them."""
    if len({row["incumbent_model"] for row in among}) > 1:
        among = [row for row in among if row["incumbent_model"] in baselines]
    if not among:
        return f"Next: {NAME_BASELINE} Each model that met it is then tested against it."
    ready = [f"{row['candidate_model']} over {row['incumbent_model']}" for row in among if row["is_ready_to_ship"]]
    count = f"{len(ready):,} of these {len(among):,} are ready to ship" + f": {listed(ready)}" * bool(ready)
    present = listed(sorted({row["incumbent_model"] for row in among}))
    return f"Each model that met {present} was tested as a launch. {count}."


def unnamed_baseline(guessed: list[Row], answers: Answers) -> list[Block]:
    """Nothing says which model is the new one, so nothing is said of a change."""
    experiments = {row["experiment_id"] for row in guessed}
    where = f"{listed(sorted(experiments))}: " * (experiments != {"default"})
    if not all(row["is_ready_to_ship"] for row in guessed):
        title = "Cannot tell what to ship: no baseline is named."
    else:
        title = "No baseline is named, but no difference between the models was found."
    unlike = [row for row in guessed if UNLIKE & set((row["blocking_gates"] or "").split(", "))]
    return [
        Paragraph(where + title, "heading"),
        *score_table([row for row in answers.scores if row["experiment_id"] in experiments]),
        *paragraph(" ".join(f"Also: {row['reason']} {row['next_step']}" for row in unlike[:1])),
        Paragraph(f"Next: {NAME_BASELINE}"),
    ]


def alerts(answers: Answers) -> list[Block]:
    if not (found := answers.open_alerts):
        return []
    kinds = defaultdict(list)
    for alert in found:
        kinds[series_name(alert)].append(alert_kind(alert))
    what = listed([f"{name} ({', '.join(dict.fromkeys(own))})" for name, own in kinds.items()])
    figures = f" {found[0]['message']}" * (len(found) == 1)
    # Only monitor reads the clock, so it may find one more.
    more = "For more" + ", and to check that the log has not stopped" * (not answers.is_demo)
    text = f"{counted(len(found), 'open alert')}: {what}.{figures} {more}, run:"
    return [Paragraph(text), command("monitor", answers.database)]


def results(answers: Answers) -> list[Block]:
    guessed = without_baseline(answers.launches, answers.score_comparisons)
    guessed_ids = {row["launch_id"] for row in guessed}
    named = [row for row in answers.launches if row["launch_id"] not in guessed_ids]
    # A leaderboard speaks for its launches, unless they are a few candidates for one incumbent's place.
    ranked = {row["experiment_id"] for row in answers.leaderboard[:1]}
    among = [row for row in named if row["experiment_id"] in ranked]
    if len(among) <= launches.MOST_IN_FULL and len({row["incumbent_model"] for row in among}) == 1:
        among = []
    alone = [row for row in named if not among or row["experiment_id"] not in ranked]
    is_crowded = sum(row["experiment_id"] not in ranked for row in alone) >= MOST_BESIDE
    # Where no model is named and there are labels, the question is about the judge.
    is_study = answers.judges and all(row["candidate_model"] == "unknown" for row in answers.launches)
    found = judges.on_pairs(answers.judges, answers.agreement) if is_study and answers.launches else []
    found += unnamed_baseline(guessed, answers) if guessed else []
    found += launches.blocks(alone, answers) + leaderboard(answers.leaderboard, is_crowded)
    if among and (not is_crowded or any(row["is_ready_to_ship"] for row in among)):
        found.append(Paragraph(ranked_launches(among, answers.baseline_models)))
    if ranked and ranked.isdisjoint(row["experiment_id"] for row in answers.launches):
        found.append(
            Paragraph("To ask whether to ship one of these, add judge_baseline_models: [ITS_NAME] for the present one.")
        )
    if not is_crowded and (others := uncompared(answers)):
        found += [Paragraph("Scores", "heading"), *score_table(others)]
    if len({row["experiment_id"] for row in answers.launches}) < 2:
        found += judges.on_scores([row for row in answers.agreement if row["task"] == "pointwise"])
    return found


def blocks(answers: Answers, explains_exit: bool = False) -> list[Block]:
    found = results(answers)
    if not found and not answers.failures:
        found = [Paragraph("There are no verdicts or scores to report on.", "heading")]
    found = found + alerts(answers) if answers.launches else alerts(answers) + found
    found += notes("A data test failed. Fix this before you use any figure:", answers.failures)
    found += notes("Warnings:", answers.warnings)
    is_mixed = len({row["is_ready_to_ship"] for row in answers.launches}) > 1
    is_mixed = is_mixed and len(without_baseline(answers.launches, answers.score_comparisons)) < len(answers.launches)
    code = f"The exit code is {answers.exit_code()}, as not every launch is ready." * (explains_exit and is_mixed)
    due = answers.queued_calls + answers.unscored_items
    queued = f"Judge calls to make or repeat: {due:,}." * bool(due)
    return [*[DEMO] * answers.is_demo, *found, *ending(answers.database, code, queued)]

"""The answers in the order in which a person wants them."""

from collections.abc import Callable

from mirror_judge.answering.answers import Answers
from mirror_judge.answering.document import Block, Paragraph, Table
from mirror_judge.database import Row

MOST_ROWS, MOST_NOTES = 20, 4
Columns = dict[str, Callable[[Row], object]]


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def estimate(row: Row, name: str, style: str) -> str:
    if row[name] is None:
        return "none"
    interval = "" if row[f"{name}_low"] is None else f" ({row[f'{name}_low']:{style}} to {row[f'{name}_high']:{style}})"
    return f"{row[name]:{style}}{interval}"


def table(rows: list[Row], columns: Columns, mart: str) -> list[Block]:
    """A column with nothing to say is left out."""
    cells = {name: [str(cell(row) or "") for row in rows[:MOST_ROWS]] for name, cell in columns.items()}
    cells = {name: column for name, column in cells.items() if set(column) - {"", "default", "unknown"}}
    blocks: list[Block] = [Table(list(cells), [list(line) for line in zip(*cells.values(), strict=True)])]
    return blocks + [Paragraph(f"{len(rows) - MOST_ROWS} more in {mart}.")] * (len(rows) > MOST_ROWS)


def paragraph(text: str | None) -> list[Block]:
    return [Paragraph(text)] if text else []


def named(model: str, side: str) -> str:
    return side if model == "unknown" else model


def question(row: Row) -> str:
    return ", ".join(name for name in (row["experiment_id"], row["criterion"]) if name != "default")


def word(row: Row) -> str:
    if row["is_ready_to_ship"]:
        return "Ship"
    if row["is_candidate_worse"]:
        return "Do not ship"
    words = {"insufficient_data": "No decision", "equivalent": "Equivalent", "inconclusive": "No clear winner"}
    return words.get(row["decision"], f"Hold: {row['blocking_gates']}")


def one_decision(row: Row) -> list[Block]:
    held = [gate for gate in row["gates"] if gate["status"] in ("block", "waived") and gate["gate"] != "better"]
    unknown = ", ".join(gate["gate"] for gate in row["gates"] if gate["status"] == "unknown")
    caveats = [gate["caveat"] for gate in row["gates"] if gate["caveat"]]
    caveats += [f"Could not be checked: {unknown}."] * bool(unknown)
    where = "" if row["experiment_id"] == "default" else f"{row['experiment_id']}: "
    blocks: list[Block] = [Paragraph(where + row["headline"], "heading"), *paragraph(row["figures"])]
    blocks += [Paragraph("Gates:")] * bool(held)
    for gate in held:
        remedy = "" if gate["remedy"] == row["next_step"] or gate["status"] == "waived" else f" {gate['remedy']}"
        verb = "blocks" if gate["status"] == "block" else "is waived"
        blocks.append(Paragraph(f"{gate['gate']} {verb}. {gate['evidence']}{remedy}", "item"))
    blocks.append(Paragraph(f"Next: {row['next_step']}"))
    return blocks + [Paragraph(f"Caveats: {' '.join(caveats)}")] * bool(caveats)


def decisions(rows: list[Row]) -> list[Block]:
    if len(rows) < 2:
        return [block for row in rows for block in one_decision(row)]
    ready = sum(row["is_ready_to_ship"] for row in rows)
    columns: Columns = {
        "Candidate": lambda row: named(row["candidate_model"], "model B"),
        "Against": lambda row: named(row["incumbent_model"], "model A"),
        "In": question,
        "Win rate": lambda row: estimate(row, "winrate", ".1%"),
        "Pairs": lambda row: f"{row['scored_pairs']:,}",
        "Decision": word,
    }
    heading = Paragraph(f"Ready to ship: {ready} of {len(rows):,} comparisons", "heading")
    return [heading, *table(rows, columns, "judge_decisions"), *one_decision(rows[0])]


def leaderboard(rows: list[Row]) -> list[Block]:
    def board(row: Row) -> tuple[object, ...]:
        return row["experiment_id"], row["criterion"], row["contract_id"], row["component"]

    if not rows:
        return []
    first, shown = rows[0], [row for row in rows if board(row) == board(rows[0])]
    rivals = sum(row["rank_best"] == 1 for row in shown) - 1
    heading = f"{first['model']} is first of {len(shown)}" + (
        f", and {counted(rivals, 'other')} could be." if rivals else "."
    )
    columns: Columns = {
        "Rank": lambda row: row["rank"],
        "Could be": lambda row: row["rank"] and f"{row['rank_best']} to {row['rank_worst']}",
        "Model": lambda row: row["model"],
        "Rating": lambda row: estimate(row, "rating", ".0f"),
        "Style controlled": lambda row: row["style_controlled_rating"] and f"{row['style_controlled_rating']:.0f}",
        "People's rank": lambda row: row["human_rank"],
        "Pairs": lambda row: f"{row['scored_pairs']:,}",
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
        Paragraph(where + (heading if first["rank"] else first["reason"]), "heading"),
        *table(shown, columns, "judge_leaderboard"),
        *[Paragraph(" ".join(remark for remark in remarks if remark))] * any(remarks),
    ]


def score_word(row: Row) -> str:
    if row["is_regression"] and row["has_baseline"]:
        return "Regression" if row["is_firm_regression"] else "Regression, or chance"
    words = {"B_better": "Better", "A_better": "Worse", "equivalent": "Equivalent", "insufficient_data": "No decision"}
    return words.get(row["decision"], "No clear difference")


def score_comparisons(rows: list[Row]) -> list[Block]:
    if not rows:
        return []
    first = rows[0]
    has_judges = len({(question(row), row["model_a"], row["model_b"]) for row in rows}) < len(rows)
    where = "" if first["experiment_id"] == "default" else f"{first['experiment_id']}: "
    report = [
        Paragraph(where + first["headline"], "heading"),
        *paragraph(first["figures"]),
    ]
    columns: Columns = {
        "Model": lambda row: row["model_b"],
        "Against": lambda row: row["model_a"],
        "In": question,
        "Judge": lambda row: has_judges and row["judge_model_id"],
        "Difference": lambda row: estimate(row, "raw_difference", "+.3f"),
        "Items": lambda row: f"{row['shared_items']:,}",
        "Decision": score_word,
    }
    return [*report, *(table(rows, columns, "judge_score_comparisons") if rows[1:] else [])]


def scores(rows: list[Row]) -> list[Block]:
    columns: Columns = {
        "Model": lambda row: row["model"],
        "In": question,
        "Judge": lambda row: " ".join(n for n in (row["judge_model_id"], row["rubric_version"]) if n != "unknown"),
        "Mean": lambda row: estimate(row, "mean_raw_score", ".3g"),
        "Scale": lambda row: (
            f"{row['scale_low']:g} to {row['scale_high']:g}" + ", low is good" * row["lower_is_better"]
        ),
        "Pass": lambda row: "" if row["pass_rate"] is None else f"{row['pass_rate']:.0%}",
        "Items": lambda row: f"{row['scored_items']:,}",
    }
    return [Paragraph("Scores", "heading"), *table(rows, columns, "judge_score_summary")] if rows else []


def uncompared(answers: Answers) -> list[Row]:
    """The scores for which no comparison speaks."""
    compared = {
        (row["experiment_id"], row["criterion"], row[side])
        for row in answers.score_comparisons
        for side in ("model_a", "model_b")
        if row["shared_items"]
    }
    return [row for row in answers.scores if (row["experiment_id"], row["criterion"], row["model"]) not in compared]


def notes(title: str, lines: list[str]) -> list[Block]:
    shown = lines[:MOST_NOTES] + ["There are more, which --verbose shows."] * (len(lines) > MOST_NOTES)
    return [Paragraph(title), *(Paragraph(line, "item") for line in shown)] if lines else []


def blocks(answers: Answers) -> list[Block]:
    # A leaderboard speaks for its comparisons.
    ranked = {(row["experiment_id"], row["criterion"]) for row in answers.leaderboard[:1]}
    among = [row for row in answers.decisions if (row["experiment_id"], row["criterion"]) in ranked]
    found = decisions([row for row in answers.decisions if (row["experiment_id"], row["criterion"]) not in ranked])
    found += leaderboard(answers.leaderboard)
    if among:
        ready = [f"{row['candidate_model']} over {row['incumbent_model']}" for row in among if row["is_ready_to_ship"]]
        named = ": " + "; ".join(ready[:3]) + f"; and {len(ready) - 3} more" * (len(ready) > 3) if ready else ""
        found.append(
            Paragraph(f"Ready to ship, {len(ready)} of its {len(among):,} comparisons in judge_decisions{named}.")
        )
    found += score_comparisons(answers.score_comparisons)
    found += scores(uncompared(answers))
    ending = f"The marts are in {answers.database}."
    ending += " They hold the demo, which is simulated." * answers.is_demo
    ending += f" Still queued: {counted(answers.queued_calls, 'call')}." * bool(answers.queued_calls)
    return [
        *(found or [Paragraph("There are no verdicts or scores to report on.", "heading")]),
        *notes("A data test failed. Mend this before you use these figures:", answers.failures),
        *notes("Warnings:", answers.warnings),
        Paragraph(ending),
    ]

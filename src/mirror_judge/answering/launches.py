"""The launches, as a person reads them: a headline, its reason and one next step."""

from mirror_judge.answering import changes
from mirror_judge.answering.answers import Answers
from mirror_judge.answering.document import Block, Paragraph
from mirror_judge.answering.wording import (
    VERDICTS,
    Columns,
    estimate,
    named,
    paragraph,
    question,
    score_word,
    table,
    word,
)
from mirror_judge.database import Row

MOST_IN_FULL = 6


def headline(launch: Row) -> str:
    return f"{question(launch)}: {launch['headline']}" if question(launch) else str(launch["headline"])


def reason(launch: Row) -> str | None:
    """A group that holds the launch is a finding too, and is said once."""
    return None if launch["reason"] in (launch["findings"] or "") else str(launch["reason"])


def step(launch: Row) -> str | None:
    return None if launch["is_ready_to_ship"] or not launch["next_step"] else f"Next: {launch['next_step']}"


def reason_and_step(launch: Row) -> list[str]:
    texts = [
        launch["findings"],
        reason(launch),
        launch["costs"],
        step(launch),
    ]
    return [text for text in texts if text]


def parts(launch: Row, answers: Answers) -> tuple[list[Row], list[Row]]:
    """Its decisions, and its comparisons of scores."""

    def own(rows: list[Row], *models: str) -> list[Row]:
        keys = [launch[name] for name in ("experiment_id", "incumbent_model", "candidate_model")]
        return [row for row in rows if [row[name] for name in ("experiment_id", *models)] == keys]

    return own(answers.decisions, "incumbent_model", "candidate_model"), own(
        answers.score_comparisons, "model_a", "model_b"
    )


def criteria(decisions: list[Row], comparisons: list[Row]) -> list[Block]:
    of_pairs: Columns = {
        "Criterion": lambda row: row["criterion"],
        "Win rate": lambda row: estimate(row, "winrate", ".1%"),
        "Pairs": lambda row: f"{row['scored_pairs']:,}",
        "By itself": lambda row: word(row, is_part=True),
    }
    has_judges = len({row["criterion"] for row in comparisons}) < len(comparisons)
    of_scores: Columns = {
        "Criterion": lambda row: row["criterion"],
        "Judge": lambda row: has_judges and f"{row['judge_model_id']} {named(row['rubric_version'], '')}".strip(),
        "Difference": lambda row: estimate(row, "raw_difference", "+.3f"),
        "Items": lambda row: f"{row['shared_items']:,}",
        "By itself": score_word,
    }
    return (table(decisions, of_pairs, "judge_decisions") if decisions else []) + (
        table(comparisons, of_scores, "judge_score_comparisons") if comparisons else []
    )


def in_full(launch: Row, answers: Answers) -> list[Block]:
    decisions, comparisons = parts(launch, answers)
    figures = decisions[0]["figures"] if len(decisions) == 1 and not comparisons else None
    # Where the goal itself decides, the figures give the reason at greater length.
    is_plain = figures and not (decisions[0]["lack"] or launch["waived_gates"] or launch["objections"])
    is_plain = is_plain and launch["blocking_gates"] in (None, "better")
    blocks: list[Block] = [Paragraph(headline(launch), "heading")]
    blocks += paragraph(launch["findings"] and f"Look first: {launch['findings']}")
    blocks += paragraph(None if is_plain else reason(launch))
    blocks += paragraph(launch["objections"] and f"Also: {launch['objections']}")
    blocks += criteria(decisions, comparisons) if (decisions + comparisons)[1:] else paragraph(figures)
    blocks += changes.blocks(launch, answers.changed_items) + paragraph(launch["costs"])
    blocks += paragraph(step(launch))
    return blocks + paragraph(launch["caveats"] and f"Keep in mind: {launch['caveats']}")


def tally(launches: list[Row]) -> str:
    return f"Ready to ship: {sum(row['is_ready_to_ship'] for row in launches)} of {len(launches):,} launches"


def blocks(launches: list[Row], answers: Answers) -> list[Block]:
    if len(launches) < 2:
        return [block for launch in launches for block in in_full(launch, answers)]
    found: list[Block] = [Paragraph(tally(launches), "heading")]
    if len(launches) <= MOST_IN_FULL:
        return found + [Paragraph(" ".join([headline(row), *reason_and_step(row)]), "item") for row in launches]

    def rate(launch: Row) -> str:
        decisions = parts(launch, answers)[0]
        return estimate(decisions[0], "winrate", ".1%") if len(decisions) == 1 else ""

    columns: Columns = {
        "Candidate": lambda row: named(row["candidate_model"], "model B"),
        "Against": lambda row: named(row["incumbent_model"], "model A"),
        "In": question,
        "Win rate": rate,
        "Verdict": lambda row: VERDICTS[row["verdict"]],
        "Why not": lambda row: row["obstacle"],
    }
    return found + table(launches, columns, "judge_launches") + in_full(launches[0], answers)

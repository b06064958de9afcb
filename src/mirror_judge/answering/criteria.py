"""A launch's criteria, side by side."""

from mirror_judge.answering.answers import Answers
from mirror_judge.answering.document import Block
from mirror_judge.answering.wording import Columns, estimate, named, paragraph, score_word, table, word
from mirror_judge.database import Row

RANGES = "Each range is for new cases like these, so it can include 0 even where the drop on these cases is clear."


def on_pairs(decisions: list[Row]) -> list[Block]:
    columns: Columns = {
        "Criterion": lambda row: row["criterion"],
        "Win rate (a tie is half)": lambda row: estimate(row, "winrate", ".1%"),
        "Pairs": lambda row: f"{row['scored_pairs']:,}",
        "Result": lambda row: word(row, is_part=True),
    }
    return table(decisions, columns, "judge_decisions")


def on_scores(comparisons: list[Row], scores: list[Row]) -> list[Block]:
    scales = {row["criterion"]: (row["scale_low"], row["scale_high"], row["lower_is_better"]) for row in scores}

    def scale(row: Row) -> str:
        low, high, is_lower_better = scales[row["criterion"]]
        return f"{low:g} to {high:g}{', lower is better' * is_lower_better}"

    def means(row: Row) -> str:
        low, high, is_lower_better = scales[row["criterion"]]
        shares = [row[f"mean_score_{side}"] for side in "AB"]
        own = [low + (high - low) * (1 - share if is_lower_better else share) for share in shares if share is not None]
        return " to ".join(f"{mean:.3f}" for mean in own)

    has_judges = len({row["criterion"] for row in comparisons}) < len(comparisons)
    columns: Columns = {
        "Criterion": lambda row: row["criterion"],
        "Judge": lambda row: has_judges and f"{row['judge_model_id']} {named(row['rubric_version'], '')}".strip(),
        "Scale": scale,
        "Mean went from": means,
        "Difference": lambda row: estimate(row, "raw_difference", "+.3f"),
        "Items": lambda row: f"{row['shared_items']:,}",
        "Result": score_word,
    }
    is_puzzling = any(row["is_likely_loss"] and not row["is_regression"] for row in comparisons)
    return table(comparisons, columns, "judge_score_comparisons") + paragraph(RANGES * is_puzzling)


def criteria(launch: Row, answers: Answers) -> list[Block]:
    decisions, comparisons = answers.parts(launch)
    return (on_pairs(decisions) if decisions else []) + (on_scores(comparisons, answers.scores) if comparisons else [])

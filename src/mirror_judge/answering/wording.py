"""Rows of the marts as words and tables."""

import re
import shlex
from collections.abc import Callable
from pathlib import Path

from mirror_judge.answering.document import Block, Code, Paragraph, Table
from mirror_judge.database import Row, default_path

MOST_ROWS, MOST_NAMES = 20, 3
DEMO = Paragraph("This is the demo. Its data is simulated.")
VERDICTS = {"ship": "Ship", "hold": "Hold", "do_not_ship": "Do not ship", "cannot_tell": "Cannot tell"}
CHECKS = {
    "position": "position bias",
    "verbosity": "length bias",
    "format": "format bias",
    "self_preference": "bias for its own family",
    "drift": "drift between versions",
    "human_agreement": "agreement with people",
    "contract": "version and last check",
    "judge_health": "failed calls",
}
DOUBTS = {
    "style": "length or format",
    "family": "the judge's family",
    "responses": "broken responses",
    "missing_pairs": "missing calls",
    "audit": "a fault of the judge",
    "people": "people disagree",
    "other_judges": "another judge disagrees",
    "recent": "it has since fallen",
    "head_to_head": "it loses to a lower model",
}
Columns = dict[str, Callable[[Row], object]]


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(names: list[str]) -> str:
    more = len(names) - MOST_NAMES
    return ", ".join(names[:MOST_NAMES]) + f" and {more:,} more" * (more > 0)


def command(name: str, database: str, *more: str) -> Code:
    """A command on this database, to be run as it stands."""
    is_default = Path(database).resolve() == default_path().expanduser().resolve()
    return Code(shlex.join(["mirror-judge", name, *["--db", database] * (not is_default), *more]))


def labelling(database: str, has_texts: bool, do_trials_differ: bool = False) -> list[Block]:
    source = "a run with one trial for each case" if do_trials_differ else "inputs that hold the responses"
    why = "One label cannot stand for trials that gave different responses. " * do_trials_differ
    first = f"{why}To check the judge yourself, build with --keep-text from {source}, and then"
    step = Paragraph(f"{'To check the judge yourself,' if has_texts else first} run:", "item")
    return [step, command("label", database, "--to", "labels.csv", "--rater", "YOUR_NAME")]


def ending(database: str, *more: str) -> list[Block]:
    texts = [*more, f"Settings go in mirror_judge.yml. To browse the results in {Path(database).name}, run:"]
    return [Paragraph(" ".join(filter(None, texts))), command("dashboard", database)]


def sentences(text: str | None) -> list[str]:
    return re.split(r"(?<=\.) ", text) if text else []


def in_words(codes: str | None, words: dict[str, str]) -> str:
    return ", ".join(words.get(code, code) for code in (codes or "").split(", "))


def estimate(row: Row, name: str, style: str) -> str:
    if row[name] is None:
        return "none"
    interval = "" if row[f"{name}_low"] is None else f" ({row[f'{name}_low']:{style}} to {row[f'{name}_high']:{style}})"
    return f"{row[name]:{style}}{interval}"


def table(rows: list[Row], columns: Columns, mart: str, most: int = MOST_ROWS) -> list[Block]:
    """A column with nothing to say is left out."""
    cells = {name: [str(cell(row) or "") for row in rows[:most]] for name, cell in columns.items()}
    cells = {name: column for name, column in cells.items() if set(column) - {"", "default", "unknown"}}
    blocks: list[Block] = [Table(list(cells), [list(line) for line in zip(*cells.values(), strict=True)])]
    return blocks + [Paragraph(f"The table {mart} has {counted(len(rows) - most, 'more row')}.")] * (len(rows) > most)


def paragraph(text: str | None) -> list[Block]:
    return [Paragraph(text)] if text else []


def named(model: str, side: str) -> str:
    return side if model == "unknown" else model


def question(row: Row) -> str:
    return ", ".join(name for name in (row["experiment_id"], row.get("criterion")) if name and name != "default")


def series_name(row: Row) -> str:
    where = f' on "{row["criterion"]}"' * (row["criterion"] != "default")
    where += f" in {row['experiment_id']}" * (row["experiment_id"] != "default")
    return f"{named(row['model'], 'Your model')}{where}"


def alert_kind(alert: Row) -> str:
    where = f" where {alert['segment_by']} = {alert['segment']}" if alert["segment"] else ""
    return str(alert["kind"]).replace("_", " ").replace("winrate", "win rate") + where


def alert_title(alert: Row) -> str:
    """The messages of the other kinds give their day."""
    since = f" since {alert['first_day']}" * (alert["kind"] in ("judge_drift", "judge_changed"))
    return f"{series_name(alert)}: {alert_kind(alert)}{since}"


def word(row: Row, is_part: bool = False) -> str:
    """One criterion's decision. As a part of a launch, it does not say whether to ship."""
    if is_part and row["winning_model"] is not None:
        return "Behind" if row["is_candidate_worse"] else "Ahead"
    if row["is_ready_to_ship"] and not is_part:
        return "Ship"
    if row["is_candidate_worse"]:
        return "Do not ship"
    words = {"insufficient_data": "No decision", "equivalent": "Equivalent", "inconclusive": "No clear winner"}
    return words.get(row["decision"], "Hold")


def score_word(row: Row) -> str:
    if row["is_regression"] and row["has_baseline"] and not row["is_part"]:
        return "Regression" if row["is_firm_regression"] else "Regression, or chance"
    words = {"B_better": "Better", "A_better": "Worse", "equivalent": "Equivalent"}
    unclear = "No clear difference" if row["lack"] in (None, "few_prompts") else "No decision"
    unclear = "Probably worse" if row["is_likely_loss"] else unclear
    found = "Worse" if row["is_regression"] else words.get(row["decision"], unclear)
    return str(found + ", as part of the total" * row["is_part"])


def judge_name(row: Row, rows: list[Row]) -> str:
    """Two rubrics under one version differ in their hash alone."""
    names = [row["judge_model_id"], row["rubric_version"]]
    alike = {one["prompt_template_hash"] for one in rows if [one["judge_model_id"], one["rubric_version"]] == names}
    length = 6 if len({prompt[:6] for prompt in alike}) == len(alike) else None
    details = [f"rubric {names[1]}"] * (names[1] != "unknown")
    details += [f"prompt {row['prompt_template_hash'][:length]}"] * (len(alike) > 1)
    return f"{named(names[0], '')} {'(' + ', '.join(details) + ')' if details else ''}".strip()

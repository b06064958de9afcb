"""The files that the guides read. A script makes every response, score and label, the same on each run."""

import csv
import io
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import product
from pathlib import Path
from random import Random

from mirror_judge.practice import models
from mirror_judge.project import ROOT, MirrorJudgeError

Row = dict[str, object]
JUDGE = {"judge_model_id": "simulated-judge", "rubric_version": "v1", "prompt_template_hash": "a1b2c3d4"}
QUESTIONS = ["Where is order {}?", "Can I return order {}?", "Why was order {} charged twice?"]


def prompts(count: int) -> list[str]:
    return [QUESTIONS[n % len(QUESTIONS)].format(1000 + n) for n in range(count)]


def score(rng: Random, mean: float, deviation: float) -> float:
    return round(min(1, max(0, rng.gauss(mean, deviation))), 2)


def judgments() -> Iterator[Row]:
    """The demo's first experiment, with each pair's columns on its calls."""

    def seed(name: str) -> list[dict[str, str]]:
        lines = (ROOT / "seeds" / f"judge_demo_{name}.csv").read_text(encoding="utf-8").splitlines(keepends=True)
        return [row for row in csv.DictReader(lines) if row["experiment_id"] == "llm_judge_q2"]

    pairs = {row["pair_id"]: row for row in seed("pairs")}
    for call in seed("log"):
        row = pairs[call["pair_id"]] | call
        names = ["pair_id", "order", "judge_choice", "model_a", "model_b", "length_a", "length_b", *JUDGE]
        yield {name: row[name] for name in names}


def scored_run(model: str, broken: int) -> Iterator[Row]:
    """Thirty cases, each tried three times. Every fifth is flaky, and the first few may be broken."""
    rng = Random(model)
    for n, trial, criterion in product(range(30), (1, 2, 3), ("correct", "polite")):
        is_broken = n < broken and criterion == "correct"
        passes = not is_broken and (n % 5 < 4 or rng.random() < 0.7)
        case = {"item_id": f"{['refund', 'shipping', 'billing'][n % 3]}-{n + 1:02d}", "model": model, "trial": trial}
        reason = "It is fine." if passes else "It quotes last year's policy." if is_broken else "It is vague."
        yield case | {"criterion": criterion, "score": int(passes), "rationale": reason, **JUDGE}


def production() -> Iterator[Row]:
    """Three weeks, in whose last three days the bot is worse."""
    rng = Random(0)
    for day in range(21):
        row = {"occurred_at": date(2026, 4, 1) + timedelta(day), "model": "support-bot", "criterion": "helpfulness"}
        for n in range(200):
            yield {"item_id": f"{day}-{n}", **row, "score": score(rng, 0.7 if day < 18 else 0.58, 0.2), **JUDGE}


def items() -> list[Row]:
    return [
        {"item_id": n, "prompt": prompt, "response": models.response("simulated-old", prompt)}
        for n, prompt in enumerate(prompts(140))
    ]


def labels() -> Iterator[Row]:
    for item in items():
        fault = models.fault_of(str(item["response"]))
        comment = f"The answer is {fault}." if fault else ""
        yield {"item_id": item["item_id"], "human_score": int(not fault), "rater_id": "simulated", "comment": comment}


def as_csv(rows: list[Row]) -> str:
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def contents() -> dict[str, str]:
    tables: dict[str, list[Row]] = {
        "judgments.csv": list(judgments()),
        "prompts.csv": [{"prompt": prompt} for prompt in prompts(500)],
        "runs/main.csv": list(scored_run("main", 0)),
        "runs/branch.csv": list(scored_run("branch", 4)),
        "production.csv": list(production()),
        "items.csv": items(),
        "labels.csv": list(labels()),
    }
    return {name: as_csv(rows) for name, rows in tables.items()} | {"rubric.txt": "Fail an answer that is rude.\n"}


def write(folder: Path) -> list[str]:
    """Writes nothing if that would replace a file of the user's."""
    files = {folder / name: text.encode() for name, text in contents().items()}
    try:
        for path, data in files.items():
            if path.exists() and path.read_bytes() != data:
                raise MirrorJudgeError(f"{path} exists already, and is not the demo's. Name a new folder.")
        for path, data in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
    except OSError as error:
        raise MirrorJudgeError(f"{folder} cannot be written: {error}. Name another folder.") from error
    return [path.relative_to(folder).as_posix() for path in files]

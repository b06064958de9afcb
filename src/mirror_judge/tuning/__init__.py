"""Rewrites a rubric from people's labels, and tests the gain on cases that the search never saw.

The gain must also exceed what giving the commoner answer more often would earn. If --to already holds another rubric,
that one is tested too, and stays if it is better. tuning.json counts the rubrics that have met the test cases.
"""

import json
import math
from dataclasses import dataclass, field
from pathlib import Path
from statistics import fmean

import pandas as pd

from mirror_judge import building, database
from mirror_judge.database import Row
from mirror_judge.project import MirrorJudgeError, replacing
from mirror_judge.runner import rubrics
from mirror_judge.runner.calling import progress_bar
from mirror_judge.runner.endpoint import Endpoint
from mirror_judge.runner.estimate import VERDICT_TOKENS, Estimate, tokens
from mirror_judge.runner.generating import digest
from mirror_judge.runner.options import Options
from mirror_judge.runner.prompt import read_text
from mirror_judge.runner.tasks import Call
from mirror_judge.tuning.calls import Calls
from mirror_judge.tuning.cases import Parts
from mirror_judge.tuning.search import BATCH, Search, cost_of_a_round

RUBRIC_TOKENS = 600


@dataclass
class Outcome:
    """The fields are those of `--output json`. The result is gain, unproven, no_better, no_lesson or kept."""

    result: str
    rubric_before: str
    rubric_after: str | None
    cases: dict[str, int]
    calls_made: int
    rubrics_tried: int
    looks: int
    rubrics_tested: int
    level: float | None = None
    figures: Row = field(default_factory=dict)
    labels_needed: int | None = None


class Record:
    """What the searches in a folder have seen, and each look at the last part."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "tuning.json"
        kept = json.loads(self.path.read_bytes()) if self.path.exists() else {}
        self.seen: set[str] = set(kept.get("seen", []))
        self.looks: list[str] = kept.get("looks", [])

    def save(self) -> None:
        write(self.path, json.dumps({"seen": sorted(self.seen), "looks": self.looks}))


def write(path: Path, text: str) -> None:
    with replacing(path) as partial:
        partial.write_bytes(text.encode(errors="replace"))


def size(case: Call) -> int:
    return len(case["answer"] or "") if "item_id" in case else len(case["answer_b"] or "") - len(case["answer_a"] or "")


def compared(calls: Calls, before: str, after: str, cases: list[Call], rubrics_tested: int) -> tuple[Row, float]:
    """Each further rubric that meets the last part is another chance, so the interval widens."""
    points = [
        {name: old[name] for name in ("human_verdict", "human_score")}
        | {"prompt": old["cluster"], "size": size(old), "shown": old["presentation_order"]}
        | {"verdict_before": old["verdict"], "verdict_after": new["verdict"]}
        | {"score_before": old["share"], "score_after": new["share"]}
        for olds, news in zip(calls.judged(before, cases), calls.judged(after, cases), strict=True)
        for old, new in zip(olds, news, strict=True)
    ]
    usual = float(str(calls.options.variables.get("judge_confidence_level") or 0.95))
    level = min(0.9999, 1 - (1 - usual) / rubrics_tested)
    texts = dict.fromkeys(["shown", "verdict_before", "verdict_after"], "string")
    frame = pd.DataFrame(points).astype(texts | dict.fromkeys(["score_before", "score_after"], "Float64"))
    with building.scratch({"judge_confidence_level": level}) as session:
        session.connection.register("frame", frame)
        return database.rows(session.connection, session.call("compare_rubrics", "frame"))[0], level


def agreement(calls: Calls, rubric: str, cases: list[Call]) -> float:
    return fmean(call["verdict"] == call["human_verdict"] for one in calls.judged(rubric, cases) for call in one)


def budget_for_search(calls: Calls, parts: Parts, rubric: str) -> int:
    """What --max-calls leaves once the test is paid for."""
    most = calls.options.max_calls or 0
    test = calls.cost(rubric, parts.last) + len(parts.last) * len(calls.orders)
    one_round = cost_of_a_round(calls, parts.choosing)
    if most < (least := test + calls.cost(rubric, parts.choosing) + one_round):
        raise MirrorJudgeError(
            f"--max-calls is too low for these labels. Trying and testing one new rubric may take {least:,} calls, "
            f"and each further one up to {one_round:,}. Allow {least + 5 * one_round:,} or so."
        )
    return most - test


def estimate(options: Options, teacher: Endpoint, parts: Parts, rubric: str) -> list[str]:
    calls, found = Calls(options, teacher, lambda count: None), Estimate()
    rounds = budget_for_search(calls, parts, rubric) // (2 * BATCH * len(calls.orders) + 1)
    read = fmean(tokens(calls.roster(rubric).options.task.question(call)) for call in calls.of(rubric, parts.learning))
    found.add(calls.judge, read, options.sampling.max_tokens or VERDICT_TOKENS, (options.max_calls or 0) - rounds)
    found.add(teacher, BATCH / 2 * (read + VERDICT_TOKENS), RUBRIC_TOKENS, rounds)
    return [*found.lines(), "That is if the search uses every call that --max-calls allows."]


def tune(options: Options, teacher: Endpoint, parts: Parts, given: str, to: Path, record: Record) -> Outcome:
    """`to` gets the new rubric only if that beats the given one, and is no worse than what the file holds."""
    before = rubrics.instructions(given)
    held = rubrics.instructions(read_text(to)) if to.exists() else ""
    rival = held if held.strip() and held != before else None
    with progress_bar() as progress:
        bar = progress.add_task("Tuning", total=options.max_calls)
        calls = Calls(
            options, teacher, lambda count: progress.update(bar, completed=max(count, progress.tasks[0].completed))
        )
        search = Search(calls, parts.choosing, budget_for_search(calls, parts, before))
        record.seen |= parts.seen_marks
        record.save()
        after = search.best(before, parts.learning)
        sizes = {name: len(part) for name, part in vars(parts).items()}

        def outcome(result: str) -> Outcome:
            new = None if after == before else after
            counts = (len(search.proposals), len(record.looks), len(set(record.looks)))
            return Outcome(result, before, new, sizes, calls.made, *counts)

        if after == before:
            return outcome("no_lesson" if search.lessons and not search.proposals else "no_better")
        record.looks.append(digest([calls.judge.judge_model_id, after])[:12])
        record.save()
        figures, level = compared(calls, before, after, parts.last, len(set(record.looks)))
        result = "gain" if figures["is_gain"] else "unproven"
        if figures["is_gain"] and rival not in (None, after):
            can_pay = len(calls.needed) + calls.cost(held, parts.last) <= (options.max_calls or 0)
            if not can_pay or agreement(calls, held, parts.last) > figures["agreement_after"] + 1e-9:
                result = "kept"
    text = rubrics.with_marks(after, parts.seen_marks | rubrics.tuned_on(given))
    for name, kept in (("before", given), ("after", text)):
        write(options.folder / f"rubric-{record.looks[-1]}-{name}.txt", kept)
    if result == "gain":
        write(to, text)
    found, labels = outcome(result), sum(sizes.values())
    found.figures, found.level = figures, level
    found.labels_needed = None if figures["is_gain"] else math.ceil(labels * max(figures["times_needed"], 1.25))
    return found

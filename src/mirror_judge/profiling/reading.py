"""Reads an input as a build would, and takes from those rows its scales, their directions and its models."""

import math
from collections import Counter, defaultdict
from typing import Any, cast

from mirror_judge import building
from mirror_judge.building.faults import explained
from mirror_judge.profiling import grades, words
from mirror_judge.profiling.draft import Choice
from mirror_judge.profiling.table import bulk
from mirror_judge.project import Vars

Rows = list[dict[str, Any]]
MOST_ROWS = 20_000
TOPS = (1, 5, 10, 100)


def typed_rows(variables: Vars, input_name: str) -> Rows:
    with building.scratch(variables) as session, explained(input_name):
        kept = "columns(lambda name: not regexp_matches(name, '^(answer.*|prompt|context|reference|rationale)$'))"
        rows = f"select {kept} from ({session.call('read_input', input_name)})"
        cursor = session.connection.execute(f"from ({rows}) using sample reservoir({MOST_ROWS} rows) repeatable (1)")
        names = [column[0] for column in cursor.description]
        return [dict(zip(names, row, strict=True)) for row in cursor.fetchall()]


def scale_of(numbers: list[float]) -> tuple[float, float]:
    """The usual scale that holds nearly all of them. A -1 among positive scores is a failed call."""
    numbers = sorted(numbers)
    if not any(bulk(numbers)[0] <= number < 0 and number != -1 for number in numbers):
        numbers = [number for number in numbers if number >= 0] or [0]
    low, high = bulk(numbers)
    top = next((top for top in TOPS if max(high, -low) <= top + 1e-9), max(high, -low))
    return (-top if low < 0 else 1 if low >= 1 and top in (5, 10) else 0), top


def numbers_of(rows: Rows) -> dict[str, list[float]]:
    numbers = defaultdict(list)
    for row in rows:
        if (
            row["score"] is not None
            and math.isfinite(row["score"])
            and row["score_word"] is None
            and row["scale_low"] is None
        ):
            numbers[row["criterion"] or "default"].append(row["score"])
    return dict(sorted(numbers.items()))


def scales(rows: Rows) -> dict[str, tuple[float, float]]:
    """Criteria with the same top share their bottom. Ones alone could be on any scale, so they name none."""
    found = {criterion: scale_of(seen) for criterion, seen in numbers_of(rows).items() if set(seen) != {1}}
    return {name: min(one for one in found.values() if one[1] == top) for name, (_, top) in found.items()}


def scale_remark(rows: Rows) -> str:
    found, numbers = scales(rows), numbers_of(rows)
    said = [
        f"{low:g} to {high:g} for {', '.join(name for name in found if found[name] == (low, high))}"
        for low, high in sorted(set(found.values()))
    ]
    if len(said) == 1:
        said = [said[0].partition(" for ")[0]]
    remark = f"The scale seems to be {', and '.join(said)}. Correct it in the file if yours is another. " * bool(said)
    if outside := sum(not low <= one <= high for name, (low, high) in found.items() for one in numbers[name]):
        remark += f"Scores outside it count as judge errors, and {outside:,} were seen. "
    return remark + "Higher is taken as better, unless judge_criteria says otherwise."


def score_settings(rows: Rows, doubted: str | None, given: Vars) -> Vars:
    """`doubted` is a criterion whose direction is asked for whatever its name. What was given replaces a guess."""
    found = scales(rows)
    usual = max(Counter(found.values()).items(), key=lambda seen: seen[::-1], default=((0, 1), 0))[0]
    criteria: dict[str, dict[str, object]] = defaultdict(dict)
    for criterion, scale in found.items():
        if scale != usual:
            criteria[criterion]["range"] = list(scale)
    worded = grades.by_criterion(rows)
    for criterion, order in worded.items():
        criteria[criterion]["grades"] = order
    undirected = {row["criterion"] for row in rows if row["criterion"] and row["lower_is_better"] is None}
    for criterion in sorted(undirected - set(worded)):
        if criterion == doubted or words.FLAW.search(criterion.lower()):
            criteria[criterion]["lower_is_better"] = Choice(
                f"Is a lower {criterion} better?", [(True, "lower, or false, is better"), (False, "higher is better")]
            )
    settings: dict[str, object] = {"judge_score_range": list(usual)} if found else {}
    if list(worded) == ["default"]:
        settings["judge_score_grades"] = criteria.pop("default")["grades"]
    for criterion, own in cast(dict[str, Vars], given.get("judge_criteria") or {}).items():
        criteria[criterion] |= own
    return settings | given | ({"judge_criteria": dict(criteria)} if criteria else {})


def baseline(scores: Rows, log: Rows, has_own_sides: bool) -> Choice | None:
    """Of a log's models, only one that is in every pair could be the baseline. The others meet on a leaderboard."""
    scored = {row["model"] for row in scores if row["model"]}
    pairs = {(row["model_a"], row["model_b"]) for row in log if row["model_a"] and row["model_b"]}
    paired = {model for pair in pairs for model in pair}
    hubs = {model for model in paired if all(model in pair for pair in pairs)}
    if has_own_sides and len({one for one, _ in pairs}) == 1:
        hubs = set()
    options = [([model], model) for model in sorted((scored if len(scored) > 1 else set()) | hubs)]
    if len(hubs) == 1 and len(paired) > 1:
        options.append((sorted(paired - hubs), "all the others"))
    if len(scored) > 2:
        options.append(([], "none: compare each with each"))
    return Choice("Which model is the baseline, the one that you run today?", options) if options else None

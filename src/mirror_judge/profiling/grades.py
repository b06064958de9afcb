"""Puts grades in words in order, from worst to best."""

from collections import Counter, defaultdict
from itertools import permutations
from typing import Any

from mirror_judge.profiling import words
from mirror_judge.profiling.draft import Choice


def in_order(grades: list[str]) -> object:
    ranks = [rank for grade in grades if (rank := words.rank_of(grade)) is not None]
    likely = sorted(grades, key=lambda grade: (words.rank_of(grade, unknown=True), grade))
    if len(set(ranks)) == len(grades) and min(ranks) < 0 < max(ranks):
        return likely
    orders = permutations(likely) if len(likely) <= 4 else (likely, likely[::-1])
    question = "How do these grades run, from worst to best? In the file you may give any order."
    return Choice(question, [(list(order), " < ".join(order)) for order in orders])


def by_criterion(rows: list[dict[str, Any]]) -> dict[str, object]:
    """The grades of each criterion that has words which a build does not know. A rare one is a stray."""
    seen: dict[str, Counter[str]] = defaultdict(Counter)
    for row in rows:
        word = row["unreadable_value"] if (row["unreadable"] or "").startswith("score") else row["score_word"]
        seen[row["criterion"] or "default"][(word or "").strip().lower()] += bool(word) or row["score"] is not None
    found: dict[str, object] = {}
    asked: dict[tuple[str, ...], object] = {}
    for criterion, counts in seen.items():
        said = sorted(set(counts) - words.MISSING - words.FAILURES)
        said = [word for word in said if words.rank_of(word) is not None or counts[word] > 1 or counts.total() < 20]
        if 1 < len(said) <= 7 and not set(said) <= words.GRADES and counts[""] < counts.total() / 2:
            found[criterion] = asked.setdefault(tuple(said), in_order(said))
    return found

"""Sampled rows as columns of text, with what can be said of each."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations

from mirror_judge.profiling import words

Row = dict[str, str]
MOST_LIST_ITEMS = 3
TEXT_ENDS = 150


def flattened(value: object, path: str = "") -> Iterator[tuple[str, str]]:
    """Each value under the path by which a column map reaches it."""
    if isinstance(value, str) and value.startswith("{"):
        with suppress(ValueError, RecursionError):
            yield from flattened(json.loads(value), path)
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from flattened(inner, f"{path}.{key}" if path else key)
    elif isinstance(value, list) and value and isinstance(value[0], dict):
        for place, inner in enumerate(value[:MOST_LIST_ITEMS], 1):
            yield from flattened(inner, f"{path}[{place}]")
    elif value is not None:
        text = value.strip() if isinstance(value, str) else json.dumps(value)
        yield path, text if len(text) <= 2 * TEXT_ENDS else text[:TEXT_ENDS] + text[-TEXT_ENDS:]


@dataclass(eq=False)
class Column:
    name: str
    cells: list[str]

    @cached_property
    def words(self) -> list[str]:
        return words.words_in(self.name)

    @cached_property
    def values(self) -> list[str]:
        """As the `values` of a column map compares them."""
        return [re.sub(r"^(-?\d+)[.]0$", r"\1", cell.lower()) for cell in self.cells]

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(value for value in self.values if value not in words.MISSING)

    @cached_property
    def numbers(self) -> list[float]:
        """Empty unless most values are numbers."""
        pattern = r"[-+]?(\d+[.,]?\d*|[.]\d+)(e[-+]?\d{1,2})?"
        found = [float(value.replace(",", ".")) for value in self.counts.elements() if re.fullmatch(pattern, value)]
        return sorted(found) if len(found) > 0.5 * self.counts.total() else []

    @cached_property
    def is_prose(self) -> bool:
        return self.share(r"(?s)(\S+\s+){4}.*|.{80,}") > 0.5

    @property
    def plain_name(self) -> str:
        name = re.sub("[ -]", "_", self.name.strip().lower())
        return {"presentation_order": "order"}.get(name, name)

    def is_named(self, names: frozenset[str]) -> bool:
        return not names.isdisjoint(self.words)

    def is_called(self, names: frozenset[str]) -> bool:
        """By the last word that says something, so that judge.model_name is a model and model_answer is none."""
        telling = [word for word in self.words if word not in ("name", "id", "text", "label", "value", "content")]
        return bool(telling) and telling[-1] in names

    def share(self, pattern: str) -> float:
        matching = sum(count for value, count in self.counts.items() if re.fullmatch(pattern, value))
        return matching / max(self.counts.total(), 1)

    def share_in(self, known: frozenset[str] | set[str]) -> float:
        return sum(count for value, count in self.counts.items() if value in known) / max(self.counts.total(), 1)


@dataclass(frozen=True)
class Twins:
    """Two columns whose names differ in one mark, as answer_1 and answer_2 do."""

    one: Column
    other: Column
    marks: tuple[str, str]
    stem: frozenset[str]


@dataclass
class Table:
    columns: list[Column]
    # What tells each row's file from the others, and whether the files' names speak of people.
    run_name: Column
    is_labels: bool = False

    @classmethod
    def of(cls, rows: list[Row], run_names: list[str], is_labels: bool) -> "Table":
        names = dict.fromkeys(name for row in rows for name in row)
        columns = [Column(name, [row.get(name, "") for row in rows]) for name in names]
        columns = [column for column in columns if column.counts]
        # Text is searched for fields where it is JSON as a rule, unless it is one of two responses.
        holders = [
            column for column in columns if column.share(r"(?s)[{].*") > 0.5 and not column.is_named(words.SIDES)
        ]
        texts = tuple(f"{column.name}." for column in columns if column not in holders and column.share(r"(?s)[{].*"))
        columns = [
            column
            for column in columns
            if not column.name.startswith(texts) and (column not in holders or column.is_named(words.RESPONSE))
        ]
        return cls(columns, Column("run_name", run_names), is_labels)

    def twins(self, marks: list[tuple[str, str]] = words.MARKS) -> list[Twins]:
        found = []
        marked = [column for column in self.columns if column.is_named(frozenset(sum(marks, ())))]
        for one, other in permutations(marked, 2):
            if len(one.words) == len(other.words):
                differing = [pair for pair in zip(one.words, other.words, strict=True) if pair[0] != pair[1]]
                if len(differing) == 1 and differing[0] in marks:
                    found.append(Twins(one, other, differing[0], frozenset(one.words) - {differing[0][0]}))
        return found


def distinct(columns: list[Column]) -> int:
    return len(set(zip(*(column.values for column in columns), strict=True)))


def recurs(column: Column, across: Column) -> bool:
    """Whether many of the column's values are seen under several values of the other."""
    seen = defaultdict(set)
    for value, other in zip(column.values, across.values, strict=True):
        seen[value].add(other)
    return sum(len(others) > 1 for others in seen.values()) > 0.2 * len(seen)

"""Sampled rows as columns of text, with what can be said of each."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations, permutations
from statistics import StatisticsError, correlation

from mirror_judge.profiling import words

Row = dict[str, str]
TEXT_ENDS = 150


def flattened(value: object, path: str = "") -> Iterator[tuple[str, str]]:
    """Each value under the path by which a column map reaches it."""
    if isinstance(value, str) and value.startswith("{"):
        with suppress(ValueError, RecursionError):
            yield from flattened(json.loads(value), path)
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from flattened(inner, f"{path}.{key}" if path else key)
    elif value is not None:
        if isinstance(value, list) and len(value) == 1 and not (isinstance(value[0], dict) and "role" in value[0]):
            yield from flattened(value[0], f"{path}[1]")
        elif isinstance(value, list):
            yield f"{path}[*]", "list"
        value = [value[0], ..., value[-1]] if isinstance(value, list) and value[2:] else value
        text = value.strip() if isinstance(value, str) else json.dumps(value, default=str)
        yield path, text if len(text) <= 2 * TEXT_ENDS else text[:TEXT_ENDS] + text[-TEXT_ENDS:]


@dataclass(eq=False)
class Column:
    name: str
    cells: list[str]
    # For a column that the file lacks, how it is worked out.
    sql: str = ""

    @cached_property
    def words(self) -> list[str]:
        return words.words_in(self.name.replace("[1]", ""))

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

    @cached_property
    def is_listed(self) -> bool:
        """A list, or a field inside one. It is never a score or a key."""
        return "[1]" in self.name or self.share(r"(?s)\[.*\]") > 0.5

    @cached_property
    def has_grades(self) -> bool:
        """Words that say how good something is, by themselves or by the column's name."""
        common = [value for value, count in self.counts.items() if count > 1 or len(self.cells) < 20]
        if self.numbers or self.is_prose or not 1 < len(common) <= 8 or self.share_in(set(common)) < 0.8:
            return False
        is_named = self.is_called(words.SCORE | words.QUALITY | words.some("verdict judgment judgement result outcome"))
        return is_named or self.words[-1:] == ["label"] or self.ranked_share > 0.5

    @property
    def ranked_share(self) -> float:
        return self.share_in({value for value in self.counts if words.rank_of(value) is not None})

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
        return self.share_in({value for value in self.counts if re.fullmatch(pattern, value)})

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
    # Of rows that were unrolled from a list, the columns of its members. The others describe the record around it.
    inner: list[Column] = field(default_factory=list)

    @classmethod
    def of(cls, rows: list[Row], run_names: list[str], is_labels: bool) -> "Table":
        names = dict.fromkeys(name for row in rows for name in row)
        # A list that always has one member stands for that member. Any other is not looked into.
        lists = tuple(name[:-2] for name in names if name.endswith("[*]"))
        names = {name: None for name in names if not name.startswith(lists)}
        wrappers = {name[: found.start()] for name in names for found in re.finditer(r"\[1\]", name)}
        columns = [Column(name, [row.get(name, "") for row in rows]) for name in names if name not in wrappers]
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


def bulk(numbers: list[float]) -> tuple[float, float]:
    """The lowest and the highest of sorted numbers, without the strays."""
    strays = len(numbers) // 200 + (len(numbers) >= 10 or (len(numbers) > 3 and numbers[-1] > 10 * numbers[-2] > 0))
    return numbers[max(len(numbers) // 50, len(numbers) >= 20)], numbers[-1 - strays]


def mirrored(one: list[str], other: list[str]) -> bool:
    """Whether two values change places from one list to the other, by three standard errors more than by chance."""
    for two in combinations([value for value, _ in Counter(one + other).most_common(3)], 2):
        with suppress(StatisticsError):
            signs = [[(value == two[0]) - (value == two[1]) for value in values] for values in (one, other)]
            if correlation(*signs) * len(one) ** 0.5 < -3:
                return True
    return False


def distinct(columns: list[Column]) -> int:
    return len(set(zip(*(column.values for column in columns), strict=True)))


def recurs(column: Column, across: Column) -> bool:
    """Whether many of the column's values are seen under several values of the other."""
    seen = defaultdict(set)
    for value, other in zip(column.values, across.values, strict=True):
        seen[value].add(other)
    return sum(len(others) > 1 for others in seen.values()) > 0.2 * len(seen)

"""One input's column map while it is worked out, and the choices that only the user can make."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Any

from mirror_judge.profiling.table import Column, Table


@dataclass(eq=False)
class Choice:
    """Stands in the settings for a value. Each option is a value and what it means."""

    question: str
    options: Sequence[tuple[object, str]]
    answer: int | None = None


def choices_in(value: object) -> Iterator[Choice]:
    if isinstance(value, Choice):
        yield value
    elif isinstance(value, dict):
        for inner in value.values():
            yield from choices_in(inner)


def settled(value: object) -> object:
    """With each choice replaced by its answer, or for a preview by its first option."""
    if isinstance(value, Choice):
        return value.options[value.answer or 0][0]
    return {key: settled(inner) for key, inner in value.items()} if isinstance(value, dict) else value


def each_way(value: Any) -> list[tuple[Any, str]]:
    """The value under each answer to the choices in it, with what those answers mean."""
    if isinstance(value, Choice):
        return [(option, f"; {meaning}") for option, meaning in value.options]
    if not isinstance(value, dict):
        return [(value, "")]
    ways = product(*map(each_way, value.values()))
    return [
        ({key: one for key, (one, _) in zip(value, way, strict=True)}, "".join(said for _, said in way)) for way in ways
    ]


def entry(column: Column) -> object:
    """A bare entry is rendered as Jinja and may be SQL, so an unusual name goes under `column`."""
    return column.sql or (column.name if re.fullmatch(r"[A-Za-z_][\w.]*", column.name) else {"column": column.name})


def in_sql(column: Column) -> str:
    """A path keeps its letter case, which counts inside JSON."""
    name = column.name if "." in column.name else column.name.lower()
    return column.sql or ('"' + name.replace('"', '""') + '"').replace("{", "{{ '{' }}")


@dataclass
class Draft:
    input_name: str
    table: Table
    # The names that the build reads without a map.
    ours: list[str]
    entries: dict[str, object] = field(default_factory=dict)
    notes: dict[str, str] = field(default_factory=dict)
    # Vars beside the map, and what the user should know before trusting it.
    settings: dict[str, object] = field(default_factory=dict)
    cautions: list[str] = field(default_factory=list)
    sources: dict[str, Column] = field(default_factory=dict)
    used: set[Column] = field(default_factory=set)
    # How the verdicts' words become A, B and tie, for labels in the same words.
    codes: dict[frozenset[str], object] = field(default_factory=dict)
    # What A stands for, where this file does not name it.
    side_a: str = "the baseline"
    sides_are_sorted: bool = False

    def free(self) -> list[Column]:
        return [column for column in self.table.columns if column not in self.used]

    def has(self, name: str) -> bool:
        return name in self.entries or name in self.sources

    def own(self, name: str) -> Column | None:
        return next((column for column in self.free() if column.plain_name == name.lower()), None)

    def take(self, name: str, column: Column, note: str = "") -> None:
        self.sources[name] = column
        self.used.add(column)
        if column.plain_name != name.lower():
            self.put(name, entry(column), note)

    def put(self, name: str, value: object, note: str = "", *columns: Column) -> None:
        if value != name:
            self.entries[name] = value
            self.notes[name] = note
        self.used.update(columns)

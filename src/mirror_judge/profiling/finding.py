"""Finds where the rows lie in a JSON file, as the `rows` of a column map."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from mirror_judge.profiling import words
from mirror_judge.profiling.table import flattened

Records = list[dict[str, Any]]


def are_records(value: object) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(one, dict) for one in value)


def said_in(records: Records) -> set[str]:
    """The words in the names of the fields, outside any list of records."""
    fields = {name for one in records[:50] for name, text in flattened(one) if text[:2] != "[{"}
    return {word for name in fields if "]." not in name for word in words.words_in(name)}


def collections(record: dict[str, Any], least: int, path: str = "") -> Iterator[tuple[str, Records]]:
    """The lists of records, and the objects that hold at least so many alike records or lists."""
    values = list(record.values())
    lists = [one for one in values if are_records(one) and "role" not in one[0]]
    if (
        are_records(values)
        and len(values) >= least
        and all(2 * len(one.keys() & values[0]) > len(one) for one in values)
    ):
        yield f"{path}*", values
    elif len(lists) >= least and len({frozenset(one[0]) for one in lists}) == 1:
        yield f"{path}*|entry_value", [member for one in lists for member in one]
    else:
        for key, inner in record.items():
            if isinstance(inner, dict):
                yield from collections(inner, least, f"{path}{key}.")
            elif inner in lists and words.TRANSCRIPT.isdisjoint(words.words_in(key)):
                yield path + key, inner


def size_as_column(value: object) -> int:
    """A column is a list of cells, or an object that numbers them. Anything else has the size 0."""
    cells = [*value.values()] if isinstance(value, dict) and "0" in value else value
    return len(cells) if isinstance(cells, list) and not are_records(cells) else 0


def steps_to_rows(records: Records, is_document: bool) -> list[str]:
    first, said = records[0], said_in(records)
    if is_document and isinstance(first.get("columns"), list) and isinstance(first.get("data"), list):
        return ["data"]
    sizes = {size_as_column(one) for one in first.values()}
    if is_document and len(sizes) == 1 and min(sizes) > 1:
        return ["by_column"]
    found: dict[str, Records] = defaultdict(list)
    for record in records[:200]:
        for path, members in collections(record, 2 if is_document else 20):
            found[path] += members
    outcomes = words.SCORE | words.VERDICT
    for path in sorted(found, key=lambda one: (outcomes.isdisjoint(said_in(found[one])), -len(found[one]))):
        inner, is_one_case = said_in(found[path]), bool(said & outcomes and said & words.ID) and len(found[path]) < 10
        is_checklist = inner & words.WEIGHT and inner & (words.SCORE - words.WEIGHT | words.OUTCOME)
        is_wanted = is_checklist or path.endswith("*") or (inner & outcomes and not said & (outcomes | words.QUALITY))
        if not is_one_case if is_document else is_wanted:
            return [*path.split("|"), *steps_to_rows(found[path], False)]
    return []

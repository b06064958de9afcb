"""Reads a sample of the files through the macros that a build reads them with."""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mirror_judge.building.faults import explained
from mirror_judge.building.files import named
from mirror_judge.building.session import Session
from mirror_judge.profiling import finding, words
from mirror_judge.profiling.table import Row, Table, flattened
from mirror_judge.project import MirrorJudgeError

# A larger file gives about this many rows from all over, and some from its top.
SAMPLE, TOP_ROWS = 10_000, 1000
# Any input's name would do, since no column is mapped yet.
READ_AS = "judge_log"


@dataclass(eq=False)
class Layout:
    """Files that have the same columns."""

    files: list[str]
    names: list[str]
    is_labels: bool
    # The harnesses that write such files, each with the input that it serves.
    formats: dict[str, str] = field(default_factory=dict)
    rows: list[tuple[str, Row]] = field(default_factory=list)
    total: int = 0
    # The way to rows that lie inside the records, and the names of their own fields.
    steps: list[str] = field(default_factory=list)
    inner: list[str] = field(default_factory=list)
    is_document: bool = False


def files_of(session: Session, pattern: str) -> list[str]:
    """A folder's other files, such as its README, are passed over."""
    if Path(pattern).is_file():
        return [pattern]
    found = [file for file in named(pattern) if session.call("file_kind", file)]
    if not found:
        raise MirrorJudgeError(
            f"There is no CSV, JSON, Parquet or Excel file at {pattern}. Check the spelling and the folder."
        )
    return found


def is_whole(pattern: str, files: list[str]) -> bool:
    """Whether the pattern names these files and no others."""
    return len(named(pattern)) == len(files)


def formats_of(session: Session, names: list[str]) -> dict[str, str]:
    """As in a build, a file that has our own columns is not taken for a harness's."""
    plain = [session.call("plain_name", name) for name in names]
    for input_name in ("judge_log", "judge_score_log"):
        needs = session.call("inputs")[input_name]["needs"]
        if all(session.call("has_all_of_any", plain, options) for options in needs):
            return {}
    try:
        session.call("suggest_format", READ_AS, "", names)
    except MirrorJudgeError as error:
        if error.code != "known_format":
            raise
        return dict(error.fields["formats"])
    return {}


def likely_ids(session: Session, rows: str, names: list[str], total: int) -> list[str]:
    """A sample by their values keeps the rows of a case together, however far apart they lie."""
    columns = {name: str(session.call("quote_name", name)) for name in names}
    counting = ", ".join(f"approx_count_distinct({column})" for column in columns.values())
    counts = dict(zip(names, session.connection.execute(f"select {counting} from {rows}").fetchall()[0], strict=True))
    many = [name for name in names if counts[name] > total / 100]
    many.sort(key=lambda name: (words.ID.isdisjoint(words.words_in(name)), counts[name]))
    return [columns[name] for name in many[:2]]


def sample(session: Session, part: dict[str, Any], layout: Layout, given_as: dict[str, str]) -> None:
    with explained(layout.files[0]):
        session.connection.execute(f"create or replace temp table judge_read as from {part['relation']}")
        rows = f"(from judge_read {session.call('skip_empty_rows', part | {'relation': 'judge_read'})})"
        layout.total = session.connection.execute(f"select count(*) from {rows}").fetchall()[0][0]
        numbered, chosen = f"(select *, row_number() over () as judge_row from {rows})", "true"
        if (step := math.ceil(layout.total / SAMPLE)) > 1:
            top = max(TOP_ROWS // len(layout.files), 20)
            tops = f"select unnest(range(min(judge_row), min(judge_row) + {top})) from {numbered} group by judge_file"
            ids = likely_ids(session, rows, part["own_columns"], layout.total) or ["judge_row"]
            drawn = [f"({column} is not null and hash({column}) % {step} = 0)" for column in ids]
            chosen = " or ".join([*drawn, f"judge_row in ({tops})"])
        found = session.connection.execute(
            f"select to_json(judge_sampled) from {numbered} as judge_sampled where {chosen} order by judge_row"
        ).fetchall()
    for (text,) in found:
        record = json.loads(text)
        del record["judge_row"]
        file = record.pop("judge_file")
        layout.rows.append((given_as.get(file, file), dict(flattened(record))))


def json_part(session: Session, group: dict[str, Any], layout: Layout) -> Any:
    """Each field is read as JSON, which spares working out the types of a transcript."""
    with explained(layout.files[0]):
        first = f"select json from {session.call('json_records', group['files'][:1], group['options'])} limit 100"
        records = [json.loads(text) for (text,) in session.connection.execute(first).fetchall()]
    records, layout.is_document = [one for one in records if isinstance(one, dict)], group["most_records"] == 1
    layout.steps = finding.steps_to_rows(records, layout.is_document)
    if layout.steps:
        return session.call("unrolled_part", READ_AS, group, layout.steps, "JSON")
    names = {name.lower(): name for name in [*records[0], *group["names"]]}
    return session.call("json_part", group, dict.fromkeys(names.values(), "JSON"))


def layouts(session: Session, files: Sequence[str], labels: Sequence[str]) -> list[Layout]:
    """The session's judge_log lists the same files, or converted copies of them."""
    readable: Any = session.variables[READ_AS]
    given_as = {copy.removeprefix("./"): file for copy, file in zip(readable, files, strict=True)}
    found = []
    for is_labels in (False, True):
        paths = [copy for copy, file in given_as.items() if (file in labels) == is_labels]
        kinds = session.call("find_files", READ_AS, paths)
        parts = session.call("parquet_parts", kinds["parquet"]) + session.call("csv_parts", READ_AS, kinds["csv"])
        for part in parts + session.call("json_groups", READ_AS, kinds["json"]):
            names = part.get("names") or part.get("own_columns", [])
            own = [given_as.get(file, file) for file in part["files"]]
            found.append(layout := Layout(own, names, is_labels, formats_of(session, names)))
            if names and not layout.formats:
                part = part if "relation" in part else json_part(session, part, layout)
                layout.names, layout.inner = part["own_columns"], part.get("inner_names", [])
                sample(session, part, layout, given_as)
    return found


def table_of(session: Session, alike: list[Layout], without: Sequence[str] = ()) -> Table:
    files = [file for layout in alike for file in layout.files]
    naming = f"select judge_file, {session.call('run_name', files)} from (select unnest(?) as judge_file)"
    run_names = dict(session.connection.execute(naming, [files]).fetchall())
    rows = [row for layout in alike for row in layout.rows]
    table = Table.of([row for _, row in rows], [run_names[file] for file, _ in rows], alike[0].is_labels)
    table.columns = [column for column in table.columns if column.name not in without]
    inner = tuple(
        name + mark for layout in alike if layout.steps[layout.is_document :] for name in layout.inner for mark in ".["
    )
    table.inner = [column for column in table.columns if f"{column.name}.".startswith(inner)]
    return table

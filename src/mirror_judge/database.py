"""The file of marts: reading it without keeping a lock, and replacing it whole."""

import json
import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import duckdb

from mirror_judge.project import DRAFT, INPUTS, MirrorJudgeError, Vars, mart_names, sql_text

Row = dict[str, Any]
DAY = 86400
BUILDS = """
    create table if not exists judge_builds (
        built_at timestamp, seconds double, inputs varchar, vars varchar, failures varchar, warnings varchar
    );
    comment on table judge_builds is 'One row per build by the command: its time in UTC, inputs, vars and data tests.'
"""
HAS_OWN_OBJECTS = """
    select count(*) > 0 from (
        select table_schema as schema_name, table_name as name from information_schema.tables
        union all select schema_name, function_name from duckdb_functions() where not internal
        union all select schema_name, sequence_name from duckdb_sequences()
        union all select schema_name, type_name from duckdb_types() where not internal
    )
    where schema_name <> 'main' or not (name in ? or regexp_matches(name, '^((stg|int)_judge__|judge_demo_)'))
"""


def default_path() -> Path:
    return Path(os.environ.get("JUDGE_DB") or "mirror_judge.duckdb")


def connect(path: Path | str = ":memory:") -> duckdb.DuckDBPyConnection:
    """Under `python -m` and in notebooks, DuckDB would draw a progress bar into our standard output."""
    return duckdb.connect(path).execute("set enable_progress_bar = false")


def write_ahead_log(path: Path) -> Path:
    return path.with_name(f"{path.name}.wal")


def copy(path: Path, to: Path) -> Path:
    """Bytes can be copied whoever holds the lock."""
    for file, destination in [(path, to), (write_ahead_log(path), write_ahead_log(to))]:
        if file.exists():
            shutil.copy(file, destination)
    return to


@contextmanager
def reading(path: Path) -> Iterator[duckdb.DuckDBPyConnection]:
    if not path.exists():
        raise MirrorJudgeError(f"There is no database {path}. Build it first, or name another with --db.")
    with connect() as connection:
        # Attached, since connect(path) hands back the old file where this process still has that open.
        try:
            connection.execute(f"attach {sql_text(path)} as marts (read_only); use marts")
        except duckdb.Error as error:
            raise MirrorJudgeError(
                f"{path} cannot be read. If a program has it open for writing, close that: {error}"
            ) from error
        yield connection


def rows(connection: duckdb.DuckDBPyConnection, query: str, parameters: object = None) -> list[Row]:
    cursor = connection.execute(query, parameters)
    names = [column[0] for column in cursor.description]
    return [dict(zip(names, row, strict=True)) for row in cursor.fetchall()]


def builds(connection: duckdb.DuckDBPyConnection) -> list[Row]:
    """Plain dbt records none."""
    if not connection.sql("from (show tables) where name = 'judge_builds'").fetchall():
        return []
    return rows(connection, "from judge_builds order by built_at")


@contextmanager
def folder_beside(path: Path) -> Iterator[Path]:
    prefix = f".{path.name}.building-"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        for left in path.parent.iterdir():
            # What a killed build left behind.
            if left.name.startswith(prefix) and left.stat().st_mtime < time.time() - DAY:
                shutil.rmtree(left, ignore_errors=True)
        scratch = tempfile.TemporaryDirectory(dir=path.parent, prefix=prefix)
    except OSError as error:
        raise MirrorJudgeError(
            f"Nothing can be written beside {path} ({error.strerror}). Name a path in a folder that you may write to."
        ) from error
    with scratch as folder:
        yield Path(folder)


def start_draft(path: Path, folder: Path, keeps_marts: bool) -> tuple[Path, list[Row]]:
    """The file to build in, and the earlier builds. An empty file is quicker, where there is nothing to keep."""
    draft = copy(path, folder / DRAFT)
    if not draft.exists():
        return draft, []
    try:
        with connect(draft) as connection:
            history = builds(connection)
            has_own_objects = connection.execute(HAS_OWN_OBJECTS, [[*mart_names(), "judge_builds"]]).fetchall()[0][0]
    except duckdb.Error as error:
        raise MirrorJudgeError(
            f"{path} is not a DuckDB database that can be opened. Name another with --db."
        ) from error
    if not (keeps_marts or has_own_objects):
        draft.unlink()
    return draft, history


def record_build(draft: Path, history: list[Row], seconds: float, variables: Vars, *notes: list[str]) -> None:
    inputs = {name: value for name, value in variables.items() if name in INPUTS.values()}
    others = {name: value for name, value in variables.items() if name not in inputs}
    texts = [json.dumps(value, default=str, ensure_ascii=False) for value in (inputs, others, *notes)]
    latest = [datetime.now(UTC).replace(tzinfo=None), seconds, *texts]
    with connect(draft) as connection:
        connection.execute(f"{BUILDS}; delete from judge_builds")
        connection.executemany(
            "insert into judge_builds values (?, ?, ?, ?, ?, ?)", [*(list(row.values()) for row in history), latest]
        )


def swap_in(draft: Path, path: Path) -> None:
    if path.exists():
        shutil.copymode(path, draft)
    # The old file's log would be replayed onto the new one. What it held is in the draft.
    write_ahead_log(path).unlink(missing_ok=True)
    draft.replace(path)

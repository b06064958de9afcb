"""The file of marts, and how to read it without keeping a lock."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import duckdb

from mirror_judge.project import PACKAGE, MirrorJudgeError, mart_names, sql_text

Row = dict[str, Any]
HISTORIES = ["judge_builds", "judge_launch_history"]
IS_OURS = "schema_name = 'main' and (name in ? or regexp_matches(name, '^((stg|int)_judge__|judge_demo_)'))"
RELATIONS = """
    select table_schema as schema_name, table_name as name, if(table_type = 'VIEW', 'view', 'table') as kind
    from information_schema.tables
"""
OUR_RELATIONS = f"select name, kind from ({RELATIONS}) where {IS_OURS}"
OBJECTS = f"""
    select schema_name, name from ({RELATIONS})
    union all select schema_name, function_name from duckdb_functions() where not internal
    union all select schema_name, sequence_name from duckdb_sequences()
    union all select schema_name, type_name from duckdb_types() where not internal
    union all select schema_name, '' from duckdb_schemas() where not internal and schema_name <> 'main'
"""
OWN_OBJECTS = f"from ({OBJECTS}) where not ({IS_OURS})"


def default_path() -> Path:
    return Path(os.environ.get("JUDGE_DB") or "mirror_judge.duckdb")


def quiet(connection: duckdb.DuckDBPyConnection) -> duckdb.DuckDBPyConnection:
    """Under `python -m` and in notebooks, DuckDB would draw a progress bar into our standard output."""
    return connection.execute("set enable_progress_bar = false")


def connect() -> duckdb.DuckDBPyConnection:
    return quiet(duckdb.connect())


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


def has_table(connection: duckdb.DuckDBPyConnection, name: str) -> bool:
    return bool(connection.execute("from (show tables) where name = ?", [name]).fetchall())


def builds(connection: duckdb.DuckDBPyConnection) -> list[Row]:
    """In the order in which they were written, which a clock that was set back would hide. Plain dbt records none."""
    return rows(connection, "from judge_builds order by rowid") if has_table(connection, "judge_builds") else []


def marts_of_any_release(connection: duckdb.DuckDBPyConnection | None = None) -> list[str]:
    """A mart that was retired is still ours. Left in place, it would go on showing its last answer."""
    released = (PACKAGE / "released_marts.txt").read_text(encoding="utf-8").split()
    last = (builds(connection) or [{}])[-1] if connection else {}
    return sorted({*mart_names(), *released, *json.loads(last.get("marts") or "[]")})


def our_relations(connection: duckdb.DuckDBPyConnection) -> list[tuple[str, str]]:
    """The name and kind of each that a build replaces."""
    return connection.execute(OUR_RELATIONS, [marts_of_any_release(connection)]).fetchall()


def has_own_objects(connection: duckdb.DuckDBPyConnection) -> bool:
    return bool(connection.execute(OWN_OBJECTS, [[*marts_of_any_release(connection), *HISTORIES]]).fetchall())


def has_cases(connection: duckdb.DuckDBPyConnection) -> bool:
    return has_table(connection, "judge_cases") and bool(connection.execute("from judge_cases limit 1").fetchall())


def has_users_texts(path: Path) -> bool:
    if not path.exists():
        return False
    with reading(path) as connection:
        return has_cases(connection) and not has_table(connection, "judge_demo_log")

"""The marts as the pages see them."""

import functools
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb
import yaml

from mirror_judge import database
from mirror_judge.project import ROOT, mart_names

STAND_INS = {
    "criterion": "'default'",
    "headline": "split_part(report, '. ', 1)",
    "mean_raw_score": "mean_score",
    "scale_low": "0",
    "scale_high": "1",
}


@functools.cache
def contracts() -> dict[str, dict[str, str]]:
    models = [yaml.safe_load(path.read_bytes()) for path in (ROOT / "models" / "marts").rglob("judge_*.yml")]
    return {m["name"]: {c["name"]: c["data_type"] for c in m["columns"]} for file in models for m in file["models"]}


def fill_gaps(connection: duckdb.DuckDBPyConnection, present: set[str]) -> None:
    """A database from an earlier release gets the later marts and columns, empty."""
    for mart, columns in contracts().items():
        has = connection.table(mart).columns if mart in present else []
        stand_ins = STAND_INS | {"headline": "null"} if "report" not in has else STAND_INS
        values = [
            f'"{name}"'
            if name in has
            else f'cast({stand_ins.get(name, "null") if has else "null"} as {kind}) as "{name}"'
            for name, kind in columns.items()
        ]
        source = f"from marts.main.{mart}" if has else "where false"
        connection.execute(f"create temp view {mart} as select {', '.join(values)} {source}")


@contextmanager
def reading(path: Path, with_text: bool) -> Iterator[tuple[duckdb.DuckDBPyConnection, bool]]:
    """Also says whether the database is from an earlier release."""
    with database.reading(path) as connection:
        present = {name for (name,) in connection.sql("show tables").fetchall()}
        if is_old := not present.issuperset(mart_names()):
            fill_gaps(connection, present)
        if not with_text and "judge_cases" in present:
            connection.execute("create or replace temp view judge_cases as from marts.main.judge_cases where false")
        yield connection, is_old

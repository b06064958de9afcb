"""The marts as the pages see them."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb

from mirror_judge.answering import upgrades


@contextmanager
def reading(path: Path, with_text: bool) -> Iterator[tuple[duckdb.DuckDBPyConnection, bool]]:
    """Also says whether the database is from an earlier release."""
    with upgrades.reading(path) as (connection, lacking):
        if not with_text and "judge_cases" not in lacking:
            connection.execute("create or replace temp view judge_cases as from marts.main.judge_cases where false")
        yield connection, bool(lacking)

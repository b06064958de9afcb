"""The marts as the pages see them."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb

from mirror_judge import database
from mirror_judge.answering import upgrades

Opened = tuple[duckdb.DuckDBPyConnection, bool]
# No mart has a case's value in each column of judge_segments, and a database may lack the table that does.
SEGMENTS = "int_judge__case_segments"
SEGMENT_COLUMNS = ["experiment_id", "criterion", "task", "model_a", "model_b", "case_id", "segment_by", "segment"]
NO_SEGMENTS = f"(select {', '.join(f'null::varchar as {name}' for name in SEGMENT_COLUMNS)} where false)"


@contextmanager
def reading(path: Path, with_text: bool) -> Iterator[Opened]:
    """Also says whether the database is from an earlier release."""
    with upgrades.reading(path) as (connection, lacking):
        if not with_text and "judge_cases" not in lacking:
            connection.execute("create or replace temp view judge_cases as from marts.main.judge_cases where false")
        connection.execute(
            "create temp view case_segments as select *, model_a as model, "
            "if(task = 'pairwise', case_id, null) as pair_id, if(task = 'pointwise', case_id, null) as item_id "
            f"from {SEGMENTS if database.has_table(connection, SEGMENTS) else NO_SEGMENTS}"
        )
        yield connection, bool(lacking)

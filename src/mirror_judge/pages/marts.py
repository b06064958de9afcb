"""The marts as the pages see them."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb

from mirror_judge import database
from mirror_judge.answering import releases

Opened = tuple[duckdb.DuckDBPyConnection, str | None]
# No mart has a case's value in each column of judge_segments, and a database may lack the table that does.
SEGMENTS = "int_judge__case_segments"
SEGMENT_COLUMNS = ["experiment_id", "criterion", "task", "model_a", "model_b", "case_id", "segment_by", "segment"]
NO_SEGMENTS = f"(select {', '.join(f'null::varchar as {name}' for name in SEGMENT_COLUMNS)} where false)"


@contextmanager
def reading(path: Path, with_text: bool) -> Iterator[Opened]:
    """Also gives the objection to another release's marts."""
    with releases.reading(path) as (connection, objection):
        if not with_text and database.has_table(connection, "judge_cases"):
            connection.execute("create temp table no_cases as from judge_cases where false")
            connection.execute("create or replace temp view judge_cases as from no_cases")
        connection.execute(
            "create temp view case_segments as select *, model_a as model, "
            "if(task = 'pairwise', case_id, null) as pair_id, if(task = 'pointwise', case_id, null) as item_id "
            f"from {SEGMENTS if database.has_table(connection, SEGMENTS) else NO_SEGMENTS}"
        )
        yield connection, objection

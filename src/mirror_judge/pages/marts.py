"""The marts as the pages see them."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb

from mirror_judge import database
from mirror_judge.answering import releases

Opened = tuple[duckdb.DuckDBPyConnection, str | None]
# No mart says which cases are in a group, and a published or earlier database lacks the tables that do.
MEMBERSHIPS = {
    "case_segments": (
        "int_judge__case_segments",
        """select *, model_a as model, if(task = 'pairwise', case_id, null) as pair_id,
        if(task = 'pointwise', case_id, null) as item_id from int_judge__case_segments""",
        "experiment_id criterion model_a model_b model pair_id item_id segment_by segment",
    ),
    "group_cases": (
        "int_judge__run_groups",
        """select found.*, cases.case_id, cases.is_swapped from judge_groups as found
        inner join int_judge__groups as cases
            on found.comparison_id = cases.claim_id and found.group_by = cases.group_by and cases.gain is not null
            and coalesce(happened_at between began_at and ended_at, found.group_value = cases.group_value)""",
        "launch_id criterion group_by group_value comparison_id case_id is_swapped",
    ),
}


@contextmanager
def reading(path: Path, with_text: bool) -> Iterator[Opened]:
    """Also gives the objection to another release's marts."""
    with releases.reading(path) as (connection, objection):
        if not with_text and database.has_table(connection, "judge_cases"):
            connection.execute("create temp table no_cases as from judge_cases where false")
            connection.execute("create or replace temp view judge_cases as from no_cases")
        for name, (needed, query, columns) in MEMBERSHIPS.items():
            nothing = f"select {', '.join(f'null::varchar as {column}' for column in columns.split())} where false"
            connection.execute(
                f"create temp view {name} as {query if database.has_table(connection, needed) else nothing}"
            )
        yield connection, objection

"""The marts as the pages see them."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import duckdb

from mirror_judge import database
from mirror_judge.answering import releases, wording

Opened = tuple[duckdb.DuckDBPyConnection, str | None]
ABSENT = (duckdb.CatalogException, duckdb.BinderException)
# No mart has the cases of a group, or the days of an alert. A published or earlier database lacks the tables that do.
DETAILS = {
    "case_segments": (
        """select *, model_a as model, if(task = 'pairwise', case_id, null) as pair_id,
        if(task = 'pointwise', case_id, null) as item_id from int_judge__case_segments""",
        "experiment_id criterion model_a model_b model pair_id item_id segment_by segment",
    ),
    "group_cases": (
        """select found.*, cases.case_id, if(cases.is_swapped, pairs.model_b, pairs.model_a) as model_a
        from judge_groups as found
        inner join int_judge__groups as cases
            on found.comparison_id = cases.claim_id and found.group_by = cases.group_by and cases.gain is not null
            and coalesce(happened_at between began_at and ended_at, found.group_value = cases.group_value)
        left join judge_decisions as pairs on found.comparison_id = pairs.comparison_id""",
        "launch_id criterion group_by group_value comparison_id case_id model_a",
    ),
    "alert_days": (
        """select alert_key || '-' || opened_on as alert_id, measure, days.era, day, mean
        from int_judge__fall_alerts
        inner join int_judge__measures as days using (series_id, measure, segment_by, segment)""",
        "alert_id measure era day mean",
    ),
}


def name_judges(connection: duckdb.DuckDBPyConnection) -> None:
    """As the command names them. The queries look a name up by its contract_id."""
    alike, names = defaultdict(list), {"ensemble": "the panel of judges"}
    with suppress(*ABSENT):
        for row in database.rows(connection, "from judge_contracts"):
            alike[row["judge_model_id"], row["rubric_version"]].append(row)
    for (model, _), rows in alike.items():
        for row in rows:
            name = wording.judge_name(row, rows)
            names[row["contract_id"]] = f"an unnamed judge {name}".strip() if model == "unknown" else name
    connection.execute("set variable judge_names = map(?, ?)", [list(names), list(names.values())])


@contextmanager
def reading(path: Path, with_text: bool) -> Iterator[Opened]:
    """Also gives the objection to another release's marts."""
    with releases.reading(path) as (connection, objection):
        if not with_text and database.has_table(connection, "judge_cases"):
            connection.execute("create temp table no_cases as from judge_cases where false")
            connection.execute("create or replace temp view judge_cases as from no_cases")
        with suppress(*ABSENT):
            # The texts of an earlier build stay readable.
            if "lowest_response" not in connection.sql("from judge_cases").columns:
                source = "marts.judge_cases" if with_text else "no_cases"
                columns = "*, null::varchar as lowest_response"
                connection.execute(f"create or replace temp view judge_cases as select {columns} from {source}")
        name_judges(connection)
        for name, (query, columns) in DETAILS.items():
            try:
                connection.execute(f"create temp view {name} as {query}")
            except ABSENT:
                nulls = ", ".join(f"null::varchar as {column}" for column in columns.split())
                connection.execute(f"create temp view {name} as select {nulls} where false")
        yield connection, objection

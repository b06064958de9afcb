"""Copies the marts, with their comments, to where BI tools read them."""

from dataclasses import dataclass

import duckdb

from mirror_judge import database
from mirror_judge.database import Row
from mirror_judge.project import mart_names

COLUMNS = """
    select column_name as name, data_type as type, comment from duckdb_columns()
    where database_name = 'marts' and schema_name = 'main' and table_name = ? order by column_index
"""
COMMENT = """
    select table_comment from information_schema.tables
    where table_catalog = 'marts' and table_schema = 'main' and table_name = ?
"""


@dataclass(frozen=True)
class Mart:
    name: str
    query: str
    comment: str | None
    columns: list[Row]


def marts(connection: duckdb.DuckDBPyConnection, with_text: bool) -> list[Mart]:
    """A mart that an older release did not build is passed over."""
    return [
        Mart(
            name,
            f"from marts.{name}" + " where false" * (name == "judge_cases" and not with_text),
            comment,
            database.rows(connection, COLUMNS, [name]),
        )
        for name in sorted([*mart_names(), "judge_launch_history"])
        for (comment,) in connection.execute(COMMENT, [name]).fetchall()
    ]


def outdated(published: list[Mart]) -> list[str]:
    """The marts that an earlier publication may have left, and that this one does not replace."""
    return sorted(set(database.marts_of_any_release()) - {mart.name for mart in published})

"""The columns of a table in PostgreSQL, kept in step with its mart."""

from typing import Any

import click
import psycopg
from psycopg.sql import SQL, Identifier

from mirror_judge.publish import Mart

Server = psycopg.Connection[Any]
# PostgreSQL's name for each of DuckDB's types. The user's columns may have any, and the rest become text.
TYPES = {
    theirs: ours
    for ours, names in {
        "bigint": ["BIGINT", "UINTEGER"],
        "boolean": ["BOOLEAN"],
        "date": ["DATE"],
        "double precision": ["DOUBLE", "FLOAT"],
        "integer": ["INTEGER", "SMALLINT", "TINYINT", "USMALLINT", "UTINYINT"],
        "numeric": ["DECIMAL", "HUGEINT", "UBIGINT", "UHUGEINT"],
        "time without time zone": ["TIME"],
        "timestamp with time zone": ["TIMESTAMP WITH TIME ZONE"],
        "timestamp without time zone": ["TIMESTAMP", "TIMESTAMP_S", "TIMESTAMP_MS", "TIMESTAMP_NS"],
        "uuid": ["UUID"],
    }.items()
    for theirs in names
}
CARRIERS = ("judge_calls", "judge_pair_verdicts", "judge_scores", "judge_pair_facts", "judge_score_facts")
# By this comment, a later publication tells such a column from one that somebody added to the table.
CARRIED = "Carried from your log."
LONGEST_NAME = 63
PRESENT = """
    select attname, atttypid::regtype::text, col_description(attrelid, attnum) from pg_attribute
    where attrelid = to_regclass(%s) and attnum > 0 and not attisdropped
"""


def wanted(mart: Mart) -> dict[str, tuple[str, str | None]]:
    """Each column's type and comment. Names are lower case, so that they need no quotes."""
    return {
        column["name"].lower().encode()[:LONGEST_NAME].decode(errors="ignore"): (
            TYPES.get(column["type"].split("(")[0], "text"),
            column["comment"] or (CARRIED if mart.name in CARRIERS else None),
        )
        for column in mart.columns
    }


def changes(server: Server, table: Identifier, mart: Mart) -> list[tuple[str, str | None, str | None]]:
    """The name, present type and wanted type of each column where they differ. None stands for no column."""
    found = server.execute(PRESENT, [table.as_string(server)]).fetchall()
    present = {name: kind for name, kind, _ in found}
    kinds: dict[str, str | None] = {name: None for name, _, comment in found if comment == CARRIED}
    kinds |= {name: kind for name, (kind, _) in wanted(mart).items()}
    return [(name, present.get(name), kind) for name, kind in kinds.items() if present.get(name) != kind]


def reshape(server: Server, table: Identifier, mart: Mart) -> None:
    """This locks readers out. Altering a type would rewrite the table, which earlier snapshots see as empty."""
    server.execute(SQL("create table if not exists {} ()").format(table))
    for name, present, kind in changes(server, table, mart):
        steps = [SQL("drop column {}").format(Identifier(name))] if present else []
        steps += [SQL("add column {} {}").format(Identifier(name), SQL(kind))] if kind else []
        try:
            with server.transaction():
                server.execute(SQL("alter table {} {}").format(table, SQL(", ").join(steps)))
        except psycopg.errors.DependentObjectsStillExist as error:
            fate = f"should now be {kind}, but keeps its type" if kind else "is no longer carried, but stays, empty"
            click.echo(
                f"{mart.name}.{name} {fate}, as a view reads it. Drop that view, "
                f"publish, and create it again: {error.diag.message_detail}",
                err=True,
            )

"""Publishing to a PostgreSQL schema, in one transaction."""

import tempfile
from pathlib import Path
from typing import Any

import duckdb
import psycopg
from psycopg.sql import SQL, Identifier, Literal

from mirror_judge.project import MirrorJudgeError, sql_text
from mirror_judge.publish import Mart

TYPES = {"VARCHAR": "text", "DOUBLE": "double precision"}


def replace_rows(server: psycopg.Connection[Any], table: Identifier, mart: Mart, rows: Path) -> None:
    """The table stays, and with it its grants and views. Names are lower case, so that they need no quotes."""
    names = [Identifier(column["name"].lower()) for column in mart.columns]
    server.execute(SQL("create table if not exists {} ()").format(table))
    server.execute(SQL("comment on table {} is {}").format(table, Literal(mart.comment)))
    for name, column in zip(names, mart.columns, strict=True):
        kind = SQL(str(TYPES.get(column["type"], column["type"])))
        server.execute(SQL("alter table {} add column if not exists {} {}").format(table, name, kind))
        server.execute(SQL("comment on column {}.{} is {}").format(table, name, Literal(column["comment"])))
    server.execute(SQL("truncate {}").format(table))
    statement = SQL("copy {} ({}) from stdin (format csv, encoding 'UTF8')").format(table, SQL(", ").join(names))
    with rows.open("rb") as file, server.cursor().copy(statement) as copy:
        while block := file.read(1 << 20):
            # PostgreSQL's text cannot hold a NUL.
            copy.write(block.replace(b"\0", "\ufffd".encode()))


def to_postgres(connection: duckdb.DuckDBPyConnection, marts: list[Mart], address: str, schema: str) -> None:
    try:
        server = psycopg.connect(address, connect_timeout=20)
    except psycopg.Error as error:
        # The driver's text may quote any part of an address that it misread, the password included.
        known = ("password authentication failed", "no password supplied", "does not exist", "refused", "timeout")
        why = next((f" ({words})" for words in known if words in str(error)), "")
        raise MirrorJudgeError(
            f"PostgreSQL could not be reached{why}. Check the host, port, database, user and password in the address."
        ) from None
    try:
        with server, tempfile.TemporaryDirectory() as folder:
            if not server.execute("select from pg_namespace where nspname = %s", [schema]).rowcount:
                server.execute(SQL("create schema {}").format(Identifier(schema)))
            for mart in marts:
                rows = Path(folder) / "rows.csv"
                connection.execute(f"copy ({mart.query}) to {sql_text(rows)} (header false)")
                replace_rows(server, Identifier(schema, mart.name), mart, rows)
    except psycopg.Error as error:
        raise MirrorJudgeError(f"PostgreSQL refused the marts, and is unchanged: {error}") from None

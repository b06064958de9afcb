"""Publishing to a PostgreSQL schema, in one transaction that neither waits for readers nor shows them an empty mart."""

import tempfile
import time
from pathlib import Path
from typing import Any

import click
import duckdb
import psycopg
from psycopg.sql import SQL, Identifier, Literal

from mirror_judge.project import MirrorJudgeError, sql_text
from mirror_judge.publish import Mart, outdated

Server = psycopg.Connection[Any]
TYPES = {"VARCHAR": "text", "DOUBLE": "double precision"}
# Readers queue behind a request for a lock, so each try is short.
LOCK_TIMEOUT, TRIES, SECONDS_BETWEEN_TRIES = "500ms", 10, 2.0
PRESENT = """
    select attname, atttypid from pg_attribute
    where attrelid = to_regclass(%s) and attnum > 0 and not attisdropped
"""


def changes(server: Server, table: Identifier, mart: Mart) -> list[tuple[str, str, bool]]:
    """The name and type of each column that is new or of another type, and whether it exists."""
    present = dict(server.execute(PRESENT, [table.as_string(server)]).fetchall())
    wanted = {column["name"].lower(): str(TYPES.get(column["type"], column["type"])) for column in mart.columns}
    ids = dict(server.execute("select kind, kind::regtype::oid from unnest(%s::text[]) as kind", [[*wanted.values()]]))
    return [(name, kind, name in present) for name, kind in wanted.items() if present.get(name) != ids[kind]]


def reshape(server: Server, table: Identifier, mart: Mart) -> None:
    """Only this locks readers out. Altering a type would rewrite the table, which earlier snapshots see as empty."""
    server.execute(SQL("create table if not exists {} ()").format(table))
    for name, kind, exists in changes(server, table, mart):
        dropped = SQL("drop column {}, ").format(Identifier(name)) if exists else SQL("")
        try:
            with server.transaction():
                server.execute(
                    SQL("alter table {} {}add column {} {}").format(table, dropped, Identifier(name), SQL(kind))
                )
        except psycopg.errors.DependentObjectsStillExist as error:
            click.echo(
                f"{mart.name}.{name} should now be {kind}, but keeps its type, as a view reads it. Drop that view, "
                f"publish, and create it again: {error.diag.message_detail}",
                err=True,
            )


def replace_rows(server: Server, table: Identifier, mart: Mart, rows: Path) -> None:
    """The table stays, and with it its grants and views. Names are lower case, so that they need no quotes."""
    names = [Identifier(column["name"].lower()) for column in mart.columns]
    server.execute(SQL("comment on table {} is {}").format(table, Literal(mart.comment)))
    for name, column in zip(names, mart.columns, strict=True):
        server.execute(SQL("comment on column {}.{} is {}").format(table, name, Literal(column["comment"])))
    # Unlike truncate, this leaves readers their rows until they are done.
    server.execute(SQL("delete from {}").format(table))
    statement = SQL("copy {} ({}) from stdin (format csv, encoding 'UTF8')").format(table, SQL(", ").join(names))
    with rows.open("rb") as file, server.cursor().copy(statement) as copy:
        while block := file.read(1 << 20):
            # PostgreSQL's text cannot hold a NUL.
            copy.write(block.replace(b"\0", "\ufffd".encode()))


def publish_all(server: Server, marts: list[Mart], schema: str, folder: Path) -> None:
    with server.transaction():
        # Two publishers take turns, and autovacuum gives way after a second.
        server.execute("set local lock_timeout = '60s'")
        server.execute("select pg_advisory_xact_lock(hashtext('mirror_judge'), hashtext(%s))", [schema])
        if not server.execute("select from pg_namespace where nspname = %s", [schema]).rowcount:
            server.execute(SQL("create schema {}").format(Identifier(schema)))
        # A table that must change is locked until the end, so it comes last.
        must_change = {mart.name: bool(changes(server, Identifier(schema, mart.name), mart)) for mart in marts}
        for mart in sorted(marts, key=lambda one: must_change[one.name]):
            table = Identifier(schema, mart.name)
            server.execute(SQL("set local lock_timeout = {}").format(LOCK_TIMEOUT if must_change[mart.name] else "5s"))
            if must_change[mart.name]:
                reshape(server, table, mart)
            replace_rows(server, table, mart, folder / mart.name)
        # Emptied and not dropped, as a view may read them.
        present = "select tablename from pg_tables where schemaname = %s and tablename = any(%s)"
        for (name,) in server.execute(present, [schema, outdated(marts)]).fetchall():
            server.execute(SQL("delete from {}").format(Identifier(schema, name)))


def to_postgres(connection: duckdb.DuckDBPyConnection, marts: list[Mart], address: str, schema: str) -> None:
    try:
        server = psycopg.connect(address, connect_timeout=20, autocommit=True)
    except psycopg.Error as error:
        # The driver's text may quote any part of an address that it misread, the password included.
        known = ("password authentication failed", "no password supplied", "does not exist", "refused", "timeout")
        why = next((f" ({words})" for words in known if words in str(error)), "")
        raise MirrorJudgeError(
            f"PostgreSQL could not be reached{why}. Check the host, port, database, user and password in the address."
        ) from None
    with server, tempfile.TemporaryDirectory() as folder:
        for mart in marts:
            connection.execute(f"copy ({mart.query}) to {sql_text(Path(folder, mart.name))} (format csv, header false)")
        for attempt in range(TRIES):
            time.sleep(SECONDS_BETWEEN_TRIES * bool(attempt))
            try:
                return publish_all(server, marts, schema, Path(folder))
            except (psycopg.errors.LockNotAvailable, psycopg.errors.DeadlockDetected):
                continue
            except psycopg.Error as error:
                raise MirrorJudgeError(f"PostgreSQL refused the marts, and is unchanged: {error}") from None
    raise MirrorJudgeError(
        f"PostgreSQL is unchanged: a table in {schema} stayed locked. Its columns may have to change while a long "
        "query reads it. End that query, which pg_stat_activity shows, and publish again."
    )

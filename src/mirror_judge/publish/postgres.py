"""Publishing to a PostgreSQL schema, in one transaction that neither waits for readers nor shows them an empty mart.

Only a change of columns or key needs a lock, which is given up after ten short tries. A column that a user's view
reads keeps its type, and a retired mart is emptied.
"""

import tempfile
import time
from pathlib import Path

import duckdb
import psycopg
from psycopg.sql import SQL, Identifier, Literal

from mirror_judge import database
from mirror_judge.project import MirrorJudgeError, sql_text
from mirror_judge.publish import Mart, columns, keys, outdated
from mirror_judge.publish.columns import Server

# Readers queue behind a request for a lock, so each try is short.
LOCK_TIMEOUT, TRIES, SECONDS_BETWEEN_TRIES = "500ms", 10, 2.0
# What the dashboard filters by.
INDEXES = {"filters": "experiment_id, judge_model_id, day", "day": "day"}
INDEXED = ("judge_pair_facts", "judge_score_facts")


def publication(connection: duckdb.DuckDBPyConnection) -> Mart:
    built_at = (database.builds(connection) or [{}])[-1].get("built_at")
    comments = {
        "built_at": "When the command last built the marts. Null if only dbt did.",
        "published_at": "When they were copied here.",
    }
    return Mart(
        "judge_publication",
        f"select {sql_text(f'{built_at}+00') if built_at else 'null'} as built_at, now() as published_at",
        "One row, with the age of the marts in this schema.",
        [{"name": name, "type": "TIMESTAMP WITH TIME ZONE", "comment": text} for name, text in comments.items()],
    )


def replace_rows(server: Server, table: Identifier, mart: Mart, rows: Path) -> None:
    """The table stays, and with it its grants and views."""
    wanted = columns.wanted(mart)
    server.execute(SQL("comment on table {} is {}").format(table, Literal(mart.comment)))
    for name, (_, comment) in wanted.items():
        server.execute(SQL("comment on column {}.{} is {}").format(table, Identifier(name), Literal(comment)))
    # Unlike truncate, this leaves readers their rows until they are done.
    server.execute(SQL("delete from {}").format(table))
    names = SQL(", ").join(map(Identifier, wanted))
    statement = SQL("copy {} ({}) from stdin (format csv, encoding 'UTF8')").format(table, names)
    with rows.open("rb") as file, server.cursor().copy(statement) as copy:
        while block := file.read(1 << 20):
            # PostgreSQL's text cannot hold a NUL.
            copy.write(block.replace(b"\0", "\ufffd".encode()))


def add_indexes(server: Server, table: Identifier, mart: Mart) -> None:
    for name, indexed in INDEXES.items():
        index = Identifier(f"{mart.name}_{name}")
        server.execute(SQL("create index if not exists {} on {} ({})").format(index, table, SQL(indexed)))
    server.execute(SQL("analyze {}").format(table))


def publish_all(server: Server, marts: list[Mart], fitting: dict[str, list[str]], schema: str, folder: Path) -> None:
    with server.transaction():
        # Two publishers take turns, and autovacuum gives way after a second.
        server.execute("set local lock_timeout = '60s'")
        server.execute("select pg_advisory_xact_lock(hashtext('mirror_judge'), hashtext(%s))", [schema])
        if not server.execute("select from pg_namespace where nspname = %s", [schema]).rowcount:
            server.execute(SQL("create schema {}").format(Identifier(schema)))
        # A table that must change is locked until the end, so it comes last.
        must_change = {
            mart.name: bool(columns.changes(server, Identifier(schema, mart.name), mart))
            or not keys.is_settled(server, Identifier(schema, mart.name), fitting[mart.name])
            for mart in marts
        }
        for mart in sorted(marts, key=lambda one: must_change[one.name]):
            table = Identifier(schema, mart.name)
            server.execute(SQL("set local lock_timeout = {}").format(LOCK_TIMEOUT if must_change[mart.name] else "5s"))
            if must_change[mart.name]:
                columns.reshape(server, table, mart)
            with keys.kept(server, table, mart.name, fitting[mart.name]):
                replace_rows(server, table, mart, folder / mart.name)
            if mart.name in INDEXED:
                add_indexes(server, table, mart)
        # Emptied and not dropped, as a view may read them.
        server.execute(SQL("set local lock_timeout = {}").format(LOCK_TIMEOUT))
        present = "select tablename from pg_tables where schemaname = %s and tablename = any(%s)"
        for (name,) in server.execute(present, [schema, outdated(marts)]).fetchall():
            keys.allow_deletes(server, Identifier(schema, name))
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
        marts = [*marts, publication(connection)]
        fitting = keys.that_fit(connection, marts, server.info.server_version)
        for mart in marts:
            connection.execute(f"copy ({mart.query}) to {sql_text(Path(folder, mart.name))} (format csv, header false)")
        for attempt in range(TRIES):
            time.sleep(SECONDS_BETWEEN_TRIES * bool(attempt))
            try:
                return publish_all(server, marts, fitting, schema, Path(folder))
            except (psycopg.errors.LockNotAvailable, psycopg.errors.DeadlockDetected):
                continue
            except psycopg.Error as error:
                raise MirrorJudgeError(f"PostgreSQL refused the marts, and is unchanged: {error}") from None
    raise MirrorJudgeError(
        f"PostgreSQL is unchanged: a table in {schema} stayed locked. Its columns or key may have to change while a "
        "long query reads it. End that query, which pg_stat_activity shows, and publish again."
    )

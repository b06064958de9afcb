"""The key of a table in PostgreSQL, which is its mart's tested grain, and what replication knows its rows by."""

from collections.abc import Iterator
from contextlib import contextmanager

import duckdb
from psycopg.sql import SQL, Identifier

from mirror_judge.building.cache import Cache
from mirror_judge.building.models import contracts
from mirror_judge.publish import Mart
from mirror_judge.publish.columns import Server

NO_KEY = ""
# Their grains have nulls by design. Rows alone would not tell while a mart is empty, and a replica copies the key once.
WITH_NULLS = {
    *("judge_audit", "judge_case_labels", "judge_cases", "judge_disagreements", "judge_floor", "judge_label_queue"),
    *("judge_decision_slices", "judge_launch_goals", "judge_launch_history", "judge_launches"),
    *("judge_row_accounting", "judge_suspect_responses"),
}
# An entry of an index holds about 2,700 bytes, and some logs use a whole prompt as an id.
LONGEST_KEY = 2500
KEY = """
    select conname = relname || '_grain', replace(pg_get_constraintdef(pg_constraint.oid), '"', '')
    from pg_constraint join pg_class on pg_class.oid = conrelid
    where conrelid = to_regclass(%s) and (contype = 'p' or conname = relname || '_grain')
    order by 1
"""
PRIMARY_COLUMNS = """
    select attname from pg_index join pg_attribute on attrelid = indrelid and attnum = any(indkey)
    where indrelid = to_regclass(%s) and indisprimary
"""
HAS_IDENTITY = """
    select from pg_class where oid = to_regclass(%s) and (relreplident = 'f' or exists (
        select from pg_index where indrelid = pg_class.oid and (indisreplident or indisprimary and relreplident = 'd')
    ))
"""


def grains() -> dict[str, list[str]]:
    found = {
        name: test["mirror_judge.judge_grain"]["arguments"]["columns"]
        for name, contract in contracts(Cache()).items()
        for test in contract.get("data_tests", [])
        if "mirror_judge.judge_grain" in test
    }
    return found | {
        "judge_launch_history": ["built_at", *found["judge_launches"]],
        "judge_publication": ["published_at"],
    }


def that_fit(connection: duckdb.DuckDBPyConnection, marts: list[Mart], version: int) -> dict[str, list[str]]:
    """The keys that each mart's rows allow, with the best first."""
    tested, fitting = grains(), {mart.name: [NO_KEY] for mart in marts}
    for mart in marts:
        grain = tested.get(mart.name)
        # A mart of an older release may have had another grain.
        if not grain or not set(grain) <= {column["name"] for column in mart.columns}:
            continue
        names, nulls = ", ".join(grain).lower(), " or ".join(f"{name} is null" for name in grain)
        ((is_unfit, has_nulls),) = connection.execute(f"""
            select bool_or(copies > 1 or strlen(concat({names})) > {LONGEST_KEY}), bool_or({nulls})
            from (select {names}, count(*) as copies from ({mart.query}) group by all)
        """).fetchall()
        if not is_unfit:
            primary = [] if has_nulls or mart.name in WITH_NULLS else [f"PRIMARY KEY ({names})"]
            fitting[mart.name] = [*primary, f"UNIQUE{' NULLS NOT DISTINCT' * (version >= 150000)} ({names})"]
    return fitting


def has_fitting_key(server: Server, table: Identifier, fitting: list[str]) -> bool:
    """One that still fits is kept, as a change needs a lock. So is a primary key that the user gave the table."""
    is_ours, key = server.execute(KEY, [table.as_string(server)]).fetchone() or (True, NO_KEY)
    return not is_ours or key in fitting


def has_identity(server: Server, table: Identifier) -> bool:
    return bool(server.execute(HAS_IDENTITY, [table.as_string(server)]).rowcount)


def is_settled(server: Server, table: Identifier, fitting: list[str]) -> bool:
    return has_fitting_key(server, table, fitting) and has_identity(server, table)


def allow_deletes(server: Server, table: Identifier) -> None:
    """Under a publication, PostgreSQL deletes no row that it cannot name. Without a primary key, all columns do."""
    if not has_identity(server, table):
        server.execute(SQL("alter table {} replica identity full").format(table))


@contextmanager
def kept(server: Server, table: Identifier, name: str, fitting: list[str]) -> Iterator[None]:
    """Around the change of rows. A new key comes after it, as the old rows may not fit."""
    must_change, constraint = not has_fitting_key(server, table, fitting), Identifier(f"{name}_grain")
    if must_change:
        primary = server.execute(PRIMARY_COLUMNS, [table.as_string(server)]).fetchall()
        server.execute(SQL("alter table {} drop constraint if exists {}").format(table, constraint))
        for (column,) in primary:
            server.execute(SQL("alter table {} alter {} drop not null").format(table, Identifier(column)))
    allow_deletes(server, table)
    yield
    if must_change and fitting[0] != NO_KEY:
        server.execute(SQL("alter table {} add constraint {} {}").format(table, constraint, SQL(fitting[0])))
        if fitting[0].startswith("PRIMARY"):
            server.execute(SQL("alter table {} replica identity default").format(table))

"""Tables in PostgreSQL, and their comparison with DuckDB's."""

import re
from contextlib import contextmanager
from decimal import Decimal
from urllib.parse import urlsplit

import duckdb
import pandas as pd
import psycopg
import pytest
from harness import ROOT

from dev.servers.postgres import find_initdb, postgres

PASSWORD = "for-tests"
ENVIRONMENT = {"PGPASSWORD": PASSWORD, "DO_NOT_TRACK": 1, "DBT_LOG_LEVEL_FILE": "none"}
TYPES = {"VARCHAR": "text", "DOUBLE": "double precision", "TIMESTAMP": "timestamp without time zone"}


def own_type(duckdb_type):
    return TYPES.get(duckdb_type, duckdb_type.lower())


def load(server, table, parquet):
    rows = duckdb.read_parquet(str(parquet))
    columns = ", ".join(f'"{name}" {own_type(str(kind))}' for name, kind in zip(rows.columns, rows.types, strict=True))
    server.execute(f"create table {table} ({columns})")
    with server.cursor().copy(f"copy {table} from stdin") as copy:
        for row in rows.fetchall():
            copy.write_row(row)


def frame(cursor, is_ordered=False):
    """Names are in lower case, as PostgreSQL folds them."""
    rows = [[float(one) if isinstance(one, Decimal) else one for one in row] for row in cursor.fetchall()]
    if not is_ordered:
        rows.sort(key=lambda row: [repr(round(one, 6) + 0) if isinstance(one, float) else repr(one) for one in row])
    return pd.DataFrame(rows, columns=[column[0].lower() for column in cursor.description])


def assert_same_table(server, schema, connection, name):
    """In types and in rows, whose number it gives."""
    types = "select lower(attname), format_type(atttypid, null) from pg_attribute where attrelid = %s::regclass"
    expected = [(column.lower(), own_type(kind)) for column, kind, *_ in connection.sql(f"describe {name}").fetchall()]
    found = server.execute(f"{types} and attnum > 0 order by attnum", [f"{schema}.{name}"]).fetchall()
    assert found == expected, (name, set(found) - set(expected))
    rows = frame(server.execute(f"select * from {schema}.{name}"))
    pd.testing.assert_frame_equal(rows, frame(connection.execute(f"from {name}")), rtol=0, atol=1e-9, obj=name)
    return len(rows)


def guide_files(section):
    """The files and the SQL that a section of the guide to installing shows."""
    text = (ROOT / "docs/guides/install-in-dbt.md").read_text().split(f"## {section}\n")[1].split("\n## ")[0]
    return dict(re.findall(r"(?s)```\w+\n(?:# (\S+)\n)?(.*?)```", text))


def write_project(folder, files, address):
    """A project that installs the package, with the guide's address changed to that of our server."""
    port = str(urlsplit(address).port)
    for name, text in (files | {"packages.yml": f"packages: [{{local: '{ROOT}'}}]"}).items():
        if name:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text.replace("localhost", "127.0.0.1").replace("5432", port))


@contextmanager
def evals_database():
    """Yields its address and a connection. As most do, it sorts text by a language's rules, and is not in UTC."""
    with postgres(find_initdb() or pytest.skip("PostgreSQL is not installed"), PASSWORD) as address:
        with psycopg.connect(address, autocommit=True) as server:
            server.execute("create database evals template template0 locale_provider icu icu_locale 'en-US'")
            server.execute("alter database evals set timezone = 'Asia/Tokyo'")
        with psycopg.connect(address, dbname="evals", autocommit=True) as server:
            yield address, server

"""Tables in PostgreSQL, and their comparison with DuckDB's."""

import duckdb
import pandas as pd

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
    rows = cursor.fetchall()
    if not is_ordered:
        rows.sort(key=lambda row: [repr(round(one, 6) + 0) if isinstance(one, float) else repr(one) for one in row])
    return pd.DataFrame(rows, columns=[column[0].lower() for column in cursor.description])


def assert_same_table(server, schema, connection, name):
    """In types and in rows, whose number it gives."""
    types = "select lower(attname), format_type(atttypid, null) from pg_attribute where attrelid = %s::regclass and attnum > 0"
    expected = [(column.lower(), own_type(kind)) for column, kind, *_ in connection.sql(f"describe {name}").fetchall()]
    found = server.execute(f"{types} order by attnum", [f"{schema}.{name}"]).fetchall()
    assert found == expected, (name, set(found) - set(expected))
    rows = frame(server.execute(f"select * from {schema}.{name}"))
    pd.testing.assert_frame_equal(rows, frame(connection.execute(f"from {name}")), rtol=0, atol=1e-9, obj=name)
    return len(rows)

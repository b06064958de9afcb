"""A column of nulls costs nearly as much to write as a full one, and most logs lack most of the optional columns."""

import duckdb


def create(cursor: duckdb.DuckDBPyConnection, name: str, sql: str) -> int:
    """Gives the number of rows. A column that the planner proves empty is declared as null, and is not stored."""
    columns = cursor.execute(f"describe {sql}").fetchall()
    proofs = cursor.execute(f"select stats(columns(*)) from (\n{sql}\n) limit 1").fetchall()
    empty = {
        column for row in proofs for (column, *_), known in zip(columns, row, strict=True) if not known["has_no_null"]
    }
    declared = (f'"{column}" {kind}' + f" as (null::{kind})" * (column in empty) for column, kind, *_ in columns)
    stored = ", ".join(f'"{column}"' for column, *_ in columns if column not in empty)
    cursor.execute(f"create table {name} ({', '.join(declared)})")
    return int(cursor.execute(f"insert into {name} ({stored}) select {stored} from (\n{sql}\n)").fetchall()[0][0])

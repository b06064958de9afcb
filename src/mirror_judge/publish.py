"""`make publish TO=file`: swaps in a copy of the marts for BI tools, whose locks would block a build."""

import os
import sys
import tempfile
from pathlib import Path

import duckdb

from mirror_judge import project

COMMENTS = """
    select 'column served.' || table_name || '.' || column_name, comment from duckdb_columns()
    where database_name = 'built' and schema_name = 'main' and table_name = $1 and comment is not null
    union all
    select 'table served.' || table_name, table_comment from information_schema.tables
    where table_catalog = 'built' and table_schema = 'main' and table_name = $1 and table_comment is not null
"""


def comments(connection: duckdb.DuckDBPyConnection, mart: str) -> list[str]:
    found = connection.execute(COMMENTS, [mart]).fetchall()
    return [f"comment on {target} is {project.sql_text(text)}" for target, text in found]


def publish(source: Path, destination: Path) -> None:
    destination.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=destination.parent, prefix=".publishing-") as folder:
        copy = Path(folder) / "copy.duckdb"
        with duckdb.connect() as connection:
            connection.execute(f"attach {project.sql_text(source)} as built (read_only)")
            connection.execute(f"attach {project.sql_text(copy)} as served (storage_version 'v1.4.0')")
            for mart in project.mart_names():
                connection.execute(f"create table served.{mart} as from built.{mart}")
                for statement in comments(connection, mart):
                    connection.execute(statement)
        copy.replace(destination)


def main() -> None:
    source = project.existing_database()
    destination = Path(os.environ.get("TO") or source).expanduser()
    if destination.resolve() == source.resolve():
        sys.exit("Name a file other than the database, as in `make publish TO=serving/marts.duckdb`.")
    publish(source, destination)
    print(f"The marts are published in {destination}. Readers see them when they next connect.")


if __name__ == "__main__":
    main()

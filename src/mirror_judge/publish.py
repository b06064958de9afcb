"""`make publish TO=file`: swaps in a copy of the marts for BI tools, whose locks would block a build."""

import os
import sys
import tempfile
from pathlib import Path

import duckdb

from mirror_judge import project

RELATIONS = "select table_schema, table_name, table_type from information_schema.tables where table_catalog = 'served'"


def publish(source: Path, destination: Path) -> None:
    destination.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=destination.parent, prefix=".publishing-") as folder:
        copy = Path(folder) / "copy.duckdb"
        with duckdb.connect() as connection:
            connection.execute(f"attach {project.sql_text(source)} as built (read_only)")
            connection.execute(f"attach {project.sql_text(copy)} as served (storage_version 'v1.4.0')")
            # Copying the schema keeps the marts' types and comments.
            connection.execute("copy from database built to served (schema)")
            for schema, name, kind in connection.execute(RELATIONS).fetchall():
                quoted = ".".join('"' + part.replace('"', '""') + '"' for part in (schema, name))
                if schema == "main" and name in project.mart_names():
                    connection.execute(f"insert into served.{quoted} from built.{quoted}")
                else:
                    connection.execute(f"drop {'view' if kind == 'VIEW' else 'table'} served.{quoted}")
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

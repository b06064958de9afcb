"""What --to names. No message repeats it until it is known to be a path, as an address may hold a password."""

import os
import re
from pathlib import Path

from mirror_judge import database
from mirror_judge.project import MirrorJudgeError, need
from mirror_judge.publish import files, marts

DUCKDB_SUFFIXES = ("", ".duckdb", ".ddb", ".db")
# The other form of a PostgreSQL address, as in "host=warehouse dbname=evals".
KEYWORDS = re.compile(r"(^|[\s;:])(host|hostaddr|port|dbname|service|user|password|pwd)\s*=", re.I)


def publish(db: Path, to: str, schema: str, with_text: bool) -> str:
    """Gives the place in words."""
    is_postgres = to.startswith(("postgresql://", "postgres://")) or bool(KEYWORDS.search(to))
    if not is_postgres and re.search(r"://|:\S*[@?]", to):
        raise MirrorJudgeError("The only kind of address that can be published to is postgresql://.")
    with database.reading(db) as connection:
        found = marts(connection, with_text)
        if is_postgres:
            need("psycopg", "postgres")
            from mirror_judge.publish.postgres import to_postgres

            to_postgres(connection, found, to, schema)
            return f"the schema {schema}"
        path = Path(to).expanduser()
        if to.endswith(("/", os.sep)) or path.is_dir():
            files.to_parquet(connection, found, path)
        elif path.resolve() == db.resolve():
            raise MirrorJudgeError("Name a file other than the database, such as serving/marts.duckdb.")
        elif path.suffix.lower() not in DUCKDB_SUFFIXES and not path.exists():
            raise MirrorJudgeError(
                f"The marts are many tables, which cannot be published as {path.suffix}. Name a file such as "
                "marts.duckdb, or a folder such as marts/ for parquet files."
            )
        else:
            files.to_duckdb(connection, found, path.resolve())
    return to

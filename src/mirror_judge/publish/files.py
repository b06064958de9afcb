"""Publishing to a DuckDB file or a folder of parquet."""

from pathlib import Path

import duckdb

from mirror_judge import database
from mirror_judge.building import swap
from mirror_judge.project import sql_text
from mirror_judge.publish import Mart, outdated

FOR_OLDER_DRIVERS = " (storage_version 'v1.4.0')"
OTHER_OBJECTS = f"from ({database.OBJECTS}) where schema_name <> 'main' or name not in ?"
PUBLISHED = f"""
    select name, kind from ({database.RELATIONS} where table_catalog = 'served')
    where schema_name = 'main' and name in ?
"""


def to_duckdb(connection: duckdb.DuckDBPyConnection, marts: list[Mart], path: Path) -> None:
    """All else that the file holds is kept."""
    with swap.folder_beside(path) as folder, swap.held(path, "--to") as old:
        draft, names = folder / path.name, [*(mart.name for mart in marts), *outdated(marts)]
        had_texts = False
        if old and old.connection.execute(OTHER_OBJECTS, [names]).fetchall():
            old.copy_to(draft)
            had_texts = database.has_cases(old.connection)
        connection.execute(f"attach {sql_text(draft)} as served" + FOR_OLDER_DRIVERS * (not draft.exists()))
        for name, kind in connection.execute(PUBLISHED, [names]).fetchall():
            connection.execute(f"drop {kind} served.main.{name}")
        for mart in marts:
            connection.execute(f"create table served.{mart.name} as {mart.query}")
            connection.execute(f"comment on table served.{mart.name} is {sql_text(mart.comment or '')}")
            for column in mart.columns:
                name, comment = column["name"].replace('"', '""'), sql_text(column["comment"] or "")
                connection.execute(f'comment on column served.{mart.name}."{name}" is {comment}')
        if had_texts:
            # The texts of a dropped table linger in its blocks, which a copy by rows leaves behind.
            draft = folder / f"clean {path.name}"
            connection.execute(f"attach {sql_text(draft)} as clean{FOR_OLDER_DRIVERS}")
            connection.execute("copy from database served to clean; checkpoint clean; detach clean")
        connection.execute("checkpoint served; detach served")
        swap.swap_in(draft, path)


def to_parquet(connection: duckdb.DuckDBPyConnection, marts: list[Mart], destination: Path) -> None:
    """No file is replaced until all are written."""
    with swap.folder_beside(destination / "marts") as folder:
        for mart in marts:
            comments = ", ".join(f"{sql_text(c['name'])}: {sql_text(c['comment'] or '')}" for c in mart.columns)
            file = sql_text(folder / f"{mart.name}.parquet")
            connection.execute(f"copy ({mart.query}) to {file} (kv_metadata {{{comments}}})")
        for written in list(folder.iterdir()):
            written.replace(destination / written.name)
        for name in outdated(marts):
            (destination / f"{name}.parquet").unlink(missing_ok=True)

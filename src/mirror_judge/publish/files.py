"""Publishing to a DuckDB file or a folder of parquet."""

from pathlib import Path

import duckdb

from mirror_judge.building import swap
from mirror_judge.project import sql_text
from mirror_judge.publish import Mart


def to_duckdb(connection: duckdb.DuckDBPyConnection, marts: list[Mart], path: Path) -> None:
    with swap.folder_beside(path) as folder, swap.held(path):
        draft = folder / path.name
        connection.execute(f"attach {sql_text(draft)} as served (storage_version 'v1.4.0')")
        for mart in marts:
            connection.execute(f"create table served.{mart.name} as {mart.query}")
            connection.execute(f"comment on table served.{mart.name} is {sql_text(mart.comment or '')}")
            for column in mart.columns:
                comment = sql_text(column["comment"] or "")
                connection.execute(f'comment on column served.{mart.name}."{column["name"]}" is {comment}')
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

"""Every mart's table with its types and comments. Copying them from a cached file is quicker than stating them."""

import tempfile
from pathlib import Path

import duckdb

from mirror_judge import database
from mirror_judge.building.cache import Cache
from mirror_judge.building.models import Contract, contracts
from mirror_judge.project import mart_names, sql_text


def table(contract: Contract) -> str:
    columns = ", ".join(f'"{column["name"]}" {column["data_type"]}' for column in contract["columns"])
    return f"create table {contract['name']} ({columns})"


def comments(contract: Contract, kind: str) -> str:
    name = contract["name"]
    return f"comment on {kind} {name} is {sql_text(contract['description'])};" + ";".join(
        f'comment on column {name}."{column["name"]}" is {sql_text(column["description"])}'
        for column in contract["columns"]
    )


def create(connection: duckdb.DuckDBPyConnection, marts: list[Contract], cache: Cache) -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "judge_empty_marts.duckdb"

        def stated() -> bytes:
            with database.quiet(duckdb.connect(path, config={"default_block_size": 16384})) as file:
                file.execute(
                    ";".join(["begin", *(f"{table(one)};{comments(one, 'table')}" for one in marts), "commit"])
                )
            return path.read_bytes()

        path.write_bytes(cache.get(f"{len(marts)} empty marts", stated))
        ((own,),) = connection.execute("select current_database()").fetchall()
        name = own.replace('"', '""')
        connection.execute(f"attach {sql_text(path)} (read_only)")
        connection.execute(f'copy from database judge_empty_marts to "{name}" (schema); detach judge_empty_marts')


def add_absent_marts(connection: duckdb.DuckDBPyConnection) -> None:
    """Those beyond the core, where it was built alone, as empty views. The file is not changed."""
    if absent := set(mart_names()) - {name for (name,) in connection.sql("show tables").fetchall()}:
        known = contracts(Cache())
        for mart in absent:
            columns = (f'null::{column["data_type"]} as "{column["name"]}"' for column in known[mart]["columns"])
            connection.execute(f"create temp view {mart} as select {', '.join(columns)} where false")

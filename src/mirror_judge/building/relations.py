"""Makes a model's table or view, and spares the work where it can have no rows."""

from dataclasses import dataclass, field

import duckdb

from mirror_judge.building import empty_marts, sparse_tables
from mirror_judge.building.cache import Cache
from mirror_judge.building.faults import explained
from mirror_judge.building.models import Contract, Node


@dataclass
class Relations:
    contracts: dict[str, Contract]
    cache: Cache
    is_small: bool
    # The user's own columns are the only ones that a var adds to a model.
    has_carried_columns: bool
    empty: set[str] = field(default_factory=set)

    def create(self, node: Node, cursor: duckdb.DuckDBPyConnection) -> str:
        """Gives the outcome in words."""
        contract = self.contracts.get(node.name)
        lacking = sorted(self.empty.intersection(node.empty_without))
        with explained(node.name):
            # A view is planned anew by each model that reads it, which on a small input takes longer than to store it.
            if node.is_view and (contract or not (lacking or self.is_small)):
                cursor.execute(f"create view {node.name} as {node.sql}")
                rows = None
            elif contract:
                self.add_carried_columns(node, contract, cursor)
                rows = 0 if lacking else cursor.execute(f"insert into {node.name} by name {node.sql}").fetchall()[0][0]
            elif lacking:
                cursor.execute(f"create table {node.name} ({self.columns(node, cursor)})")
                rows = 0
            elif node.is_sparse and not self.is_small:
                rows = sparse_tables.create(cursor, node.name, node.sql)
            else:
                rows = cursor.execute(f"create table {node.name} as {node.sql}").fetchall()[0][0]
            if contract and node.is_view:
                cursor.execute(empty_marts.comments(contract, "view"))
        if lacking or rows == 0:
            self.empty.add(node.name)
        if lacking:
            return f"empty without {lacking[0]}"
        return "a view" if rows is None else f"{rows:,} row{'s' * (rows != 1)}"

    def add_carried_columns(self, node: Node, contract: Contract, cursor: duckdb.DuckDBPyConnection) -> None:
        for column in described(node, cursor)[len(contract["columns"]) :] if self.has_carried_columns else []:
            cursor.execute(f"alter table {node.name} add column {column}")

    def columns(self, node: Node, cursor: duckdb.DuckDBPyConnection) -> str:
        if self.has_carried_columns:
            return ", ".join(described(node, cursor))
        return self.cache.get(f"columns of {node.name}", lambda: ", ".join(described(node, cursor)))


def described(node: Node, cursor: duckdb.DuckDBPyConnection) -> list[str]:
    rows = cursor.execute(f"describe {node.sql}").fetchall()
    return ['"{}" {}'.format(name.replace('"', '""'), kind) for name, kind, *_ in rows]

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
    # The only columns that a var adds to a model.
    added_columns: list[str]
    empty: set[str] = field(default_factory=set)

    def create(self, node: Node, cursor: duckdb.DuckDBPyConnection) -> str:
        """Gives the outcome in words."""
        contract = self.contracts.get(node.name)
        lacking = sorted(self.empty.intersection(node.empty_without))
        with explained(node.name):
            if node.is_view and not (lacking and not contract):
                cursor.execute(f"create view {node.name} as {node.sql}")
                rows = None
            elif contract:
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

    def columns(self, node: Node, cursor: duckdb.DuckDBPyConnection) -> str:
        return self.cache.get(
            f"columns of {node.name} with {self.added_columns}",
            lambda: ", ".join(f'"{row[0]}" {row[1]}' for row in cursor.execute(f"describe {node.sql}").fetchall()),
        )

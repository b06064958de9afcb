"""Nothing ships on a build that failed a data test."""

import json

import duckdb

from mirror_judge import database
from mirror_judge.answering.wording import named
from mirror_judge.database import Row

MARTS = ["judge_launches", "judge_launch_goals", "judge_decisions"]


def withheld(row: Row) -> Row:
    """A row of any of MARTS."""
    if not row["is_ready_to_ship"]:
        return row
    headline = f"Cannot tell whether to ship {named(row['candidate_model'], 'model B')}: a data test failed."
    step = "Fix what the data test found, and build again."
    changes = {
        "verdict": "cannot_tell",
        "is_ready_to_ship": False,
        "headline": headline,
        "headline_code": "launch.failed_test",
        "obstacle": "a data test failed",
        "next_step": step,
        "report": " ".join(filter(None, [headline, row.get("figures"), "Next:", step])),
    }
    return {name: changes.get(name, value) for name, value in row.items()}


def withhold(connection: duckdb.DuckDBPyConnection, marts: list[str] = MARTS) -> None:
    """If the last build failed a data test, temporary tables stand in for these marts. The file is not changed."""
    if not json.loads((database.builds(connection) or [{}])[-1].get("failures", "[]")):
        return
    for mart in marts:
        if not database.has_table(connection, mart) or not database.rows(connection, f"from {mart} limit 1"):
            continue
        connection.execute(f"create temp table {mart} as from {mart}")
        for row in database.rows(connection, f"select rowid, * from temp.{mart} where is_ready_to_ship"):
            changes = {name: value for name, value in withheld(row).items() if value is not row[name]}
            columns = ", ".join(f"{name} = ?" for name in changes)
            connection.execute(f"update temp.{mart} set {columns} where rowid = ?", [*changes.values(), row["rowid"]])

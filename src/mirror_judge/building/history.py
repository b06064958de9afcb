"""The tables judge_builds and judge_launch_history, which each build hands on to the next."""

import glob
import json
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

import duckdb

from mirror_judge import database
from mirror_judge.building.session import Finding
from mirror_judge.database import Row
from mirror_judge.project import INPUTS, Vars, sql_text

TABLE = """
    create or replace table judge_builds (
        built_at timestamp, seconds double, inputs varchar, vars varchar, failures varchar, warnings varchar
    );
    comment on table judge_builds is 'One row per build by the command: its time in UTC, inputs, vars and data tests.';
    create or replace table judge_launch_history as select null::timestamp as built_at, * from judge_launches limit 0;
    comment on table judge_launch_history is 'One row per build by the command and launch: judge_launches as it stood.'
"""


@dataclass(frozen=True)
class Past:
    builds: list[Row] = field(default_factory=list)
    # A parquet file, as there may be many.
    launches: Path | None = None


def read(connection: duckdb.DuckDBPyConnection, folder: Path) -> Past:
    builds, path = database.builds(connection), folder / "launches.parquet"
    # The demo's launches are no part of anyone's history.
    if not builds or builds[-1]["inputs"] == "{}" or not database.has_table(connection, "judge_launch_history"):
        return Past(builds)
    connection.execute(f"copy judge_launch_history to {sql_text(path)}")
    return Past(builds, path)


def entry(seconds: float, variables: Vars, findings: dict[str, Finding]) -> Row:
    def messages(status: str) -> list[str]:
        # A warning of the audit is reported beside the decisions that it bears on.
        tests = [name for name in findings if (name, status) != ("judge_audit_has_no_unmitigated_fail", "warn")]
        return [message for name in tests if findings[name].status == status for message in findings[name].messages]

    inputs = {name: value for name, value in variables.items() if name in INPUTS.values()}
    others = {name: value for name, value in variables.items() if name not in inputs}
    texts = {"inputs": inputs, "vars": others, "failures": messages("fail"), "warnings": messages("warn")}
    return {"built_at": datetime.now(UTC).replace(tzinfo=None), "seconds": seconds} | {
        name: json.dumps(value, default=str, ensure_ascii=False) for name, value in texts.items()
    }


def write(connection: duckdb.DuckDBPyConnection, past: Past, latest: Row) -> None:
    connection.execute(TABLE)
    builds = [list(build.values()) for build in [*past.builds, latest]]
    connection.executemany("insert into judge_builds values (?, ?, ?, ?, ?, ?)", builds)
    if past.launches:
        earlier = [glob.escape(str(past.launches))]
        connection.execute("insert into judge_launch_history by name from read_parquet(?)", earlier)
    connection.execute("insert into judge_launch_history select ?, * from judge_launches", [latest["built_at"]])

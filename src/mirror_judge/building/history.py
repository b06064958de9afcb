"""The table judge_builds, which each build hands on to the next."""

import json
from datetime import UTC, datetime

import duckdb

from mirror_judge.building.session import Finding
from mirror_judge.database import Row
from mirror_judge.project import INPUTS, Vars

TABLE = """
    create or replace table judge_builds (
        built_at timestamp, seconds double, inputs varchar, vars varchar, failures varchar, warnings varchar
    );
    comment on table judge_builds is 'One row per build by the command: its time in UTC, inputs, vars and data tests.'
"""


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


def write(connection: duckdb.DuckDBPyConnection, builds: list[Row]) -> None:
    connection.execute(TABLE)
    connection.executemany("insert into judge_builds values (?, ?, ?, ?, ?, ?)", [list(b.values()) for b in builds])

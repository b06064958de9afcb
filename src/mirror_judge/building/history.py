"""The tables judge_builds and judge_launch_history, which each build hands on to the next."""

import glob
import json
import shlex
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import duckdb

from mirror_judge import database
from mirror_judge.building.empty_marts import add_absent_marts
from mirror_judge.building.session import Finding
from mirror_judge.database import Row
from mirror_judge.project import INPUTS, ROOT, Vars, mart_names, sql_text, without_secrets

# Each history's columns, and its comment. It also keeps any column that it had under another release.
TABLES = {
    "judge_builds": (
        "select null::timestamp as built_at, null::double as seconds, null::varchar as inputs, null::varchar as vars, "
        "null::varchar as failures, null::varchar as warnings, null::varchar as marts, "
        "null::varchar as warning_experiments",
        "One row per build by the command: its time in UTC, inputs, vars, data tests and marts.",
    ),
    "judge_launch_history": (
        "select null::timestamp as built_at, * from judge_launches",
        "One row per build by the command and launch: judge_launches as it stood.",
    ),
}
# The parquet file that holds each history so far.
Past = dict[str, Path]


def stored(value: Any) -> Any:
    """An address among the vars or inputs may hold a password."""
    if isinstance(value, dict):
        return {name: stored(one) for name, one in value.items() if name != "base_url"}
    if isinstance(value, list):
        return list(map(stored, value))
    return without_secrets(value) if isinstance(value, str) else value


def as_text(value: object) -> str:
    return json.dumps(stored(value), default=str, ensure_ascii=False)


def read(connection: duckdb.DuckDBPyConnection, folder: Path) -> Past:
    if not (builds := database.builds(connection)):
        return {}
    # Earlier releases stored each address whole.
    connection.execute("create temp table past_builds as from judge_builds order by rowid")
    for name in ("inputs", "vars"):
        for text in {build[name] for build in builds if "://" in build[name]}:
            connection.execute(f"update past_builds set {name} = ? where {name} = ?", [as_text(json.loads(text)), text])
    tables = {"judge_builds": "past_builds"}
    # The demo's launches are no part of anyone's history.
    if builds[-1]["inputs"] != "{}" and database.has_table(connection, "judge_launch_history"):
        tables["judge_launch_history"] = "judge_launch_history"
    for name, table in tables.items():
        connection.execute(f"copy {table} to {sql_text(folder / f'{name}.parquet')}")
    connection.execute("drop table past_builds")
    return {name: folder / f"{name}.parquet" for name in tables}


def entry(seconds: float, variables: Vars, findings: dict[str, Finding]) -> Row:
    # A warning of the audit is reported beside the decisions that it bears on.
    warned = [
        one for name, one in findings.items() if one.status == "warn" and name != "judge_audit_has_no_unmitigated_fail"
    ]
    inputs = {name: value for name, value in variables.items() if name in INPUTS.values()}
    others = {name: value for name, value in variables.items() if name not in inputs}
    texts: dict[str, object] = {
        "inputs": inputs,
        "vars": others,
        "failures": [message for one in findings.values() if one.status == "fail" for message in one.messages],
        "warnings": [message for one in warned for message in one.messages],
        "warning_experiments": [experiment for one in warned for experiment in one.experiments],
    }
    texts["marts"] = mart_names()
    started = {"built_at": datetime.now(UTC).replace(tzinfo=None), "seconds": seconds}
    return started | {name: as_text(value) for name, value in texts.items()}


def warnings(build: Row, experiment: str | None) -> list[str]:
    """Those of a row of judge_builds that bear on this experiment. Where it recorded no experiments, all do."""
    messages = json.loads(build.get("warnings", "[]"))
    about = json.loads(build.get("warning_experiments") or "null") or [None] * len(messages)
    own = (text for text, one in zip(messages, about, strict=True) if experiment is None or one in (None, experiment))
    return list(dict.fromkeys(own))


def write(connection: duckdb.DuckDBPyConnection, past: Past, latest: Row) -> None:
    add_absent_marts(connection)
    for name, (columns, comment) in TABLES.items():
        earlier = (
            f"read_parquet({sql_text(glob.escape(str(past[name])))}, hive_partitioning = false)"
            if name in past
            else None
        )
        shape = columns + f" union all by name from {earlier}" * bool(earlier)
        connection.execute(f"create or replace table {name} as from ({shape}) limit 0")
        connection.execute(f"comment on table {name} is {sql_text(comment)}")
        if earlier:
            connection.execute(f"insert into {name} by name from {earlier}")
    connection.execute(
        f"insert into judge_builds ({', '.join(latest)}) values ({', '.join('?' * len(latest))})", list(latest.values())
    )
    connection.execute(
        "insert into judge_launch_history by name select ? as built_at, * from judge_launches", [latest["built_at"]]
    )


def build_command(build: Row, db: Path, labels: Path | None = None) -> str:
    """A row of judge_builds as the command that builds it again, with these labels too."""
    more = [str(labels)] if labels else []
    if "inputs" not in build:
        own = shlex.join(["mirror-judge", "build", "YOUR_LOG", f"--db={db}", *(f"--labels={path}" for path in more)])
        return f"{own}    # or dbt build, if dbt built it"
    inputs, variables = (stored(json.loads(build[name])) for name in ("inputs", "vars"))
    if labels and not inputs:
        # The demo's inputs are files of the package.
        inputs = {
            name: [str(ROOT / "seeds" / f"{name.replace('judge_', 'judge_demo_')}.csv")] for name in INPUTS.values()
        }
        variables["judge_keep_text"] = True
    words = ["mirror-judge", "build", f"--db={db}"]
    for option, name in INPUTS.items():
        given = inputs.get(name) or []
        paths = dict.fromkeys(([given] if isinstance(given, str) else given) + more * (option == "labels"))
        words += [path if option == "log" else f"--{option}={path}" for path in paths]
    return shlex.join(words + [f"--vars={json.dumps(variables, ensure_ascii=False)}"] * bool(variables))

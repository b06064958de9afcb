"""Runs dbt inside the test process. Parsing is most of a small build, so like builds share a manifest."""

import csv
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from unittest import mock

import duckdb
import pandas as pd
import pytest
from dbt.adapters.duckdb.connections import DuckDBConnectionManager
from dbt.cli.main import dbtRunner

from mirror_judge.manifests import cached, stand_ins
from mirror_judge.project import ROOT

DBT = Path(sys.executable).with_name("dbt")
os.environ["JUDGE_CACHE"] = str(ROOT / "target/test_cache")


@dataclass
class Built:
    database: Path
    success: bool
    output: str
    statuses: dict

    def query(self, sql, *parameters):
        with duckdb.connect(self.database, read_only=True) as connection:
            return connection.execute(sql, parameters).df()

    def rows(self, table, **equal):
        """Dicts in which null is None, so that a NaN from the database fails a test."""
        where = " and ".join(f"{column} is not distinct from ?" for column in equal) or "true"
        with duckdb.connect(self.database, read_only=True) as connection:
            cursor = connection.execute(f"select * from {table} where {where} order by all", list(equal.values()))
            names = [column[0] for column in cursor.description]
            return [dict(zip(names, row, strict=True)) for row in cursor.fetchall()]

    def row(self, table, **equal):
        (only,) = self.rows(table, **equal)
        return only

    def having(self, status):
        return {name for name, found in self.statuses.items() if found == status}


@dataclass
class Ran(Built):
    code: int
    errors: str


def invoke(folder, arguments, variables, manifest=None):
    lines = []
    runner = dbtRunner(manifest, [lambda event: event.info.level == "debug" or lines.append(event.info.msg)])
    options = ["--project-dir", ROOT, "--profiles-dir", ROOT, "--target-path", folder / "target"]
    options += ["--log-level", "none", "--log-level-file", "none", "--no-write-json", "--no-partial-parse"]
    options += ["--log-path", folder / "logs", "--vars", json.dumps(variables, default=str, ensure_ascii=False)]
    # dbt inspects the whole call stack as it starts. That takes seconds under pytest, and no time in a new thread.
    with mock.patch.dict(os.environ, JUDGE_DB=str(folder / "marts.duckdb")), ThreadPoolExecutor(1) as thread:
        result = thread.submit(runner.invoke, [*arguments, *map(str, options)]).result()
    if DuckDBConnectionManager._ENV is not None:
        DuckDBConnectionManager._ENV.close()
    DuckDBConnectionManager.close_all_connections()
    return result, "\n".join([*lines, str(result.exception or "")])


def shared_manifest(folder, variables):
    def parse():
        result, output = invoke(folder, ["parse"], stand_ins(variables))
        assert result.success, output
        return result.result

    manifest = cached(stand_ins(variables), parse)
    # Only the demo's build is read for its comments.
    for node in manifest.nodes.values():
        node.config.persist_docs = {}
    return manifest


def dbt(folder, *arguments, parse=False, **variables):
    folder.mkdir(parents=True, exist_ok=True)
    result, output = invoke(folder, arguments, variables, None if parse else shared_manifest(folder, variables))
    statuses = {node.node.name: str(node.status) for node in getattr(result.result, "results", [])}
    return Built(folder / "marts.duckdb", result.success, output, statuses)


def build(folder, **variables):
    """Every mart must build. Data tests may fail, but for those of our own grains."""
    built = dbt(folder, "build", **variables)
    assert built.statuses and not built.having("error") | built.having("skipped"), built.output
    assert not [name for name in built.having("fail") if name.endswith(("_grain", "_is_counted"))], built.output
    return built


def run(folder, select, **variables):
    built = dbt(folder, "run", "--select", select, **variables)
    assert built.success, built.output
    return built


def evaluate(folder, jinja, variables=None, **frames):
    """Compiles SQL that calls the package's macros, and runs it over the given data frames."""
    variables = variables or {}
    folder.mkdir(exist_ok=True)
    result, output = invoke(folder, ["compile", "--inline", jinja], variables, shared_manifest(folder, variables))
    assert result.success, output
    with duckdb.connect() as connection:
        for name, frame in frames.items():
            connection.register(name, frame)
        return connection.sql(result.result.results[0].node.compiled_code).df()


def write_csv(path, rows):
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, list(dict.fromkeys(name for row in rows for name in row)))
        writer.writeheader()
        writer.writerows(rows)
    return path


def write_inputs(folder, inputs):
    """Writes each input's rows as parquet, and gives the vars that name the files."""
    folder.mkdir(exist_ok=True)
    for name, rows in inputs.items():
        pd.DataFrame(rows).to_parquet(folder / f"{name}.parquet", index=False)
    return {name: str(folder / f"{name}.parquet") for name in inputs}


def own_paths(folder):
    return {"JUDGE_DB": folder / "marts.duckdb", "DBT_TARGET_PATH": folder / "target", "DBT_LOG_PATH": folder / "logs"}


def make(folder, *arguments, **environment):
    done = shell(["make", *arguments], ROOT, **own_paths(folder), **environment)
    return Built(folder / "marts.duckdb", done.returncode == 0, done.stdout, {})


COMMAND = [sys.executable, "-m", "mirror_judge"]


def command(folder, *arguments, **environment):
    """mirror-judge, in a folder of the user's. `output` is standard output alone."""
    done = shell([*COMMAND, *map(str, arguments)], folder, errors=subprocess.PIPE, **environment)
    return Ran(folder / "mirror_judge.duckdb", not done.returncode, done.stdout, {}, done.returncode, done.stderr)


def users_environment(**more):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(("DBT_", "MAKE", "JUDGE_DB"))}
    return inherited | {name: str(value) for name, value in ({"PYTHONPATH": ROOT / "src"} | more).items()}


def shell(command, folder, errors=subprocess.STDOUT, **environment):
    environment = users_environment(**environment)
    return subprocess.run(
        command, cwd=folder, env=environment, text=True, stdout=subprocess.PIPE, stderr=errors, check=False
    )


def outside_folder(variable):
    if variable not in os.environ:
        pytest.skip(f"{variable} does not name the folder with this data")
    return Path(os.environ[variable])


def check(row, **expected):
    wanted = {name: pytest.approx(value, abs=1e-9) for name, value in expected.items()}
    assert {name: row[name] for name in expected} == wanted

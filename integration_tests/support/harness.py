"""Builds for tests: `build` and `run` take the command's path, and `dbt` is the reference."""

import csv
import functools
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

import duckdb
import pandas as pd
import pytest

from mirror_judge import MirrorJudgeError
from mirror_judge.building import session
from mirror_judge.building.models import core_models
from mirror_judge.project import ROOT, mart_names

# dbt itself, with fewer searches for cycles among its objects.
DBT = [sys.executable, "-c", "import gc; gc.set_threshold(200_000); from dbt.cli.main import cli; cli()"]
os.environ["JUDGE_CACHE"] = str(ROOT / "target/test_cache")


def matching(equal):
    return " and ".join(f"{column} is not distinct from ?" for column in equal) or "true"


@functools.lru_cache(4)
def open_copy(files, versions):
    with tempfile.TemporaryDirectory() as folder:
        copies = [shutil.copy(file, folder) for file in files]
        return duckdb.connect(copies[0], read_only=True)


def reading(database):
    """Opening a file takes longer than a query. What stays open is a copy, so that no writer meets our lock."""
    files = (database, *database.parent.glob(f"{database.name}.wal"))
    return open_copy(files, tuple((file.stat().st_ino, file.stat().st_mtime_ns) for file in files)).cursor()


@dataclass
class Built:
    database: Path
    success: bool
    output: str
    statuses: dict

    def query(self, sql, *parameters):
        """It must find rows, as every claim about none would hold. `count` is for what should be absent."""
        with reading(self.database) as connection:
            found = connection.execute(sql, parameters).df()
        assert len(found), f"No rows: {sql}"
        return found

    def rows(self, table, **equal):
        """At least one dict, in which null is None, so that a NaN from the database fails a test."""
        with reading(self.database) as connection:
            cursor = connection.execute(f"from {table} where {matching(equal)} order by all", list(equal.values()))
            names = [column[0] for column in cursor.description]
            found = [dict(zip(names, row, strict=True)) for row in cursor.fetchall()]
        assert found, f"No rows: {table} {equal}"
        return found

    def count(self, table, **equal):
        return self.query(f"select count(*) from {table} where {matching(equal)}", *equal.values()).iloc[0, 0]

    def row(self, table, **equal):
        (only,) = self.rows(table, **equal)
        return only

    def having(self, status):
        return {name for name, found in self.statuses.items() if found == status}


@dataclass
class Ran(Built):
    code: int
    errors: str


def dbt(folder, *arguments, **variables):
    folder.mkdir(parents=True, exist_ok=True)
    given = json.dumps(variables, default=str, ensure_ascii=False)
    done = shell([*DBT, *arguments, "--no-use-colors", "--vars", given], ROOT, **own_paths(folder))
    results = folder / "target/run_results.json"
    nodes = json.loads(results.read_text())["results"] if results.exists() else []
    statuses = {node["unique_id"].split(".")[2]: node["status"] for node in nodes}
    return Built(folder / "marts.duckdb", not done.returncode, done.stdout, statuses)


def assert_says_the_same(dbt_output, built):
    """dbt prints the first messages of each data test, and the command keeps the first of each experiment."""
    printed = set(re.findall(r"mirror_judge: (.*)", dbt_output))
    assert printed <= set(built.output.splitlines()) and bool(printed) == bool(built.output)


def opened(folder, variables):
    folder.mkdir(parents=True, exist_ok=True)
    return session.opened(folder / "marts.duckdb", variables)


def build(folder, **variables):
    """Every mart must build. Data tests may fail, but for those of our own grains."""
    with opened(folder, variables) as building:
        building.run()
        findings = building.test()
        for name in set(building.contracts) & set(core_models() if variables.get("judge_core_only") else mart_names()):
            for test in building.contracts[name].get("data_tests", []):
                grain = building.call("test_judge_grain", name, **test["mirror_judge.judge_grain"]["arguments"])
                assert not building.connection.execute(grain).fetchall(), name
    statuses = {name: finding.status for name, finding in findings.items()}
    assert statuses["judge_every_row_is_counted"] == "pass"
    output = "\n".join(message for finding in findings.values() for message in finding.messages)
    return Built(folder / "marts.duckdb", "fail" not in statuses.values(), output, statuses)


def run(folder, select, **variables):
    """The models that `select` names, and all that they read."""
    with opened(folder, variables) as building:
        building.run(*select.split())
    return Built(folder / "marts.duckdb", True, "", {})


def refusal(folder, select="stg_judge__log", **variables):
    with pytest.raises(MirrorJudgeError) as caught:
        run(folder, select, **variables)
    return str(caught.value)


def evaluate(folder, jinja, variables=None, **frames):
    """Runs SQL that calls the package's macros, over the folder's marts and the given data frames."""
    with opened(folder, variables or {}) as building:
        for name, frame in frames.items():
            building.connection.register(name, frame)
        return building.connection.sql(building.host.render(jinja)).df()


def on_frames(folder, model, **parents):
    """One model's rows, with data frames in place of its parents."""
    with opened(folder / model, {"judge_score_log": str(ROOT / "seeds/judge_demo_score_log.csv")}) as building:
        for name, frame in parents.items():
            building.connection.register(name, frame)
        return building.connection.sql(re.sub(r"main[.](?=\w*judge_)", "", building.models[model].sql)).df()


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
    return {
        "JUDGE_DB": folder / "marts.duckdb",
        "DBT_TARGET_PATH": folder / "target",
        "DBT_LOG_PATH": folder / "logs",
        "DBT_LOG_LEVEL_FILE": "none",
    }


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


def contents(connection, table, without=()):
    columns = [column for column in connection.sql(f"describe {table}").fetchall() if column[0] not in without]
    order = ", ".join(f'round("{name}", 6)' if kind == "DOUBLE" else f'"{name}"' for name, kind, *_ in columns)
    names = ", ".join(f'"{name}"' for name, *_ in columns)
    return connection.sql(f"select {names} from {table} order by {order}").df()


def assert_same_marts(one, other, without=(), but=()):
    with reading(one) as ours, reading(other) as theirs:
        for mart in sorted(set(mart_names()) - set(but)):
            found, expected = (contents(connection, mart, without) for connection in (ours, theirs))
            pd.testing.assert_frame_equal(found, expected, rtol=0, atol=1e-9, obj=mart)

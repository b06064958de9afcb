"""Runs dbt on this project, with the arguments that make was given."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import duckdb
import yaml

ROOT = Path(__file__).resolve().parents[2]
DBT = [sys.executable, "-m", "mirror_judge.dbt", "--log-level-file", "info"]
PATH_ARGUMENTS = {"LOG": "judge_log", "PAIRS": "judge_pairs", "LABELS": "judge_labels", "SCORES": "judge_score_log"}


@dataclass(frozen=True)
class Build:
    exit_code: int
    # False if the database may still hold marts of an earlier build.
    has_fresh_marts: bool


def database() -> Path:
    return Path(os.environ.get("JUDGE_DB", "mirror_judge.duckdb"))


def existing_database() -> Path:
    if not database().exists():
        sys.exit(f"There is no database {database()}. Run `make build` first, or set JUDGE_DB.")
    return database()


def connect() -> duckdb.DuckDBPyConnection:
    return duckdb.connect(existing_database(), read_only=True)


def mart_names() -> list[str]:
    return sorted(path.stem for path in (ROOT / "models" / "marts").rglob("*.sql"))


def sql_text(value: object) -> str:
    """For statements that take no parameters."""
    return "'" + str(value).replace("'", "''") + "'"


def given_vars() -> dict[str, object]:
    text = os.environ.get("VARS") or "{}"
    try:
        variables = yaml.safe_load(text)
    except yaml.YAMLError:
        variables = None
    if not isinstance(variables, dict):
        sys.exit(f"VARS is not a YAML mapping: {text}\nWrite it as VARS='{{judge_choice_letters: slot}}'.")
    for argument, name in PATH_ARGUMENTS.items():
        if path := os.environ.get(argument):
            # dbt renders a text var as Jinja, but leaves the items of a list alone.
            variables[name] = [str(Path(path).expanduser()) if path.startswith("~/") else path]
    if harness := os.environ.get("FORMAT"):
        given = [name for name in ("judge_log", "judge_score_log", "judge_labels") if name in variables]
        if not given:
            sys.exit("FORMAT describes a file: give LOG, SCORES or LABELS too.")
        # Some harnesses keep their labels in the same file.
        variables |= {f"{name}_format": harness for name in given if variables[name] == variables[given[0]]}
    return variables


def check_unlocked() -> None:
    if not database().exists():
        return
    try:
        duckdb.connect(database()).close()
    except duckdb.IOException as error:
        sys.exit(
            f"{database()} cannot be opened for a build, and is unchanged: {error}\n"
            "If another program holds it, close that, or give it a copy made by `make publish TO=file`."
        )


def dbt(variables: dict[str, object], *command: str) -> int:
    arguments = ["--project-dir", str(ROOT), "--profiles-dir", str(ROOT), "--vars", yaml.safe_dump(variables)]
    sys.stdout.flush()
    return subprocess.run([*DBT, *command, *arguments], check=False).returncode


def build(variables: dict[str, object]) -> Build:
    check_unlocked()
    results = ROOT / os.environ.get("DBT_TARGET_PATH", "target") / "run_results.json"
    results.unlink(missing_ok=True)
    exit_code = dbt(variables, "build")
    nodes = json.loads(results.read_text())["results"] if results.exists() else []
    models = [node["status"] for node in nodes if node["unique_id"].startswith("model.")]
    return Build(exit_code, has_fresh_marts=set(models) == {"success"})


def build_if_needed() -> None:
    """Builds if an input or var is given or there is no database. Otherwise the user's marts stay as they are."""
    variables = given_vars()
    if (variables or not database().exists()) and not build(variables).has_fresh_marts:
        sys.exit(1)

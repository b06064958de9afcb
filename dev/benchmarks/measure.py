"""Whole-process time and peak memory."""

import compileall
import json
import os
import subprocess
import sys
import time
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from dev.benchmarks.logs import scratch
from mirror_judge.project import ROOT

DATABASE = scratch("benchmark.duckdb")


@dataclass(frozen=True)
class Taken:
    seconds: float
    cpu_seconds: float


def timed(label: str, command: list[str], environment: Mapping[str, str] | None = None) -> Taken:
    """Prints a table row."""
    log = scratch("last_command.log")
    with log.open("w") as output:
        start = time.perf_counter()
        process = subprocess.Popen(
            command, cwd=ROOT, env={**os.environ, **(environment or {})}, stdout=output, stderr=output
        )
        _, status, usage = os.wait4(process.pid, 0)
        taken = Taken(time.perf_counter() - start, usage.ru_utime + usage.ru_stime)
    if status:
        sys.exit(f"{label} failed:\n{log.read_text()[-3000:]}")
    gigabytes = usage.ru_maxrss / (1e9 if sys.platform == "darwin" else 1e6)
    print(f"| {label} | {taken.seconds:.1f} s, {taken.cpu_seconds:.1f} s of CPU | {gigabytes:.1f} GB |", flush=True)
    return taken


def forget_database() -> None:
    for path in (DATABASE, DATABASE.with_suffix(".duckdb.wal")):
        path.unlink(missing_ok=True)


def timed_dbt(label: str, arguments: str, variables: Mapping[str, object], **environment: str) -> Taken:
    """From a new database and a cold parse."""
    forget_database()
    command = [str(Path(sys.executable).with_name("dbt")), *arguments.split(), "--no-partial-parse"]
    command += ["--target-path", str(scratch("dbt")), "--vars", json.dumps(variables)]
    return timed(label, command, {"JUDGE_DB": str(DATABASE), "JUDGE_MEMORY_LIMIT": "4GB"} | environment)


def timed_command(label: str, variables: Mapping[str, object], cache: Path) -> Taken:
    """Into a new database, from compiled source, as pip installs it."""
    forget_database()
    compileall.compile_dir(ROOT / "src", quiet=1)
    command = [sys.executable, "-m", "mirror_judge", "build", "--db", str(DATABASE), "--vars", json.dumps(variables)]
    environment = {"PYTHONPATH": str(ROOT / "src"), "JUDGE_CACHE": str(cache), "JUDGE_MEMORY_LIMIT": "4GB"}
    return timed(label, [*command, "--verbose"], environment)


def profile() -> str:
    """The slowest nodes of the last dbt run. Two run at once, so their times overlap."""
    nodes = json.loads(scratch("dbt/run_results.json").read_text())["results"]
    slowest = sorted(nodes, key=lambda node: -node["execution_time"])[:8]
    return ", ".join(f"{node['unique_id'].split('.')[2]} {node['execution_time']:.1f} s" for node in slowest)


def seconds_in(topic: str) -> float:
    """The time that the last dbt run spent on one topic's models."""
    names = {path.stem for path in (ROOT / "models").glob(f"*/{topic}/*.sql")}
    nodes = json.loads(scratch("dbt/run_results.json").read_text())["results"]
    return float(sum(node["execution_time"] for node in nodes if node["unique_id"].split(".")[2] in names))

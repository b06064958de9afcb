"""Whole-process time and peak memory."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Mapping
from pathlib import Path

from dev.benchmarks.logs import scratch
from mirror_judge.project import ROOT

DATABASE = scratch("benchmark.duckdb")


def timed(label: str, command: list[str], environment: Mapping[str, str] | None = None, folder: Path = ROOT) -> float:
    """Prints a table row, and gives the seconds."""
    log = scratch("last_command.log")
    with log.open("w") as output:
        start = time.perf_counter()
        process = subprocess.Popen(
            command, cwd=folder, env={**os.environ, **(environment or {})}, stdout=output, stderr=output
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
    if status:
        sys.exit(f"{label} failed:\n{log.read_text()[-3000:]}")
    gigabytes = usage.ru_maxrss / (1e9 if sys.platform == "darwin" else 1e6)
    print(f"| {label} | {seconds:.1f} s | {gigabytes:.1f} GB |", flush=True)
    return seconds


def timed_dbt(label: str, arguments: str, variables: Mapping[str, object], **environment: str) -> float:
    """From a new database and a cold parse."""
    for path in (DATABASE, DATABASE.with_suffix(".duckdb.wal")):
        path.unlink(missing_ok=True)
    command = [str(Path(sys.executable).with_name("dbt")), *arguments.split(), "--no-partial-parse"]
    command += ["--target-path", str(scratch("dbt")), "--vars", json.dumps(variables)]
    return timed(label, command, {"JUDGE_DB": str(DATABASE), "JUDGE_MEMORY_LIMIT": "4GB"} | environment)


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

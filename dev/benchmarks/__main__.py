"""`make benchmark`, or some of it: `make benchmark ONLY='10m shapes'`."""

import os
import platform
import sys
import tempfile
import time
from collections.abc import Callable

import duckdb

from dev.benchmarks.logs import Shape, fastchat_logs, small_files
from dev.benchmarks.measure import DATABASE, profile, timed, timed_dbt
from dev.benchmarks.throughput import share_of_ideal

MILLION = 1_000_000


def note(label: str, value: str) -> None:
    print(f"| {label} | {value} | |", flush=True)


def demo() -> None:
    timed_dbt("Demo: dbt build", "build", {})


def command() -> None:
    """Three small logs in turn. The first finds no parse to reuse."""
    with tempfile.TemporaryDirectory() as folder:
        environment = {"JUDGE_DB": f"{folder}/marts.duckdb", "JUDGE_CACHE": folder}
        for run, pairs in enumerate((300, 301, 302), 1):
            log = small_files(pairs)["one file"]["judge_log"]
            timed(
                f"600 calls: mirror-judge build, run {run}",
                [sys.executable, "-m", "mirror_judge", "build", log],
                environment,
            )


def fastchat() -> None:
    for label, inputs in fastchat_logs(MILLION).items():
        timed_dbt(f"1M FastChat calls as {label}: dbt run -s +judge_winrates", "run --select +judge_winrates", inputs)


def files() -> None:
    for label, inputs in small_files(2000).items():
        timed_dbt(f"4,000 calls of JSON Lines in {label}: dbt build", "build", inputs)


def size(millions: int) -> None:
    inputs, label = Shape(millions * MILLION).inputs(), f"{millions}M calls"
    reference = [sys.executable, "-m", "dev.benchmarks.references"]
    timed(f"{label}: bare DuckDB pivot", [*reference, "duckdb", inputs["judge_log"]])
    if millions > 10:
        # pandas would need more memory than most machines have.
        timed_dbt(f"{label}: dbt build", "build", inputs)
    else:
        pandas = timed(f"{label}: pandas pivot", [*reference, "pandas", inputs["judge_log"]])
        run = timed_dbt(f"{label}: dbt run -s +judge_winrates", "run --select +judge_winrates", inputs)
        note(f"{label}: profile of the run", profile())
        build = timed_dbt(f"{label}: dbt build", "build", inputs)
        note(f"{label}: run and build, in times pandas", f"{run / pandas:.2f} and {build / pandas:.2f}")
    note(f"{label}: profile of the build", profile())
    dashboard_query(label)


def dashboard_query(label: str) -> None:
    start = time.perf_counter()
    with duckdb.connect(DATABASE, read_only=True) as connection:
        opened = time.perf_counter()
        connection.sql("from judge_winrates order by corrected_winrate_B desc limit 50").fetchall()
        seconds = time.perf_counter() - opened
    note(f"{label}: query of judge_winrates", f"{1000 * seconds:.0f} ms, and {1000 * (opened - start):.0f} ms to open")


def shapes() -> None:
    timed_dbt("1M calls with 2 KB responses: dbt build", "build", Shape(MILLION, has_responses=True).inputs())
    for experiments in (10_000, 1):
        label = f"10M calls in {experiments:,} experiment(s)"
        timed_dbt(f"{label}: dbt build", "build", Shape(10 * MILLION, experiments).inputs())
        dashboard_query(label)


PARTS: dict[str, Callable[[], None]] = {
    "demo": demo,
    "command": command,
    "1m": lambda: size(1),
    "10m": lambda: size(10),
    "shapes": shapes,
    "fastchat": fastchat,
    "files": files,
    "runner": lambda: note("Runner, 16 calls at a time at 100 ms", f"{share_of_ideal():.0%} of the ideal"),
    "100m": lambda: size(100),
}


def main() -> None:
    names = os.environ.get("ONLY", "").split() or list(PARTS)
    if unknown := set(names) - set(PARTS):
        sys.exit(f"ONLY names {', '.join(sorted(unknown))}. Choose from: {' '.join(PARTS)}.")
    print(f"{os.cpu_count()} cores, {platform.machine()}, DuckDB {duckdb.__version__}, JUDGE_MEMORY_LIMIT=4GB\n")
    print("| Work | Time | Peak memory |\n|---|---|---|")
    for name in names:
        PARTS[name]()


if __name__ == "__main__":
    main()

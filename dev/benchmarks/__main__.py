"""`make benchmark`, or some of it: `make benchmark ONLY='10m shapes'`."""

import os
import platform
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import duckdb

from dev.benchmarks.logs import Shape, battles, deepeval_run, fastchat_logs, production, small_files
from dev.benchmarks.measure import DATABASE, profile, seconds_in, timed, timed_command, timed_dbt
from dev.benchmarks.throughput import share_of_ideal
from mirror_judge.pages import app

MILLION = 1_000_000
COMMAND, REFERENCE = ([sys.executable, "-m", module] for module in ("mirror_judge", "dev.benchmarks.references"))


def note(label: str, value: str) -> None:
    print(f"| {label} | {value} | |", flush=True)


def demo() -> None:
    timed_dbt("Demo: dbt build", "build", {})


def command() -> None:
    """Logs of 1,000 rows with labels, each new, and then a large one. The first finds an empty cache."""
    with tempfile.TemporaryDirectory() as cache:
        for state, calls in [("an empty cache", 1000), ("warm", 1002), ("warm again", 1004)]:
            timed_command(
                f"1,000 calls, {state}: mirror-judge build", Shape(calls, experiments=1).inputs(), Path(cache)
            )
        timed_command("10M calls: mirror-judge build", Shape(10 * MILLION).inputs(), Path(cache))


def year() -> None:
    with tempfile.TemporaryDirectory() as cache:
        timed_command("Filling the cache", production(1), Path(cache))
        tenth, whole = (
            timed_command(f"{days} days of 5,000 items: mirror-judge build", production(days), Path(cache))
            for days in (36, 365)
        )
    note("A year, in times a tenth of it", f"{whole.seconds / tenth.seconds:.1f}")


def leaderboard() -> None:
    log = battles(MILLION, 200)
    timed("1M battles of 200 models: evalica, 100 resamples", [*REFERENCE, "evalica", log])
    timed_dbt("1M battles of 200 models: dbt build", "build", {"judge_log": log})
    note("1M battles of 200 models: the leaderboard's models", f"{seconds_in('leaderboard'):.1f} s")
    note("1M battles of 200 models: profile", profile())


def results_file() -> None:
    timed(
        "A DeepEval run of 200 MB: mirror-judge build",
        [*COMMAND, "build", "--scores", deepeval_run(200 * MILLION)],
        {"JUDGE_DB": str(DATABASE)},
    )


def pages(label: str) -> None:
    client, seconds = app.create(DATABASE).test_client(), {}
    # The first chart starts the renderer, which the server does before it listens.
    client.get("/simulator")
    for page in app.PAGES:
        start = time.perf_counter()
        assert client.get(f"/{page}").status_code == 200
        seconds[page] = time.perf_counter() - start
    note(f"{label}: pages", ", ".join(f"{page} {taken:.2f} s" for page, taken in seconds.items()))


def fastchat() -> None:
    for label, inputs in fastchat_logs(MILLION).items():
        timed_dbt(f"1M FastChat calls as {label}: dbt run -s +judge_winrates", "run --select +judge_winrates", inputs)


def files() -> None:
    for label, inputs in small_files(2000).items():
        timed_dbt(f"4,000 calls of JSON Lines in {label}: dbt build", "build", inputs)


def size(millions: int) -> None:
    inputs, label = Shape(millions * MILLION).inputs(), f"{millions}M calls"
    timed(f"{label}: bare DuckDB pivot", [*REFERENCE, "duckdb", inputs["judge_log"]])
    if millions > 10:
        # pandas would need more memory than most machines have.
        timed_dbt(f"{label}: dbt build", "build", inputs)
    else:
        pandas = timed(f"{label}: pandas pivot", [*REFERENCE, "pandas", inputs["judge_log"]]).seconds
        run = timed_dbt(f"{label}: dbt run -s +judge_winrates", "run --select +judge_winrates", inputs).seconds
        note(f"{label}: profile of the run", profile())
        build = timed_dbt(f"{label}: dbt build", "build", inputs).seconds
        note(f"{label}: run and build, in times pandas", f"{run / pandas:.2f} and {build / pandas:.2f}")
    note(f"{label}: profile of the build", profile())
    note(f"{label}: the leaderboard's models, with no three that met", f"{seconds_in('leaderboard'):.1f} s")
    dashboard_query(label)
    pages(label)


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
    "year": year,
    "1m": lambda: size(1),
    "10m": lambda: size(10),
    "shapes": shapes,
    "fastchat": fastchat,
    "files": files,
    "results": results_file,
    "leaderboard": leaderboard,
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

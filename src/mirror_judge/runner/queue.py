"""Has dbt build the queue and write it, with its texts, to a file. The database is closed while calls are made."""

import glob
import json
import sys
from collections.abc import Iterator
from pathlib import Path

import duckdb

from mirror_judge import project
from mirror_judge.runner.judging import Call
from mirror_judge.runner.log import parts_glob
from mirror_judge.runner.options import Options


def dbt_vars(options: Options) -> dict[str, object]:
    log = parts_glob(options.folder)
    has_parts = any(glob.iglob(log))  # noqa: PTH207 (DuckDB takes the same pattern)
    return project.given_vars() | {"judge_roster": options.roster()} | ({"judge_log": [log]} if has_parts else {})


def export(options: Options, path: Path) -> int:
    """Gives the number of calls to make."""
    variables = dbt_vars(options)
    project.check_unlocked()
    arguments = json.dumps({"path": str(path)}, ensure_ascii=False)
    for command in (["run", "--select", "+judge_queue"], ["run-operation", "export_queue", "--args", arguments]):
        if project.dbt(variables, *command, "--quiet"):
            sys.exit(1)
    counts = "select count(*) filter (has_texts), count(*) filter (not has_texts) from read_parquet(?)"
    ready, textless = duckdb.execute(counts, [glob.escape(str(path))]).fetchall()[0]
    if textless:
        print(f"{textless} queued calls are left out: PAIRS gives their pair no response_a or response_b.")
    if textless and not ready and "judge_log" not in variables:
        sys.exit("Add those columns, or map them with judge_pairs_columns in VARS.")
    return int(ready)


def shuffled_calls(path: Path, count: int) -> Iterator[Call]:
    """A pair's two calls stay together, so that a capped or stopped run leaves complete pairs."""
    with duckdb.connect() as connection:
        cursor = connection.execute(
            "from read_parquet(?) where has_texts order by hash(comparison_id, pair_id, ?), random() limit ?",
            [glob.escape(str(path)), str(path), count],
        )
        names = [column[0] for column in cursor.description]
        while row := cursor.fetchone():
            yield dict(zip(names, row, strict=True))

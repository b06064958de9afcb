"""Has dbt build the queue and write it, with its texts, to a file."""

import glob
import json
import sys
from collections.abc import Iterator
from pathlib import Path

import duckdb

from mirror_judge import dbt
from mirror_judge.project import MirrorJudgeError
from mirror_judge.runner.judging import Call
from mirror_judge.runner.log import parts_glob
from mirror_judge.runner.options import Options


def dbt_vars(options: Options) -> dict[str, object]:
    log = parts_glob(options.folder)
    has_parts = any(glob.iglob(log))  # noqa: PTH207 (DuckDB takes the same pattern)
    return options.variables | {"judge_roster": options.roster()} | ({"judge_log": [log]} if has_parts else {})


def export(options: Options, path: Path) -> int:
    """Gives the number of calls to make."""
    variables, scratch = dbt_vars(options), path.with_name("mirror_judge.duckdb")
    arguments = json.dumps({"path": str(path)}, ensure_ascii=False)
    scratch.unlink(missing_ok=True)
    commands = [["run", "--select", "+judge_queue"], ["run-operation", "export_queue", "--args", arguments]]
    dbt.run(commands, variables, scratch)
    counts = "select count(*) filter (has_texts), count(*) filter (not has_texts) from read_parquet(?)"
    ready, textless = duckdb.execute(counts, [glob.escape(str(path))]).fetchall()[0]
    if textless:
        print(f"{textless} queued calls are left out: their pair has no response_a or response_b.", file=sys.stderr)
    if textless and not ready and "judge_log" not in variables:
        raise MirrorJudgeError("Add those columns, or map them with judge_pairs_columns.")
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

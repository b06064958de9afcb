"""Builds the queue and writes it, with its texts, to a file."""

import glob
import sys
from collections.abc import Iterator
from pathlib import Path

from mirror_judge import building, database
from mirror_judge.project import MirrorJudgeError, Vars
from mirror_judge.runner.log import parts_glob
from mirror_judge.runner.options import Options
from mirror_judge.runner.tasks import Call


def build_vars(options: Options, roster: Vars) -> Vars:
    log, name = parts_glob(options.folder, options.task.prefix), options.task.log_var
    variables = options.variables | roster
    if any(glob.iglob(log)):  # noqa: PTH207 (DuckDB takes the same pattern)
        return variables | {name: [log]}
    return {key: value for key, value in variables.items() if key != f"{name}_columns"}


def export(options: Options, variables: Vars, path: Path) -> int:
    """Gives the number of calls to make."""
    task = options.task
    with building.scratch(variables) as session:
        session.run(f"judge_{task.queue}")
        session.call(f"export_{task.queue}", str(path))
    counts = "select count(*) filter (has_texts), count(*) filter (not has_texts), count(nullif(reference, ''))"
    with database.connect() as connection:
        (found,) = connection.execute(f"{counts} from read_parquet(?)", [glob.escape(str(path))]).fetchall()
    ready, textless, references = found
    if textless:
        print(f"{textless} queued calls are left out: their pair has no response_a or response_b.", file=sys.stderr)
    if task.log_var not in variables:
        if textless and not ready:
            raise MirrorJudgeError("Add those columns, or map them with judge_pairs_columns.")
        if ready and not references and task.name == "pairwise" and "{reference}" in task.template.text:
            raise MirrorJudgeError("The template has {reference}, but no pair has one. Add that column, or map it.")
    return int(ready)


def shuffled_calls(path: Path, count: int) -> Iterator[Call]:
    """A pair's calls stay together, as do an item's, and come in the order of their draw.

    So a capped or stopped run leaves a random sample, and any later build can see that it is one.
    """
    with database.connect() as connection:
        cursor = connection.execute(
            "from read_parquet(?) where has_texts order by batch, random() limit ?",
            [glob.escape(str(path)), count],
        )
        names = [column[0] for column in cursor.description]
        while row := cursor.fetchone():
            yield dict(zip(names, row, strict=True))

"""Builds the queue, and writes the calls that are due, with their texts, to a file."""

import glob
import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from mirror_judge import building, database
from mirror_judge.project import Vars, query, sql_text
from mirror_judge.runner.log import Row, has_parts, parts_glob
from mirror_judge.runner.options import Options
from mirror_judge.runner.tasks import Call, Pairs

COUNTS = """
    select
        count(*) filter (has_texts) as calls, count(*) filter (not has_texts) as textless
    from read_parquet(?)
"""
EVIDENCE = "select count(nullif(reference, '')) as reference, count(nullif(context, '')) as context"
STOPPED = """
    select
        experiment_id, least(incumbent_model, candidate_model) as one_model,
        greatest(incumbent_model, candidate_model) as other_model, reached_pairs, planned_pairs, stop_reason
    from judge_launches
    where stop_reason in ('decided', 'futile')
"""


@dataclass
class Plan:
    """Which of the queued pairs are due."""

    # The two models whose responses compare generates.
    models: list[str] | None = None
    # How many prompts they had before some were added.
    earlier_size: int = 0
    stopped: list[Row] = field(default_factory=list)


def build_vars(options: Options, roster: Vars) -> Vars:
    name, variables = options.task.log_var, options.variables | roster
    if has_parts(options.folder, options.task.prefix):
        return variables | {name: [parts_glob(options.folder, options.task.prefix)]}
    return {key: value for key, value in variables.items() if key != f"{name}_columns"}


def stopped_launches(variables: Vars) -> list[Row]:
    if "judge_log" not in variables:
        return []
    with building.scratch(variables) as session:
        session.run("judge_launches")
        return database.rows(session.connection, STOPPED)


def export(options: Options, variables: Vars, path: Path, plan: Plan) -> Row:
    """Gives counts of the queue and of the cases, and how many calls are `due`."""
    task, whole = options.task, path.with_suffix(".whole")
    with building.scratch(variables) as session:
        session.run(f"judge_{task.queue}")
        session.call(f"export_{task.queue}", str(whole), task.placed, to_generate=plan.models is not None)
        cases = session.call("read_input", task.input_var)
        (evidence,) = database.rows(session.connection, f"{EVIDENCE} from ({cases})")
        first_look = max(session.call("settled_pairs"), session.call("min_prompts"))
    due = "from read_parquet($queue)"
    given: dict[str, object] = {"queue": glob.escape(str(whole))}
    if isinstance(task, Pairs):
        due = query("due_calls")
        # Even a run that never stops early takes a second look, once prompts are added.
        has_plan = options.until_decided or plan.earlier_size >= first_look
        looks = {"has_plan": has_plan, "takes_all": options.dry_run or not options.until_decided}
        given |= looks | {"first_look": first_look, "models": plan.models, "stopped": json.dumps(plan.stopped)}
    with database.connect() as connection:
        connection.execute(f"copy ({due}) to {sql_text(path)} (format parquet)", given)
        (queued,), (now,) = (database.rows(connection, COUNTS, [glob.escape(str(file))]) for file in (whole, path))
    return queued | {"due": now["calls"]} | evidence


def every_case(options: Options, variables: Vars, path: Path) -> Iterator[Call]:
    """Each listed case that has texts, whether or not it is queued."""
    task = options.task
    with building.scratch(variables) as session:
        session.run(*(["int_judge__assignments"] if isinstance(task, Pairs) else ["int_judge__roster"]))
        session.call(f"export_{task.queue}", str(path), task.placed, every_case=True)
    return shuffled_calls(path)


def shuffled_calls(path: Path, count: int | None = None, has_texts: bool = True) -> Iterator[Call]:
    """A pair's calls stay together, as do an item's, and come in the order of their draw.

    So a capped or stopped run leaves a random sample, and any later build can see that it is one.
    """
    with database.connect() as connection:
        cursor = connection.execute(
            "from read_parquet(?) where has_texts = ? order by batch, random() limit ?",
            [glob.escape(str(path)), has_texts, count],
        )
        names = [column[0] for column in cursor.description]
        while row := cursor.fetchone():
            yield dict(zip(names, row, strict=True))

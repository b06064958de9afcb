"""The floor rules that have a json_schema. SQL cannot check those, so the runner logs each failure."""

import glob
import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import jsonschema
import referencing
import referencing.exceptions

from mirror_judge import database
from mirror_judge.project import CASE_KEYS, MirrorJudgeError
from mirror_judge.runner.calling import now
from mirror_judge.runner.log import COLUMNS, Row, write_file
from mirror_judge.runner.options import Options
from mirror_judge.runner.prompt import read_text
from mirror_judge.runner.tasks import Call


def validator(rule: dict[str, Any]) -> Any:
    given = rule["json_schema"]
    try:
        schema = json.loads(read_text(Path(given))) if isinstance(given, str) else given
        kind = jsonschema.validators.validator_for(schema if isinstance(schema, dict) else {})
        kind.check_schema(schema)
    except (ValueError, jsonschema.SchemaError) as error:
        cause = getattr(error, "message", error)
        raise MirrorJudgeError(f"The json_schema of the rule {rule['name']} is not valid: {cause}. Fix it.") from error
    # An empty registry fetches nothing.
    return kind(schema, registry=referencing.Registry())


def refuse(constant: str) -> None:
    raise ValueError(constant)


class Schemas:
    def __init__(self, options: Options) -> None:
        rules: Any = options.variables.get("judge_floor_rules") or []
        self.rules = [(rule, validator(rule)) for rule in rules if "json_schema" in rule]
        self.task, self.path = options.task, options.folder / f"{options.task.prefix}-schema-failures.parquet"

    @property
    def has_work(self) -> bool:
        """A rule that was removed must take its failures with it."""
        return bool(self.rules) or self.path.exists()

    def broken(self, answer: str | None, experiment_id: str) -> str | None:
        due = [
            (rule, one) for rule, one in self.rules if str(rule.get("experiment_id", experiment_id)) == experiment_id
        ]
        try:
            value = json.loads(answer or "", parse_constant=refuse)
            names = [rule["name"] for rule, one in due if not one.is_valid(value)]
        except (ValueError, RecursionError):
            names = [rule["name"] for rule, _ in due]
        except referencing.exceptions.Unresolvable as error:
            raise MirrorJudgeError(f"A json_schema refers to {error.ref}, which is not in it. Copy that in.") from error
        return ", ".join(map(str, names)) or None

    def check(self, cases: Iterable[Call]) -> list[Row]:
        """The check is free, so each run makes it again for the cases at hand. Gives the failures that are new."""
        results = [f"failed_rule{side}" for side in self.task.sides]

        def key(row: Row) -> tuple[object, ...]:
            return tuple(row.get(name) for name in CASE_KEYS)

        with database.connect() as connection:
            saved = "from read_parquet(?)", [glob.escape(str(self.path))]
            failures = {key(row): row for row in database.rows(connection, *saved)} if self.path.exists() else {}
        before = dict(failures)
        for case in cases:
            row = case | {
                name: self.broken(case[f"answer{side}"], case["experiment_id"])
                for name, side in zip(results, self.task.sides, strict=True)
            }
            earlier = failures.pop(key(row), {})
            if any(row[name] for name in results):
                is_same = all(earlier.get(name) == row[name] for name in (*results, "text_hash"))
                failures[key(row)] = earlier if is_same else row | {"judged_at": now()}
        if not failures:
            self.path.unlink(missing_ok=True)
        elif failures != before:
            write_file(self.path, COLUMNS[self.task.prefix], failures.values())
        return [row for name, row in failures.items() if before.get(name) is not row]

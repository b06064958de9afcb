"""Runs the rendered models and data tests on one DuckDB file."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import duckdb

from mirror_judge import database
from mirror_judge.building import empty_marts, files, schedule
from mirror_judge.building.cache import Cache
from mirror_judge.building.connections import connected
from mirror_judge.building.faults import explained
from mirror_judge.building.host import Host
from mirror_judge.building.models import Models, contracts, core_models, model_files, read_yaml
from mirror_judge.building.relations import Relations
from mirror_judge.building.schedule import Step
from mirror_judge.project import ROOT, Vars

MOST_MESSAGES = 5
SMALL_INPUT_BYTES, LARGE_INPUT_BYTES = 300_000, 50_000_000


@dataclass(frozen=True)
class Finding:
    """A data test's status (pass, warn or fail), its first messages, and the experiment of each, if any."""

    status: str
    messages: list[str]
    experiments: list[str | None]


@dataclass
class Session:
    connection: duckdb.DuckDBPyConnection
    variables: Vars
    cache: Cache
    threads: int
    is_small: bool
    report: Callable[[Step], None]

    def __post_init__(self) -> None:
        self.host = Host(self.variables, self.cache, lambda sql: self.connection.execute(sql).fetchall())
        self.models, self.contracts = Models(self.host), contracts(self.cache)

    def call(self, macro: str, *arguments: object, **named: object) -> Any:
        with explained(macro):
            return self.host.macros[macro](*arguments, **named)

    def run(self, *names: str) -> None:
        """Builds these models and all that they read. Without a name, builds every model that the vars ask for."""
        self.call("check_settings")
        wanted = list(names) or (core_models() if self.call("setting", "judge_core_only") else list(model_files()))
        relations = Relations(self.contracts, self.cache, self.is_small, self.call("carried_columns") != {})
        with explained("reading the inputs"):
            for seed in (ROOT / "seeds").glob("*.csv") if self.call("is_demo") else []:
                self.connection.execute(f"create or replace table {seed.stem} as from read_csv(?)", [str(seed)])
            nodes = self.models.with_ancestors(wanted)
            self.drop_earlier_build()
            tables = [one for name, one in self.contracts.items() if name in nodes and not nodes[name].is_view]
            if names:
                self.connection.execute(";".join(map(empty_marts.table, tables)) or "select 1")
            else:
                empty_marts.create(self.connection, tables, self.cache)
        cursors = [database.quiet(self.connection.cursor()) for _ in range(self.threads)]
        schedule.run(nodes, cursors, relations.create, self.report)

    def drop_earlier_build(self) -> None:
        for name, kind in database.our_relations(self.connection):
            if not (name.startswith("judge_demo_") and self.call("is_demo")):
                self.connection.execute(f'drop {kind} "{name}"')

    def test(self) -> dict[str, Finding]:
        findings, tests = {}, self.models.tests()
        for done, test in enumerate(tests, 1):
            start = time.monotonic()
            is_warning = test.config.get("severity") == "warn"
            # A warning may be about one experiment. A failure counts for all.
            query = f"""
                select distinct message, {"experiment_id" if is_warning else "null"}::varchar as about
                from (from (\n{test.sql}\n) union all by name select null as experiment_id where false)
                qualify dense_rank() over (partition by about order by message) <= {MOST_MESSAGES} order by all
            """
            with explained(test.name):
                rows = self.connection.execute(query).fetchall()
            messages = [message for message, _ in rows]
            status = "pass" if not rows else "warn" if is_warning else "fail"
            findings[test.name] = Finding(status, messages, [experiment for _, experiment in rows])
            self.report(Step(test.name, " ".join([status, *messages]), time.monotonic() - start, done, len(tests)))
        return findings


@contextmanager
def opened(path: Path, variables: Vars, report: Callable[[Step], None] = lambda step: None) -> Iterator[Session]:
    cache, size = Cache(), files.size(variables)
    is_small = size < SMALL_INPUT_BYTES
    profile = read_yaml(ROOT / "profiles.yml")["mirror_judge"]["outputs"]["duckdb"]
    # On a large input one model keeps two cores busy, and a second would only take more memory.
    threads = 1 if size > LARGE_INPUT_BYTES and (os.cpu_count() or 1) <= 2 else profile["threads"]
    try:
        with connected(path, profile, cache, is_small) as connection:
            yield Session(connection, variables, cache, threads, is_small, report)
    finally:
        cache.save()

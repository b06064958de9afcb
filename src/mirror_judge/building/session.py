"""Runs the rendered models and data tests on one DuckDB file."""

import graphlib
import time
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import duckdb

from mirror_judge import database
from mirror_judge.building import conversions, empty_marts, sparse_tables
from mirror_judge.building.cache import Cache
from mirror_judge.building.host import Host
from mirror_judge.building.models import Models, Node, contracts, model_files, read_yaml
from mirror_judge.project import ROOT, MirrorJudgeError, Vars, sql_text

MOST_MESSAGES = 5
SMALL_INPUT_BYTES = 300_000
# On a small input, DuckDB's other planning passes and its own threads cost more than they save.
PASSES_FOR_SMALL_INPUTS = """
    cte_inlining deliminator empty_result_pullup expression_rewriter extension filter_pushdown limit_pushdown
    materialized_cte top_n unused_columns
""".split()  # noqa: SIM905
NO_MEMORY = (
    "The build ran out of memory. Raise JUDGE_MEMORY_LIMIT, or if the machine is short, set it lower, as in 4GB."
)


@dataclass(frozen=True)
class Step:
    """What a build has just done, for a progress bar or a log."""

    name: str
    outcome: str
    seconds: float
    done: int
    total: int


@dataclass(frozen=True)
class Finding:
    """A data test's status, which is pass, warn or fail, and its first messages."""

    status: str
    messages: list[str]


@contextmanager
def explained(name: str) -> Iterator[None]:
    try:
        yield
    except duckdb.OutOfMemoryException as error:
        raise MirrorJudgeError(NO_MEMORY) from error
    except (duckdb.TransactionException, duckdb.FatalException) as error:
        raise MirrorJudgeError(
            f"The marts could not be written. If the disk is full, free some space. {error}"
        ) from error
    except duckdb.Error as error:
        raise MirrorJudgeError(f"The build failed in {name}: {str(error).strip()[:1000]}") from error


@dataclass
class Session:
    connection: duckdb.DuckDBPyConnection
    variables: Vars
    cache: Cache
    threads: int
    is_small: bool
    report: Callable[[Step], None]
    empty: set[str] = field(default_factory=set)
    # The only columns that a var adds to a model.
    added_columns: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.host = Host(self.variables, self.cache, lambda sql: self.connection.execute(sql).fetchall())
        self.models, self.contracts = Models(self.host), contracts(self.cache)

    def call(self, macro: str, *arguments: object, **named: object) -> Any:
        with explained(macro):
            return self.host.macros[macro](*arguments, **named)

    def run(self, *names: str) -> None:
        """Builds these models and all that they read. Without a name, builds every model."""
        self.call("check_settings")
        self.added_columns = list(self.call("segment_columns"))
        with explained("reading the inputs"):
            for seed in (ROOT / "seeds").glob("*.csv") if self.call("is_demo") else []:
                self.connection.execute(f"create or replace table {seed.stem} as from read_csv(?)", [str(seed)])
            nodes = self.models.with_ancestors(list(names or model_files()))
            self.drop_earlier_build()
            tables = [one for name, one in self.contracts.items() if name in nodes and not nodes[name].is_view]
            if names:
                self.connection.execute(";".join(map(empty_marts.table, tables)) or "select 1")
            else:
                empty_marts.create(self.connection, tables, self.cache)
        order = graphlib.TopologicalSorter({name: node.parents for name, node in nodes.items()})
        order.prepare()
        running: dict[Future[tuple[str, float]], tuple[str, duckdb.DuckDBPyConnection]] = {}
        ready: list[str] = []
        idle, done = [database.quiet(self.connection.cursor()) for _ in range(self.threads)], 0
        with ThreadPoolExecutor(self.threads) as pool:
            try:
                while order.is_active():
                    ready += order.get_ready()
                    while ready and idle:
                        name, cursor = ready.pop(0), idle.pop()
                        running[pool.submit(self.create, nodes[name], cursor)] = name, cursor
                    for future in wait(running, return_when=FIRST_COMPLETED).done:
                        name, cursor = running.pop(future)
                        idle.append(cursor)
                        self.report(Step(name, *future.result(), done := done + 1, len(nodes)))
                        order.done(name)
            finally:
                for _, cursor in running.values():
                    cursor.interrupt()

    def drop_earlier_build(self) -> None:
        for name, kind in database.our_relations(self.connection):
            if not (name.startswith("judge_demo_") and self.call("is_demo")):
                self.connection.execute(f'drop {kind} "{name}"')

    def create(self, node: Node, cursor: duckdb.DuckDBPyConnection) -> tuple[str, float]:
        start, contract = time.monotonic(), self.contracts.get(node.name)
        lacking = sorted(self.empty.intersection(node.empty_without))
        with explained(node.name):
            if node.is_view and not (lacking and not contract):
                cursor.execute(f"create view {node.name} as {node.sql}")
                rows = None
            elif contract:
                rows = 0 if lacking else cursor.execute(f"insert into {node.name} by name {node.sql}").fetchall()[0][0]
            elif lacking:
                cursor.execute(f"create table {node.name} ({self.columns(node, cursor)})")
                rows = 0
            elif node.is_sparse and not self.is_small:
                rows = sparse_tables.create(cursor, node.name, node.sql)
            else:
                rows = cursor.execute(f"create table {node.name} as {node.sql}").fetchall()[0][0]
            if contract and node.is_view:
                cursor.execute(empty_marts.comments(contract, "view"))
        if lacking or rows == 0:
            self.empty.add(node.name)
        outcome = (
            f"empty without {lacking[0]}"
            if lacking
            else "a view"
            if rows is None
            else f"{rows:,} row{'s' * (rows != 1)}"
        )
        return outcome, time.monotonic() - start

    def columns(self, node: Node, cursor: duckdb.DuckDBPyConnection) -> str:
        return self.cache.get(
            f"columns of {node.name} with {self.added_columns}",
            lambda: ", ".join(f'"{row[0]}" {row[1]}' for row in cursor.execute(f"describe {node.sql}").fetchall()),
        )

    def test(self) -> dict[str, Finding]:
        findings, tests = {}, self.models.tests()
        for done, test in enumerate(tests, 1):
            start = time.monotonic()
            with explained(test.name):
                query = f"select message from (\n{test.sql}\n) order by message limit {MOST_MESSAGES}"
                messages = [message for (message,) in self.connection.execute(query).fetchall()]
            status = "pass" if not messages else "warn" if test.config.get("severity") == "warn" else "fail"
            findings[test.name] = Finding(status, messages)
            self.report(Step(test.name, " ".join([status, *messages]), time.monotonic() - start, done, len(tests)))
        return findings


@contextmanager
def opened(path: Path, variables: Vars, report: Callable[[Step], None] = lambda step: None) -> Iterator[Session]:
    """On the settings of the project's own profile."""
    cache = Cache()
    profile = read_yaml(ROOT / "profiles.yml")["mirror_judge"]["outputs"]["duckdb"]
    host = Host({}, cache, lambda sql: [])
    options = {name: host.render(str(value)) for name, value in profile["config_options"].items()}
    # A draft is of no use after a crash, and the swap flushes it to disk.
    options["fsync_mode"] = "none"
    if is_small := conversions.size(variables) < SMALL_INPUT_BYTES:
        # Each table takes a block at least.
        options["default_block_size"] = "16384"
    with explained("opening DuckDB with JUDGE_MEMORY_LIMIT"):
        connection = database.quiet(duckdb.connect(path, config=dict(options)))
    try:
        if is_small:
            passes = {name for (name,) in connection.execute("from duckdb_optimizers()").fetchall()}
            needless = ",".join(passes.difference(PASSES_FOR_SMALL_INPUTS))
            connection.execute(f"set disabled_optimizers = {sql_text(needless)}; set threads = 1")
        yield Session(connection, variables, cache, profile["threads"], is_small, report)
    finally:
        connection.close()
        cache.save()

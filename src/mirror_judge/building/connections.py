"""Opens DuckDB for a build, on the settings of the project's own profile."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import duckdb

from mirror_judge import database
from mirror_judge.building.cache import Cache
from mirror_judge.building.faults import explained
from mirror_judge.building.host import Host
from mirror_judge.project import sql_text

# On a small input, DuckDB's other planning passes and its own threads cost more than they save.
PASSES_FOR_SMALL_INPUTS = """
    cte_inlining deliminator empty_result_pullup expression_rewriter extension filter_pushdown limit_pushdown
    materialized_cte top_n unused_columns
""".split()  # noqa: SIM905


@contextmanager
def connected(path: Path, profile: dict[str, Any], cache: Cache, is_small: bool) -> Iterator[duckdb.DuckDBPyConnection]:
    host = Host({}, cache, lambda sql: [])
    options = {name: host.render(str(value)) for name, value in profile["config_options"].items()}
    # A draft is of no use after a crash, and the swap flushes it to disk.
    options["fsync_mode"] = "none"
    if is_small:
        # Each table takes a block at least.
        options["default_block_size"] = "16384"
    with explained("opening DuckDB with JUDGE_MEMORY_LIMIT"):
        connection = database.quiet(duckdb.connect(path, config=dict(options)))
    with connection:
        if is_small:
            passes = {name for (name,) in connection.execute("from duckdb_optimizers()").fetchall()}
            needless = ",".join(passes.difference(PASSES_FOR_SMALL_INPUTS))
            connection.execute(f"set disabled_optimizers = {sql_text(needless)}; set threads = 1")
        yield connection

"""A newer dbt builds the package, and an older DuckDB client opens the result."""

import sys

from harness import ROOT, command, own_paths, shell

from mirror_judge.project import mart_names

VERSIONS = ROOT / ".venv-versions"
READ_ALL = """
import sys, duckdb
assert duckdb.__version__.startswith("1.4."), duckdb.__version__
connection = duckdb.connect(sys.argv[1], read_only=True)
for mart in sys.argv[2:]:
    assert connection.sql(f"from {mart}").fetchall(), mart
"""


def test_dbt_1_12_builds_a_file_that_duckdb_1_4_reads(tmp_path):
    done = shell([VERSIONS / "bin/dbt", "build"], ROOT, **own_paths(tmp_path))
    assert done.returncode == 0 and "dbt=1.12" in done.stdout, done.stdout
    assert command(tmp_path, "publish", "--db=marts.duckdb", "--to=served.duckdb", "--keep-text").success
    for name in ("marts.duckdb", "served.duckdb"):
        read = shell(
            [sys.executable, "-c", READ_ALL, name, *mart_names()], tmp_path, PYTHONPATH=VERSIONS / "old-client"
        )
        assert read.returncode == 0, read.stdout

"""A killed run of plain dbt costs no mart."""

import json
import os
import subprocess
import time

import duckdb
import pytest
from harness import DBT, ROOT, Built, dbt, own_paths, write_csv
from logs import mirrored

from mirror_judge.project import mart_names

pytestmark = pytest.mark.long


@pytest.fixture(scope="module")
def old(folder):
    return dbt(folder, "run", judge_log=write_csv(folder / "old.csv", mirrored("old", "BBA")))


@pytest.fixture
def built(old, tmp_path):
    (tmp_path / "marts.duckdb").write_bytes(old.database.read_bytes())
    return Built(tmp_path / "marts.duckdb", True, "", {})


def experiments(built):
    return [row["experiment_id"] for row in built.rows("judge_winrates")]


def test_a_killed_build(built, tmp_path):
    log = tmp_path / "big.parquet"
    columns = "range // 2 as pair_id, ['AB', 'BA'][range % 2 + 1] as presentation_order, 'first' as judge_choice"
    duckdb.sql(f"select {columns} from range(2000000)").write_parquet(str(log))
    command = [*DBT, "build", "--vars", json.dumps({"judge_log": str(log)})]
    environment = os.environ | {name: str(path) for name, path in own_paths(tmp_path).items()}
    with subprocess.Popen(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE, text=True) as process:
        next(line for line in process.stdout if "START" in line and "main.judge_pair_verdicts " in line)
        time.sleep(0.5)
        process.kill()

    # The mart that was being written is as it was, and the one that was done is whole.
    assert len(built.rows("judge_pair_verdicts", experiment_id="old")) == len(built.rows("judge_pair_verdicts")) == 3
    assert built.query("select count(comparison_id) from judge_calls").iloc[0, 0] == 2_000_000
    assert sum(built.count(f"(from {mart} limit 1)") for mart in mart_names()) > 10
    log = write_csv(tmp_path / "new.csv", mirrored("new", "A"))
    again = dbt(tmp_path, "run", "--select", "+judge_winrates", judge_log=log)
    assert experiments(again) == ["new"]


def test_marts_are_read_from_a_renamed_or_attached_file(built, tmp_path):
    moved = built.database.rename(tmp_path / "other.duckdb")
    assert len(Built(moved, True, "", {}).rows("judge_calls")) == 6
    with duckdb.connect() as connection:
        connection.execute(f"attach '{moved}' as evals (read_only)")
        assert len(connection.sql("from evals.judge_calls").fetchall()) == 6

"""Every mart on a Spark cluster equals DuckDB's.

The cluster runs in ANSI mode, which refuses what the other mode would turn into a null or an overflow.
"""

import json
import re

import messy
import pandas as pd
import pytest
from harness import DBT, ROOT, dbt, own_paths, run, shell, write_inputs

from dev.servers.spark_cluster import spark_cluster, tasks_by_executor, write_configuration
from mirror_judge.project import mart_names

# On a few thousand rows, compiling takes longer than the work.
FOR_SMALL_DATA = {
    "spark.sql.adaptive.enabled": "false",
    "spark.sql.codegen.factoryMode": "NO_CODEGEN",
    "spark.sql.codegen.wholeStage": "false",
    "spark.sql.constraintPropagation.enabled": "false",
    "spark.sql.shuffle.partitions": 2,
    "spark.driver.defaultJavaOptions": "-XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=256m -XX:+UseSerialGC",
    "spark.executor.defaultJavaOptions": "-XX:TieredStopAtLevel=1 -XX:ReservedCodeCacheSize=256m -XX:+UseSerialGC",
}
# dbt-spark turns ANSI mode off whatever the profile says, though it is the default of Spark 4 and of Databricks SQL.
IN_ANSI_MODE = """
from dbt.adapters.spark.connections import SparkCredentials
checked = SparkCredentials.__post_init__
def with_ansi(self):
    checked(self)
    self.server_side_parameters["spark.sql.ansi.enabled"] = "true"
SparkCredentials.__post_init__ = with_ansi
"""


@pytest.fixture(scope="module")
def variables(folder):
    return write_inputs(folder / "the team's logs", messy.inputs()) | messy.VARS


@pytest.fixture(scope="module")
def on_duckdb(folder, variables):
    return dbt(folder / "duckdb", "build", **variables)


@pytest.fixture(scope="module")
def spark_statuses(folder, variables):
    # One input comes as a relation, the others as paths.
    variables = variables | {"judge_pairs": f"parquet.`{variables['judge_pairs']}`"}
    with spark_cluster(folder / "spark", FOR_SMALL_DATA) as environment:
        command = [*DBT[:-1], IN_ANSI_MODE + DBT[-1], "build", "--target", "spark"]
        command += ["--vars", json.dumps(variables, ensure_ascii=False)]
        done = shell(command, ROOT, **own_paths(folder), **environment)
    (folder / "spark.log").write_text(done.stdout)
    assert (folder / "target/run_results.json").exists(), done.stdout
    nodes = json.loads((folder / "target/run_results.json").read_text())["results"]
    assert not [node["message"][:1500] for node in nodes if node["status"] == "error"]
    return {node["unique_id"].split(".")[2]: node["status"] for node in nodes}


def test_each_model_and_data_test_ends_alike(on_duckdb, spark_statuses):
    assert spark_statuses == on_duckdb.statuses


def assert_same_mart(on_duckdb, spark_folder, mart):
    columns = on_duckdb.query(f"describe {mart}")
    order = ", ".join(f"round({name}, 6)" if kind == "DOUBLE" else name for name, kind in columns.to_numpy()[:, :2])
    expected = on_duckdb.query(f"from {mart} order by {order}")
    files = spark_folder / "warehouse/mirror_judge.db" / mart / "*.parquet"
    found = on_duckdb.query(f"from read_parquet(?) order by {order}", str(files))
    assert len(expected)
    pd.testing.assert_frame_equal(found, expected, rtol=0, atol=1e-9)


def ansi_settings(spark_folder):
    events = "".join(log.read_text() for log in (spark_folder / "events").glob("*-*"))
    return set(re.findall(r'"spark.sql.ansi.enabled":"(\w+)"', events))


@pytest.mark.parametrize("mart", mart_names())
def test_mart(on_duckdb, spark_statuses, folder, mart):
    assert_same_mart(on_duckdb, folder / "spark", mart)


def test_both_executors_ran_tasks_in_ansi_mode(spark_statuses, folder):
    assert ansi_settings(folder / "spark") == {"true"}
    tasks = tasks_by_executor(folder / "spark")
    assert set(tasks) == {"0", "1"} and min(tasks.values()) >= 10, tasks


def run_locally(folder, select, variables):
    """With dbt-spark as it comes."""
    write_configuration(folder, FOR_SMALL_DATA)
    command = [
        *DBT,
        "run",
        "--target",
        "spark",
        "--select",
        select,
        "--vars",
        json.dumps(variables, ensure_ascii=False),
    ]
    environment = {"SPARK_CONF_DIR": folder, "SPARK_LOCAL_IP": "127.0.0.1", "JUDGE_SPARK_MASTER": "local[1]"}
    return shell(command, ROOT, **own_paths(folder), **environment)


def test_without_ansi_mode_win_rates_are_equal_and_what_only_duckdb_reads_is_refused(variables, tmp_path):
    log = {"judge_log": variables["judge_log"]}
    refused = {"judge_items": "items.csv", "judge_score_log": "scores.jsonl", "judge_score_log_format": "langfuse"}
    selected = "+judge_winrates stg_judge__items stg_judge__score_log"
    done = run_locally(tmp_path, selected, log | refused | {"judge_core_only": True})
    assert done.returncode and "on Spark, files must be parquet" in done.stdout, done.stdout
    assert "judge_score_log_format works on DuckDB only" in done.stdout
    assert ansi_settings(tmp_path) == {"false"}
    assert_same_mart(run(tmp_path / "duckdb", "judge_winrates", **log), tmp_path, "judge_winrates")

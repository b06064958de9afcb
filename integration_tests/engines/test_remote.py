"""DuckDB reads a log in S3, and one in PostgreSQL, to which the marts are then published."""

import subprocess
import time
import urllib.request

import pandas as pd
import pytest
import questions
import warehouse
from harness import ROOT, command, reading, run, shell, write_inputs

from dev.servers.spark_cluster import free_port

VENV = ROOT / ".venv-remote"
ENVIRONMENT = warehouse.ENVIRONMENT | {"NO_PROXY": "127.0.0.1"}
LOG = questions.inputs()["judge_log"]


@pytest.fixture(scope="module")
def database():
    with warehouse.evals_database() as found:
        yield found


@pytest.fixture(scope="module")
def expected(folder):
    built = run(folder / "local", "judge_winrates", **write_inputs(folder, {"judge_log": LOG}))
    return reading(built.database)


@pytest.fixture
def s3(tmp_path):
    """The address of a mock, whose folder `judgments` has the log in two files, and a neighbour with a longer name."""
    port = free_port()
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with (tmp_path / "moto.log").open("w") as log:
        server = subprocess.Popen(
            [VENV / "bin/moto_server", "-H", "127.0.0.1", "-p", str(port)], stdout=log, stderr=log
        )
    try:
        while "Running on" not in (tmp_path / "moto.log").read_text():
            assert server.poll() is None, (tmp_path / "moto.log").read_text()
            time.sleep(0.1)
        for key, content in {
            "": b"",
            "/judgments/one.parquet": LOG[:500].to_parquet(index=False),
            "/judgments/later/two.csv": LOG[500:].to_csv(index=False).encode(),
            "/judgments/_SUCCESS": b"",
            "/judgments_old/one.parquet": LOG.to_parquet(index=False),
        }.items():
            headers = {"Content-Type": "application/octet-stream"}
            opener.open(urllib.request.Request(f"http://127.0.0.1:{port}/evals{key}", content, headers, method="PUT"))
        yield f"127.0.0.1:{port}"
    finally:
        server.terminate()
        server.wait()


def dbt(project, database, profile, log, *arguments):
    """The extensions come from packages, so that DuckDB downloads none."""
    extensions = project / "extensions"
    for file in VENV.glob("lib/*/site-packages/duckdb_extension_*/extensions/*/*.duckdb_extension"):
        platform = shell(
            [VENV / "bin/python", "-c", "import duckdb; print(duckdb.sql('pragma platform').fetchone()[0])"], project
        )
        link = extensions / file.parent.name / platform.stdout.strip() / file.name
        link.parent.mkdir(parents=True, exist_ok=True)
        link.symlink_to(file)
    files = warehouse.guide_files("On PostgreSQL")
    files["profiles.yml"] = (
        f"{profile}      config_options: {{extension_directory: '{extensions}', autoinstall_known_extensions: false}}\n"
    )
    files["dbt_project.yml"] = files["dbt_project.yml"].replace("judge_core_only: true", "")
    files["models/sources.yml"] = files["models/sources.yml"].replace("schema:", "database: warehouse, schema:")
    warehouse.write_project(project, files, database[0])
    for line in (["deps"], [*arguments, *(["--vars", f"judge_log: {log}"] if log else [])]):
        done = shell([VENV / "bin/dbt", *line], project, **ENVIRONMENT)
        assert not done.returncode, done.stdout


PROFILE = warehouse.guide_files("Every mart from a log in PostgreSQL")["profiles.yml"]


def test_a_folder_in_s3(s3, database, expected, tmp_path):
    secret = f"type: s3, key_id: test, secret: test, endpoint: '{s3}', url_style: path, use_ssl: false"
    profile = PROFILE.split("attach:")[0] + f"secrets: [{{{secret}}}]\n"
    dbt(tmp_path, database, profile, "s3://evals/judgments/", "run", "--select", "+judge_winrates")
    found, wanted = (
        warehouse.frame(one.execute("from judge_winrates")) for one in (reading(tmp_path / "shop.duckdb"), expected)
    )
    assert len(found) == 3
    pd.testing.assert_frame_equal(found, wanted, rtol=0, atol=1e-9)


def test_a_table_in_postgresql_and_the_way_back(database, expected, folder, tmp_path):
    server = database[1]
    warehouse.load(server, "public.judgments", folder / "judge_log.parquet")
    dbt(tmp_path, database, PROFILE, None, "build")
    address = f"host=127.0.0.1 port={server.info.port} dbname=evals user=judge"
    published = command(tmp_path, "publish", "--db", "shop.duckdb", "--to", address, **ENVIRONMENT)
    assert published.success, published.errors
    assert warehouse.assert_same_table(server, "mirror_judge", expected, "judge_winrates") == 3
    assert server.execute("select candidate_model from mirror_judge.judge_launches").fetchall() == [("new",)]

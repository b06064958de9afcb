"""Copies of the marts in files, for BI tools."""

import duckdb
import pytest
from harness import Built, command

from mirror_judge.project import MirrorJudgeError, mart_names
from mirror_judge.publish import targets

pytestmark = pytest.mark.long
PASSWORD = "a-secret-of-ours"
PUBLISHED = sorted([*mart_names(), "judge_launch_history"])


def publish(demo, folder, *arguments):
    return command(folder, "publish", "--db", demo.database, "--to", *arguments)


def test_a_file_is_swapped_under_its_reader(demo, tmp_path):
    served = Built(tmp_path / "the team's" / "served.duckdb", True, "", {})
    assert publish(demo, tmp_path, served.database).success
    with duckdb.connect(served.database, read_only=True) as reader:
        assert [name for (name,) in reader.sql("show tables").fetchall()] == PUBLISHED
        assert publish(demo, tmp_path, served.database, "--keep-text").success
        assert not reader.sql("from judge_cases").fetchall()
    assert served.rows("judge_cases") == demo.rows("judge_cases")
    comments = "select column_name, comment from duckdb_columns() where table_name = 'judge_winrates'"
    assert served.query(comments).equals(demo.query(comments))


def test_a_file_keeps_the_users_objects_and_no_text_that_was_published_before(demo, tmp_path):
    served = Built(tmp_path / "mine.duckdb", True, "", {})
    with duckdb.connect(served.database) as connection:
        connection.execute("create table mine as select 42 as x; create schema team; create macro twice(x) as 2 * x")
    assert publish(demo, tmp_path, served.database, "--keep-text").success
    with duckdb.connect(served.database) as connection:
        connection.execute("create view team.board as from judge_launches")
        connection.execute("set force_compression = 'uncompressed'")
        connection.execute("create or replace table judge_cases as select 'a private text' || range from range(999999)")
        connection.execute("checkpoint; create table later as from range(9)")
    assert b"a private text" in served.database.read_bytes()
    assert publish(demo, tmp_path, served.database).success
    assert served.query("select twice(x) from mine").iloc[0, 0] == 84
    assert served.rows("team.board") == demo.rows("judge_launches")
    assert served.row("duckdb_tables()", table_name="judge_launches")["comment"]
    assert b"a private text" not in served.database.read_bytes()


@pytest.mark.parametrize("to", ["out.csv", "out.parquet", f"mysql://me:{PASSWORD}@db/x", f"me:{PASSWORD}@db/x"])
def test_a_target_of_another_kind_is_refused(demo, tmp_path, to):
    with pytest.raises(MirrorJudgeError) as refused:
        targets.publish(demo.database, to if "@" in to else str(tmp_path / to), "s", False)
    assert PASSWORD not in str(refused.value) and not list(tmp_path.iterdir())


def test_a_folder_of_parquet(demo, tmp_path):
    assert publish(demo, tmp_path, "out/").success
    assert sorted(path.stem for path in (tmp_path / "out").glob("[!.]*")) == PUBLISHED
    assert demo.rows(f"'{tmp_path}/out/judge_decisions.parquet'") == demo.rows("judge_decisions")

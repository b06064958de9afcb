"""Copies of the marts for BI tools."""

import duckdb
import psycopg
import pytest
from harness import Built, command

from dev.servers.postgres import find_initdb, postgres
from mirror_judge.project import mart_names

PASSWORD = "a-secret-of-ours"


def publish(demo, folder, *arguments):
    return command(folder, "publish", "--db", demo.database, "--to", *arguments)


def test_a_file_is_swapped_under_its_reader(demo, tmp_path):
    served = Built(tmp_path / "the team's" / "served.duckdb", True, "", {})
    assert publish(demo, tmp_path, served.database).success
    with duckdb.connect(served.database, read_only=True) as reader:
        assert [name for (name,) in reader.sql("show tables").fetchall()] == mart_names()
        assert publish(demo, tmp_path, served.database, "--keep-text").success
        assert not reader.sql("from judge_cases").fetchall()
    assert served.rows("judge_cases") == demo.rows("judge_cases")
    comments = "select column_name, comment from duckdb_columns() where table_name = 'judge_winrates'"
    assert served.query(comments).equals(demo.query(comments))


def test_a_folder_of_parquet(demo, tmp_path):
    assert publish(demo, tmp_path, "out/").success
    assert sorted(path.stem for path in (tmp_path / "out").glob("[!.]*")) == mart_names()
    assert demo.rows(f"'{tmp_path}/out/judge_decisions.parquet'") == demo.rows("judge_decisions")


@pytest.fixture(scope="module")
def address():
    with postgres(find_initdb() or pytest.skip("PostgreSQL is not installed"), PASSWORD) as found:
        yield found


def test_postgres(demo, tmp_path, address):
    done = publish(demo, tmp_path, address)
    assert done.success and PASSWORD not in done.output + done.errors, done.errors
    with psycopg.connect(address, autocommit=True, options="-c search_path=mirror_judge") as server:

        def count(table):
            return server.execute(f"select count(*) from {table}").fetchone()[0]

        assert {name: count(name) for name in mart_names()} == {
            name: len(demo.rows(name)) * (name != "judge_cases") for name in mart_names()
        }
        query = "select comparison_id, winrate_B, is_primary, report from judge_decisions"
        assert set(server.execute(query)) == {tuple(row.values()) for row in demo.rows(f"({query})")}
        (comment,) = server.execute("select col_description('judge_winrates'::regclass, 1)").fetchone()
        assert comment == demo.row("duckdb_columns()", table_name="judge_winrates", column_index=1)["comment"]

        # The last mart is refused, so the first must be as it was.
        server.execute("create view board as select winrate_B from judge_decisions; delete from judge_audit")
        server.execute("alter table judge_winrates add constraint never check (false) not valid")
        refused = publish(demo, tmp_path, address)
        assert refused.code == 2 and "is unchanged" in refused.errors and not count("judge_audit")

        server.execute("alter table judge_winrates drop constraint never")
        assert publish(demo, tmp_path, address, "--keep-text").success
        assert count("board") == len(demo.rows("judge_decisions")) and count("judge_audit")
        assert count("judge_cases") == len(demo.rows("judge_cases"))


def test_a_wrong_password_is_not_printed(demo, tmp_path, address):
    done = publish(demo, tmp_path, address.replace(PASSWORD, f"not-{PASSWORD}"))
    assert done.code == 2 and "password authentication failed" in done.errors and PASSWORD not in done.errors

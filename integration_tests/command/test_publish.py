"""Copies of the marts for BI tools."""

import time
from concurrent.futures import ThreadPoolExecutor

import duckdb
import psycopg
import pytest
from harness import Built, command

from dev.servers.postgres import find_initdb, postgres
from mirror_judge import database
from mirror_judge.project import MirrorJudgeError, mart_names
from mirror_judge.publish import marts, targets
from mirror_judge.publish import postgres as publisher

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


def test_an_address_in_keywords_is_a_server(demo, tmp_path, address):
    done = publish(demo, tmp_path, psycopg.conninfo.make_conninfo(address, connect_timeout=9), "--schema=keywords")
    assert done.success and PASSWORD not in done.output + done.errors and not list(tmp_path.iterdir())
    with psycopg.connect(address) as server:
        assert server.execute("select from keywords.judge_launches").rowcount == demo.count("judge_launches")


def test_a_wrong_password_is_not_printed(demo, tmp_path, address):
    done = publish(demo, tmp_path, address.replace(PASSWORD, f"not-{PASSWORD}"))
    assert done.code == 2 and "password authentication failed" in done.errors and PASSWORD not in done.errors


@pytest.fixture
def published(demo, address, request, monkeypatch):
    """A way to publish two marts to a schema of the test's own, and a way to connect to it."""
    schema = request.node.name[:40]
    monkeypatch.setattr(publisher, "SECONDS_BETWEEN_TRIES", 0.2)
    monkeypatch.setattr(publisher, "TRIES", 3)

    def again():
        with database.reading(demo.database) as connection:
            chosen = [mart for mart in marts(connection, False) if mart.name in ("judge_audit", "judge_winrates")]
            publisher.to_postgres(connection, chosen, address, schema)

    again()
    return again, lambda **more: psycopg.connect(address, options=f"-c search_path={schema}", **more)


def test_a_slow_reader_neither_stalls_it_nor_sees_an_empty_mart(demo, published):
    again, connect = published
    with connect(autocommit=True) as owner, connect() as reader:
        owner.execute("alter table judge_winrates alter wins_b type text")
        reader.isolation_level = psycopg.IsolationLevel.REPEATABLE_READ
        reader.execute("select from judge_audit")
        again()
        assert reader.execute("select from judge_winrates").rowcount == demo.count("judge_winrates")
        assert owner.execute("select sum(wins_b) from judge_winrates").fetchone()[0] == int(
            demo.query("from judge_winrates").wins_B.sum()
        )


def test_a_change_of_columns_gives_up_before_it_stalls_other_readers(published):
    again, connect = published
    with connect(autocommit=True) as other, connect() as slow, ThreadPoolExecutor() as pool:
        other.execute("alter table judge_winrates drop ties; delete from judge_audit")
        slow.execute("select from judge_winrates")
        publishing, waits = pool.submit(again), []
        while not publishing.done():
            start = time.monotonic()
            assert other.execute("select from judge_winrates").rowcount
            waits.append(time.monotonic() - start)
            time.sleep(0.05)
        with pytest.raises(MirrorJudgeError, match="stayed locked"):
            publishing.result()
        assert 0.1 < max(waits) < 2 and not other.execute("select from judge_audit").rowcount


def test_a_column_under_a_view_keeps_its_type_and_says_so(published, capsys):
    again, connect = published
    with connect(autocommit=True) as owner:
        owner.execute(
            "alter table judge_winrates alter ties type numeric; create view mine as select ties from judge_winrates"
        )
        owner.execute("delete from judge_winrates")
        again()
        assert owner.execute("select from mine").rowcount and "mine depends on column ties" in capsys.readouterr().err

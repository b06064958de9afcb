"""Copies of the marts in PostgreSQL, for BI tools."""

import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from decimal import Decimal

import duckdb
import numpy as np
import psycopg
import pytest
from harness import run, write_inputs
from logs import both_orders
from test_publish import PASSWORD, PUBLISHED, publish

from dev.servers.postgres import find_initdb, postgres
from mirror_judge import database
from mirror_judge.project import MirrorJudgeError, mart_names
from mirror_judge.publish import marts, targets
from mirror_judge.publish import postgres as publisher
from mirror_judge.publish.keys import WITH_NULLS, grains

pytestmark = pytest.mark.long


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


KEYS = """
    select relname, replace(pg_get_constraintdef(pg_constraint.oid), '"', '') from pg_constraint
    join pg_class on pg_class.oid = conrelid where connamespace = current_schema()::regnamespace
"""


@pytest.fixture
def replicated(address, request):
    """A database whose every table is in a publication, and a connection to it."""
    name = request.node.name[:40]
    with psycopg.connect(address, autocommit=True) as server:
        server.execute(f"create database {name}")
    own = psycopg.conninfo.make_conninfo(address, dbname=name)
    with psycopg.connect(own, autocommit=True, options="-c search_path=s") as server:
        server.execute("create schema s; create publication everything for all tables")
        yield own, server


def test_keys_come_to_the_tables_of_an_earlier_release_under_a_publication(demo, replicated, monkeypatch):
    address, server = replicated
    monkeypatch.setattr(publisher, "outdated", lambda marts: ["judge_retired"])
    # Without keys, and with rows that the new keys would refuse.
    for name in [*PUBLISHED, "judge_retired"]:
        server.execute(f"create table {name} (experiment_id text); insert into {name} values ('old'), ('old')")
    with pytest.raises(psycopg.errors.ObjectNotInPrerequisiteState):
        server.execute("delete from judge_calls")
    targets.publish(demo.database, address, "s", True)
    # With nothing left to change, a reader of every table holds nothing up.
    with psycopg.connect(address) as reader:
        reader.execute(f"lock {', '.join(f's.{name}' for name in PUBLISHED)} in access share mode")
        targets.publish(demo.database, address, "s", False)

    keys = dict(server.execute(KEYS))
    assert set(PUBLISHED) - set(keys) == {"judge_calls"} and not server.execute("select from judge_retired").rowcount
    assert keys["judge_pair_facts"] == "PRIMARY KEY (comparison_id, pair_id)"
    assert server.execute("select from judge_calls").rowcount == demo.count("judge_calls")
    with pytest.raises(psycopg.errors.UniqueViolation):
        server.execute("insert into judge_row_accounting select * from judge_row_accounting where reason is null")
    plan = server.execute("explain select * from judge_pair_facts where experiment_id = 'api_bot'").fetchall()
    assert "judge_pair_facts_filters" in str(plan)
    (built_at,) = server.execute("select built_at at time zone 'UTC' from judge_publication").fetchone()
    assert built_at == demo.row("judge_builds")["built_at"]


def test_the_marts_with_nulls_in_their_grains_are_known(demo, messy_build):
    assert WITH_NULLS - {"judge_launch_history"} == {
        name
        for built in (demo, messy_build)
        for name, grain in grains().items()
        if name in mart_names() and any(built.count(name, **{column: None}) for column in grain)
    }


def small(file, mart, rows):
    with duckdb.connect(file) as connection:
        connection.execute(f"create or replace table {mart} as {rows}")
    return file


def test_a_key_gives_way_to_rows_that_it_cannot_hold(replicated, tmp_path):
    address, server = replicated
    prompt = "(select string_agg(md5(range::text)) from range(300))"
    for ids, key in [
        ("['a', 'b']", "PRIMARY KEY (comparison_id)"),
        ("['a', null]", "UNIQUE NULLS NOT DISTINCT (comparison_id)"),
        (f"['a', {prompt}]", None),
        ("['a', 'a']", None),
        ("['a', 'b']", "PRIMARY KEY (comparison_id)"),
    ]:
        file = small(tmp_path / "m.duckdb", "judge_winrates", f"select unnest({ids}) as comparison_id")
        targets.publish(file, address, "s", False)
        assert dict(server.execute(KEYS)).get("judge_winrates") == key
        assert server.execute("select from judge_winrates").rowcount == 2
    server.execute("alter table judge_winrates drop constraint judge_winrates_grain, add mine serial primary key")
    targets.publish(file, address, "s", False)
    assert dict(server.execute(KEYS))["judge_winrates"] == "PRIMARY KEY (mine)"


def test_carried_columns_follow_their_list(replicated, tmp_path, capsys):
    address, server = replicated
    odd, long = 'It\'s "50%"; --', "é" * 40
    own = {odd: "007", long: "x", "Turns": np.uint8(3), "price": Decimal("1.25"), "tier": "pro", "team": "red"}
    own["seen"] = datetime(2026, 1, 2, tzinfo=UTC)
    log = [row for n in range(3) for row in both_orders("e", n, "B", **own)]
    inputs = write_inputs(tmp_path, {"judge_log": log, "judge_score_log": [{"item_id": 1, "score": 1} | own]})

    def carried(*names):
        built = run(tmp_path, "judge_pair_facts judge_score_facts", judge_pass_through=list(names), **inputs)
        for to in (address, address, str(tmp_path / "served.duckdb")):
            targets.publish(built.database, to, "s", False)
        cursor = server.cursor(row_factory=psycopg.rows.dict_row)
        pair, item = (
            list(cursor.execute(f"table judge_{kind}_facts").fetchone().items()) for kind in ("pair", "score")
        )
        return [dict(row[[name for name, _ in row].index("design_effect") + 1 :]) for row in (pair, item)]

    assert carried("tier", "team") == [{"tier": "pro", "team": "red"}] * 2
    server.execute("create view mine as select team from judge_pair_facts; alter table judge_pair_facts add note text")
    pair, item = carried(odd, long, "Turns", "price", "seen")
    assert item == {odd.lower(): "007", "é" * 31: "x", "turns": 3, "price": own["price"], "seen": own["seen"]}
    assert pair == item | {"team": None, "note": None} and "team is no longer carried" in capsys.readouterr().err

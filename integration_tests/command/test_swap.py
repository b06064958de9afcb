"""A build replaces the database whole or not at all, and answers for itself alone."""

import json
import resource
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import duckdb
import pytest
from harness import COMMAND, Built, command, shell, users_environment, write_csv
from logs import mirrored

import mirror_judge

pytestmark = pytest.mark.long
NAME = "mirror_judge.duckdb"
WRITER = f"""
import duckdb, os, sys
connection = duckdb.connect("{NAME}")
print("open", flush=True)
sys.stdin.readline()
connection.execute("create table mine as select 42 as x")
os._exit(0)
"""
KILLED_AT_THE_RENAME = """
import os, pathlib, sys
from mirror_judge.cli import main
rename = pathlib.Path.replace
def replace(self, target):
    if self.suffix != ".duckdb" or sys.argv[1] == "after":
        rename(self, target)
    if self.suffix == ".duckdb":
        os._exit(9)
pathlib.Path.replace = replace
main(["build", "loses.csv"])
"""


@pytest.fixture(scope="module")
def shipped(folder):
    write_csv(folder / "wins.csv", mirrored("wins", "BBA" * 80))
    write_csv(folder / "loses.csv", mirrored("loses", "AAB" * 80))
    assert command(folder, "check", "wins.csv").code == 0
    return folder


@pytest.fixture
def old(shipped, tmp_path):
    shutil.copytree(shipped, tmp_path, dirs_exist_ok=True)
    return Built(tmp_path / NAME, True, "", {})


def experiment(built):
    return built.row("judge_winrates")["experiment_id"]


@contextmanager
def writer(folder):
    """It has the file open meanwhile. Then it makes a table, and dies with that still in its log."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", WRITER], cwd=folder, **pipes) as process:
        process.stdout.readline()
        yield
        process.communicate(b"\n")
    assert (folder / f"{NAME}.wal").exists()


# The first is met early, and the second only as the last changes are folded into the file.
@pytest.mark.parametrize("share", [0.05, 0.9])
def test_a_disk_that_fills(old, tmp_path, share):
    room = int(share * old.database.stat().st_size)

    def limit():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))

    line = [*COMMAND, "check", "loses.csv"]
    done = subprocess.run(line, cwd=tmp_path, env=users_environment(), preexec_fn=limit, capture_output=True, text=True)
    assert done.returncode == 2 and not done.stdout and "disk is full" in done.stderr, done.stderr
    assert experiment(old) == "wins" and not list(tmp_path.glob(".*building*"))


def test_two_builds_take_turns_and_each_prints_its_own_answer(old, tmp_path):
    with ThreadPoolExecutor(2) as pool:
        wins, loses = pool.map(lambda name: command(tmp_path, "check", f"{name}.csv"), ["wins", "loses"])
    assert (wins.code, loses.code) == (0, 1) and "loses" not in wins.output and "wins:" not in loses.output
    assert "Waiting for another build" in wins.errors + loses.errors and old.count("judge_builds") == 3


@pytest.mark.parametrize(("moment", "expected"), [("before", "wins"), ("after", "loses")])
def test_a_kill_at_the_swap_loses_no_table_from_the_log(old, tmp_path, moment, expected):
    with writer(tmp_path):
        pass
    assert shell([sys.executable, "-c", KILLED_AT_THE_RENAME, moment], tmp_path).returncode == 9
    assert old.row("mine") == {"x": 42} and experiment(old) == expected


def test_an_older_writer_stops_the_build_and_keeps_its_table(old, tmp_path):
    with writer(tmp_path):
        done = command(tmp_path, "check", "loses.csv")
    assert done.code == 2 and "open for writing" in done.errors and not done.output
    assert old.row("mine") == {"x": 42} and experiment(old) == "wins"


def test_a_writer_in_the_same_process_does_too(old, tmp_path):
    with duckdb.connect(old.database), pytest.raises(mirror_judge.MirrorJudgeError, match="open for writing"):
        mirror_judge.build(tmp_path / "loses.csv", db=old.database)


def test_no_writer_gets_in_during_a_build(old, tmp_path):
    with duckdb.connect(old.database) as connection:
        connection.execute("create table mine as select 42 as x")
    line = [*COMMAND, "build", "loses.csv", "--verbose"]
    with subprocess.Popen(line, cwd=tmp_path, env=users_environment(), stderr=subprocess.PIPE) as process:
        process.stderr.readline()
        process.send_signal(signal.SIGSTOP)
        try:
            with pytest.raises(duckdb.Error, match="lock"):
                duckdb.connect(old.database)
            assert experiment(old) == "wins"
        finally:
            process.send_signal(signal.SIGCONT)
            process.communicate()
    assert experiment(old) == "loses" and old.row("mine") == {"x": 42}


def test_a_log_whose_file_was_deleted_is_not_replayed(old, tmp_path):
    with writer(tmp_path):
        pass
    old.database.unlink()
    assert command(tmp_path, "build", "loses.csv").success and experiment(old) == "loses"


def test_a_file_that_is_read_only_or_no_database_is_left_alone(old, tmp_path):
    old.database.chmod(0o444)
    for name, words in [(NAME, "is read-only"), ("wins.csv", "is not a DuckDB database")]:
        before = (tmp_path / name).read_bytes()
        done = command(tmp_path, "build", "loses.csv", "--db", name)
        assert done.code == 2 and words in done.errors and (tmp_path / name).read_bytes() == before


def test_a_retired_mart_goes_and_a_history_keeps_a_dropped_column_but_no_password(old, tmp_path):
    roster = [{"judge_model_id": "j", "base_url": "https://me:a-secret@127.0.0.1/v1"}]
    with duckdb.connect(old.database) as connection:
        connection.execute("create table judge_retired as select 'ship' as verdict; create table judge_mine (x int)")
        connection.execute("alter table judge_launch_history add dropped int default 7")
        changed = [json.dumps(["judge_retired"]), json.dumps({"judge_roster": roster})]
        connection.execute("update judge_builds set marts = ?, vars = ?", changed)
    assert command(tmp_path, "build", "loses.csv", "--vars", json.dumps({"judge_roster": roster})).success
    assert old.count("(show tables)", name="judge_mine") and not old.count("(show tables)", name="judge_retired")
    history = {row["experiment_id"]: row["dropped"] for row in old.rows("judge_launch_history")}
    assert history == {"wins": 7, "loses": None}
    assert "a-secret" not in str(old.rows("judge_builds"))

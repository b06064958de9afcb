"""What a release promised still holds, and what it stored still opens."""

import lzma
import re
import shutil

import pytest
import yaml
from harness import ROOT, build, dbt, make, write_csv
from logs import mirrored

from dev.servers.judge_server import completion, judge_server

RELEASED = ROOT / "integration_tests/released"
INTERFACE = yaml.safe_load((RELEASED / "interface.yml").read_text())
SOURCE = "".join(path.read_text() for folder in ("macros", "tests") for path in (ROOT / folder).rglob("*.sql"))


@pytest.fixture(scope="module")
def rebuilt(folder):
    """The database that version 1 built from its demo, with a table of a user's own."""
    (folder / "marts.duckdb").write_bytes(lzma.decompress((RELEASED / "v1/marts.duckdb.xz").read_bytes()))
    log = write_csv(folder / "log.csv", mirrored("new", "BBA"))
    assert dbt(
        folder, "show", "--inline", "create table mine as select 42 as x", "--limit", "-1", judge_log=log
    ).success
    # An unknown var stops the build, even where it is null.
    return build(folder, **dict.fromkeys(INTERFACE["vars"].split()) | {"judge_log": log})


def test_a_released_database_is_rebuilt_in_place(rebuilt):
    assert rebuilt.success and rebuilt.row("mine") == {"x": 42}
    assert {row["experiment_id"] for row in rebuilt.rows("judge_calls") + rebuilt.rows("judge_decisions")} == {"new"}


@pytest.mark.parametrize("mart", INTERFACE["marts"])
def test_columns_keep_their_names_and_types(rebuilt, mart):
    found = {f"{name}:{kind.lower()}" for name, kind in rebuilt.query(f"describe {mart}").to_numpy()[:, :2]}
    assert set(INTERFACE["marts"][mart].split()) <= found


def test_macros_keep_their_arguments_and_formats_their_readers():
    arguments = dict(re.findall(r"{% (?:macro|test) (\w+)\((.*)\) -?%}", SOURCE))
    assert [name for name, old in INTERFACE["macros"].items() if not f"{arguments[name]},".startswith(f"{old},")] == []
    assert {f"judge_reader_{name}" for name in INTERFACE["formats"].split()} <= set(arguments)


def test_make_keeps_its_targets_and_arguments(tmp_path):
    given = [f"{name}=x" for name in INTERFACE["make_arguments"].split()]
    done = make(tmp_path, "--dry-run", *INTERFACE["make_targets"].split(), *given)
    assert done.success, done.output


@pytest.mark.long
def test_a_released_log_is_resumed_with_no_call_repeated(tmp_path):
    """Version 1 made 7 of the 12 calls."""
    shutil.copytree(RELEASED / "v1/log", tmp_path / "log")
    requests = []
    with judge_server(lambda request: requests.append(request) or completion("[[C]]")) as url:
        arguments = [f"PAIRS={RELEASED}/v1/pairs.csv", "JUDGE=one", f"LOG_DIR={tmp_path}/log"]
        done = make(tmp_path, "judge", *arguments, OPENAI_BASE_URL=url, OPENAI_API_KEY="none", NO_PROXY="127.0.0.1")
    assert done.success and len(requests) == 5, done.output
    assert [(row["calls_AB"], row["calls_BA"]) for row in done.rows("judge_pair_verdicts")] == [(1, 1)] * 6
    assert len(done.rows("judge_calls", winner="B")) == 7

"""What a release promised still holds, and what it stored still opens."""

import json
import lzma
import re
import shutil

import duckdb
import pytest
import yaml
from browsing import client_of, table
from harness import ROOT, build, command, make, write_csv
from judges import serving
from logs import mirrored

from dev.servers.judge_server import completion, judge_server
from mirror_judge.cli import cli
from mirror_judge.pages.app import PAGES
from mirror_judge.pages.label_file import LabelFile

RELEASED = ROOT / "integration_tests/released"
INTERFACE = yaml.safe_load((RELEASED / "interface.yml").read_text())
SOURCE = "".join(path.read_text() for folder in ("macros", "tests") for path in (ROOT / folder).rglob("*.sql"))


def unpack(version, to):
    to.write_bytes(lzma.decompress((RELEASED / version / "marts.duckdb.xz").read_bytes()))


@pytest.fixture(scope="module", params=["v1", "v2"])
def rebuilt(request, tmp_path_factory):
    """The database that a release built, with a table of a user's own."""
    folder = tmp_path_factory.mktemp(request.param)
    unpack(request.param, folder / "marts.duckdb")
    log = write_csv(folder / "log.csv", mirrored("new", "BBA"))
    with duckdb.connect(folder / "marts.duckdb") as connection:
        connection.execute("create table mine as select 42 as x")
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
    arguments = dict(re.findall(r"{% (?:macro|test) (\w+)\(\s*(.*?)\s*\) -?%}", SOURCE))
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


def test_commands_keep_their_options():
    for name, options in INTERFACE["commands"].items():
        assert set(options.split()) <= {parameter.opts[0] for parameter in cli.commands[name].params}, name


@pytest.fixture
def version_2(tmp_path):
    """A folder as version 2 left it. It made 76 of 80 calls on pairs, and 68 of 70 on items."""
    shutil.copytree(RELEASED / "v2", tmp_path, dirs_exist_ok=True)
    unpack("v2", tmp_path / "mirror_judge.duckdb")
    return tmp_path


def assert_has_the_figures(found, promised):
    """Sentences may be reworded, and fields added."""
    assert promised.keys() <= found.keys() and found["exit_code"] == promised["exit_code"]
    for name in ("decisions", "score_comparisons", "scores"):
        assert promised[name] and len(found[name]) == len(promised[name])
        for row, old in zip(found[name], promised[name], strict=True):
            figures = {
                key: value for key, value in old.items() if isinstance(value, int | float) or key.endswith("_id")
            }
            assert old.keys() <= row.keys() and {key: row[key] for key in figures} == pytest.approx(figures)


def test_the_database_of_version_2_answers_as_it_did_and_is_left_unchanged(version_2):
    before = (version_2 / "mirror_judge.duckdb").read_bytes()
    found = json.loads(command(version_2, "check", "--output=json").output)
    assert_has_the_figures(found, json.loads((version_2 / "output.json").read_text()))
    assert "An earlier release" in found["warnings"][-1]
    client = client_of(version_2 / "mirror_judge.duckdb")
    assert all("An earlier release" in client.get(f"/{page}").text for page in PAGES)
    tally = table(client, "tally", f"decision={found['decisions'][0]['comparison_id']}")
    assert float(tally[0]["all_points"]) / 38 == pytest.approx(found["decisions"][0]["corrected_winrate_B"])
    assert (version_2 / "mirror_judge.duckdb").read_bytes() == before


def test_the_files_of_version_2_give_its_output(version_2):
    inputs = ["log", "--scores=scores", "--pairs=pairs.csv", "--labels=labels.csv", "--topics=topics.csv"]
    done = command(version_2, "check", *inputs, "--vars=judge_random_sample: true", "--output=json")
    assert_has_the_figures(json.loads(done.output), json.loads((version_2 / "output.json").read_text()))
    assert done.count("judge_builds") == 2 and len(LabelFile(version_2 / "labels.csv", "").rows()) == 6
    assert sum(row["row_count"] for row in done.rows("judge_row_accounting", input_name="judge_topics")) == 5


@pytest.mark.long
@pytest.mark.parametrize(
    ("arguments", "calls"),
    [("judge --pairs=pairs.csv --log-dir=log", 4), ("score --items=items.csv --rubric=rubric.txt --log-dir=scores", 2)],
)
def test_the_logs_of_version_2_are_resumed_with_no_call_repeated(version_2, arguments, calls):
    requests = []
    answer = "[[C]]" if arguments.startswith("judge") else "[[3]]"
    with serving(lambda request: requests.append(request) or completion(answer)) as server:
        done = command(version_2, *arguments.split(), "--judge=one", **server)
    assert done.success and len(requests) == calls, done.errors

"""What a release promised still holds, and what it stored still opens."""

import json
import lzma
import re
import shlex
import shutil

import duckdb
import pytest
import yaml
from browsing import client_of, table, words
from harness import ROOT, build, command, make, write_csv
from judges import serving
from logs import mirrored

from dev.servers.judge_server import completion, judge_server
from dev.servers.listener import listening
from mirror_judge.api import Result
from mirror_judge.cli import cli
from mirror_judge.pages.app import PAGES
from mirror_judge.pages.label_file import LabelFile
from mirror_judge.project import PACKAGE, RELEASE

RELEASED = ROOT / "integration_tests/released"
INTERFACE = yaml.safe_load((RELEASED / "interface.yml").read_text())
SOURCE = "".join(path.read_text() for folder in ("macros", "tests") for path in (ROOT / folder).rglob("*.sql"))


def unpack(version, to):
    to.write_bytes(lzma.decompress((RELEASED / version / "marts.duckdb.xz").read_bytes()))


@pytest.fixture(scope="module", params=["v1", "v2", "v3"])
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
        arguments = ["judge", f"--pairs={RELEASED}/v1/pairs.csv", "--judge=one", "--log-dir=log"]
        done = command(tmp_path, *arguments, OPENAI_BASE_URL=url, OPENAI_API_KEY="none", NO_PROXY="127.0.0.1")
    assert done.success and len(requests) == 5, done.errors
    assert [(row["calls_AB"], row["calls_BA"]) for row in done.rows("judge_pair_verdicts")] == [(1, 1)] * 6
    assert len(done.rows("judge_calls", winner="B")) == 7


def test_commands_keep_their_options():
    for name, options in INTERFACE["commands"].items():
        assert set(options.split()) <= {parameter.opts[0] for parameter in cli.commands[name].params}, name


def folder_of(version, folder):
    """As that version left it."""
    shutil.copytree(RELEASED / version, folder, dirs_exist_ok=True)
    unpack(version, folder / "mirror_judge.duckdb")
    return folder


def test_this_release_follows_the_recorded_ones_and_knows_their_marts(demo):
    (number,) = {row["release_number"] for row in demo.rows("judge_row_accounting")}
    assert number == RELEASE and RELEASE - len(list(RELEASED.glob("v*"))) in (0, 1)
    assert set(INTERFACE["marts"]) <= set((PACKAGE / "released_marts.txt").read_text().split())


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


@pytest.mark.parametrize("version", ["v2", "v3"])
def test_a_released_database_gives_no_answer_but_opens_and_is_left_unchanged(tmp_path, version):
    database = folder_of(version, tmp_path) / "mirror_judge.duckdb"
    before, promised = database.read_bytes(), json.loads((tmp_path / "output.json").read_text())["decisions"][0]
    for name in ("check", "monitor"):
        done = command(tmp_path, name)
        assert done.code == 2 and not done.output and done.errors.splitlines()[-1].startswith("mirror-judge build")
    client = client_of(database)
    assert all("mirror-judge build --db=" in words(client.get(f"/{page}").text) for page in PAGES)
    if version == "v3":
        tally = table(client, "tally", f"decision={promised['comparison_id']}")
        assert float(tally[0]["all_points"]) / promised["scored_pairs"] == pytest.approx(
            promised["corrected_winrate_B"]
        )
    assert len(Result(database).table("judge_decisions")) and database.read_bytes() == before


@pytest.mark.long
@pytest.mark.parametrize(("version", "builds", "labels", "topics"), [("v2", 2, 6, 5), ("v3", 4, 6, 5)])
def test_the_printed_command_gives_a_releases_output_from_its_files(tmp_path, version, builds, labels, topics):
    rebuild = shlex.split(command(folder_of(version, tmp_path), "check").errors.splitlines()[-1])
    done = command(tmp_path, "check", *rebuild[2:], "--output=json")
    assert_has_the_figures(json.loads(done.output), json.loads((tmp_path / "output.json").read_text()))
    assert done.count("judge_builds") == builds and len(LabelFile(tmp_path / "labels.csv", "").rows()) == labels
    assert sum(row["row_count"] for row in done.rows("judge_row_accounting", input_name="judge_topics")) == topics
    assert len(set(done.query("from judge_launch_history").built_at)) == (builds if version == "v3" else 1)


@pytest.mark.long
@pytest.mark.parametrize(
    ("version", "arguments", "calls"),
    [
        ("v2", "judge --pairs=pairs.csv --log-dir=log", 80 - 76),
        ("v2", "score --items=items.csv --rubric=rubric.txt --log-dir=scores", 70 - 68),
        ("v3", "compare --prompts=prompts.csv --model-a=old --model-b=new --log-dir=log --all", 160 - 152),
        ("v3", "score --items=items.csv --rubric=rubric.txt --template=template.txt --log-dir=scores", 70 - 68),
    ],
)
def test_a_released_run_is_resumed_with_no_call_repeated(tmp_path, version, arguments, calls):
    requests = []
    answer = "[[3]]" if arguments.startswith("score") else "[[C]]"
    with serving(lambda request: requests.append(request) or completion(answer)) as server:
        done = command(folder_of(version, tmp_path), *arguments.split(), "--judge=one", **server)
    assert done.output and len(requests) == calls, done.errors
    assert not done.count("judge_row_accounting", status="skipped")


@pytest.mark.long
def test_an_alert_that_version_3_sent_is_not_sent_again(tmp_path):
    """Its address has no port, so our listener stands in as a proxy."""
    arguments = ["--scores=production.parquet", "--db=production.duckdb", "--vars=judge_today: 2026-01-23"]
    with listening() as proxy:
        through = {"http_proxy": proxy.url, "HTTP_PROXY": proxy.url, "NO_PROXY": "", "no_proxy": ""}
        addresses = ["--notify=json://127.0.0.1/alerts", "--notify=json://127.0.0.1/new"]
        done = command(folder_of("v3", tmp_path), "monitor", *arguments, *addresses, "--output=json", **through)
    assert [request.path for request in proxy.requests] == ["http://127.0.0.1/new"]
    found, promised = json.loads(done.output), json.loads((tmp_path / "monitor.json").read_text())
    assert promised.keys() <= found.keys() and found["exit_code"] == promised["exit_code"] == 1
    assert [alert["alert_id"] for alert in found["alerts"]] == [alert["alert_id"] for alert in promised["alerts"]]

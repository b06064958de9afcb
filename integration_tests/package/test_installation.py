"""Another project installs the package, and uses it on its own tables."""

import functools
import json
import shutil
import sys
import threading
from http.server import HTTPServer, SimpleHTTPRequestHandler

import duckdb
import pytest
import reference
from harness import DBT, ROOT, Built, check, dbt, shell, write_csv
from logs import mirrored

from mirror_judge.building.models import core_models
from mirror_judge.project import mart_names

pytestmark = pytest.mark.long


@pytest.fixture(scope="module")
def sources(folder):
    """The working tree as a folder, a git repository and a tarball on loopback."""
    package = folder / "mirror_judge"
    for name in shell(["git", "ls-files", "--cached", "--others", "--exclude-standard"], ROOT).stdout.splitlines():
        if (ROOT / name).exists():
            (package / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, package / name)
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    archive = ["archive", "--prefix=mirror_judge/", "-o", "../package.tar.gz", "main"]
    for command in (["init", "-b", "main"], ["add", "."], [*identity, "commit", "-m", "Package"], archive):
        assert shell(["git", *command], package).returncode == 0
    with HTTPServer(("127.0.0.1", 0), functools.partial(SimpleHTTPRequestHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield {
            "local": {"local": str(package)},
            "git": {"git": package.as_uri(), "revision": "main", "warn-unpinned": False},
            "tarball": {"tarball": f"http://127.0.0.1:{server.server_port}/package.tar.gz", "name": "mirror_judge"},
        }
        server.shutdown()


def install(project, source):
    shutil.copytree(ROOT / "integration_tests/installing_project", project, dirs_exist_ok=True)
    (project / "packages.yml").write_text(json.dumps({"packages": [source]}))
    with duckdb.connect(project / "warehouse.duckdb") as connection:
        connection.sql("""
            create table judgments as from (values
                (1, false, 'second'), (1, true, 'first'), (2, false, 'first'), (2, true, 'first')
            ) as calls (request_id, swapped, pick)""")
    done = shell([*DBT, "deps"], project, NO_PROXY="127.0.0.1")
    assert done.returncode == 0, done.stdout


@pytest.mark.parametrize("way", ["local", "tarball"])
def test_each_way_installs_every_file(sources, folder, tmp_path, way):
    install(tmp_path, sources[way])
    ours, theirs = folder / "mirror_judge", tmp_path / "dbt_packages/mirror_judge"
    assert shell(["diff", "-r", "-x", ".git", ours, theirs], tmp_path).returncode == 0


def test_install_and_build(sources, tmp_path):
    install(tmp_path, sources["git"])
    done = shell([*DBT, "build", "--no-use-colors"], tmp_path)
    assert done.returncode == 0, done.stdout
    assert "WARN 1 half_of_own_calls_warns" in done.stdout and "PASS own_calls_are_mirrored" in done.stdout
    assert "WARN 1 two_pairs_are_too_few" in done.stdout
    assert "deprecat" not in done.stdout.lower()

    built = Built(tmp_path / "warehouse.duckdb", True, done.stdout, {})
    check(built.row("judge_winrates"), model_b="new", corrected_winrate_B=0.75)
    # The level is set under the package's name, and reaches the macro in the project's own model too.
    low = reference.interval([1, 0.5], ["one", "other"], 0.8)[0]
    check(built.row("own_figures"), winrate=0.75, position_bias=0.25, winrate_low=pytest.approx(low, abs=0.01))
    ours = set(built.query("show tables").name) - {"judgments", "requests", "own_calls", "own_figures", "launch_gate"}
    assert ours == set(mart_names()) and len(built.rows("judge_calls")) == 4


def test_the_core_builds_alone(sources, tmp_path):
    install(tmp_path, sources["local"])
    project = tmp_path / "dbt_project.yml"
    project.write_text(project.read_text().replace("vars:\n", "vars:\n  judge_core_only: true\n"))
    (tmp_path / "models/launch_gate.sql").unlink()
    (tmp_path / "models/schema.yml").write_text(
        (tmp_path / "models/schema.yml").read_text().split("  - name: launch_gate")[0]
    )
    done = shell([*DBT, "build", "--no-use-colors"], tmp_path)
    assert done.returncode == 0 and "judge_each_pair_appears_in_both_orders" in done.stdout, done.stdout
    built = Built(tmp_path / "warehouse.duckdb", True, done.stdout, {})
    assert set(built.query("show tables").name) & set(mart_names()) == set(core_models()) & set(mart_names())
    check(built.row("judge_winrates"), model_b="new", corrected_winrate_B=0.75)


def test_the_win_rates_build_alone_on_a_fresh_database_and_are_tested(tmp_path):
    log = write_csv(tmp_path / "log.csv", mirrored("mine", "BBA")[1:])
    built = dbt(tmp_path, "build", "--select", "+judge_winrates", judge_log=log)
    assert built.having("fail") == {"judge_each_pair_appears_in_both_orders"} and not built.having("error"), (
        built.output
    )
    assert built.row("judge_winrates")["total_pairs"] == 3


def test_with_no_input_it_names_the_var(sources, tmp_path):
    install(tmp_path, sources["local"])
    project = tmp_path / "dbt_project.yml"
    project.write_text(project.read_text().partition("vars:")[0])
    done = shell([*DBT, "run", "--select", "stg_judge__log"], tmp_path)
    assert done.returncode != 0 and "Set the var judge_log" in done.stdout


def test_the_command_installs_from_a_wheel_and_a_git_url_and_works_elsewhere(sources, folder, tmp_path):
    def pip(verb, *arguments):
        done = shell([sys.executable, "-m", "pip", verb, "--no-deps", "--no-build-isolation", *arguments], tmp_path)
        assert done.returncode == 0, done.stdout

    def files(name):
        package = tmp_path / name / "mirror_judge"
        return {path.relative_to(package): path.read_bytes() for path in package.rglob("*") if path.is_file()}

    pip("wheel", folder / "mirror_judge")
    pip("install", "--no-compile", "--target", "from_wheel", *tmp_path.glob("*.whl"))
    pip("install", "--no-compile", "--target", "from_git", f"git+{sources['git']['git']}")
    installed = files("from_wheel")
    assert installed == files("from_git")

    write_csv(tmp_path / "log.csv", mirrored("mine", "BBA" * 80))
    only_ours = {"PYTHONPATH": tmp_path / "from_wheel", "JUDGE_CACHE": tmp_path / "cache"}
    where = shell([sys.executable, "-c", "import mirror_judge.project as p; print(p.ROOT)"], tmp_path, **only_ours)
    assert where.stdout.startswith(str(tmp_path))
    for arguments, words in [(["check", "log.csv"], "mine: Ship"), (["report"], "Open report/index.html")]:
        done = shell([tmp_path / "from_wheel/bin/mirror-judge", *arguments], tmp_path, **only_ours)
        assert done.returncode == 0 and done.stdout.startswith(words), done.stdout
    assert {name: data for name, data in files("from_wheel").items() if name.suffix != ".pyc"} == installed

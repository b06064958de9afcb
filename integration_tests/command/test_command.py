"""The command and the Python API, from a folder of the user's."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys

import duckdb
import pandas as pd
import pytest
from harness import COMMAND, Built, check, command, make, users_environment, write_csv
from logs import mirrored

import mirror_judge
from mirror_judge.answering import answers, document, summary

pytestmark = pytest.mark.long
NAME = "[red]*a|b* <i>@all"


def scores(experiment, gap):
    return [
        {"experiment_id": experiment, "item_id": n, "model": model, "score": 0.6 + shift + 0.1 * (n % 3 - 1) * lean}
        for n in range(60)
        for model, shift, lean in [("old", 0, 1), ("new", gap, -1)]
    ]


@pytest.fixture(scope="module")
def built(folder):
    """Built over a file that holds a table of the user's, and that a reader has open."""
    log = mirrored("wins", "BBA" * 80, model_a="old", model_b=NAME) + mirrored("loses", "AAB" * 80)
    log += mirrored("close", "AB" * 20) + mirrored("tiny", "B")
    for n in range(27):
        log += mirrored(f"sweep {n:02d}", "B" * (20 + n) + "A" * (30 - n), criterion="sweep", model_b=f"m{n:02d}")
    write_csv(folder / "log.csv", [{"Request": row.pop("pair_id")} | row for row in log])
    write_csv(folder / "scores.csv", scores("regressed", -0.2) + scores("steady", 0) + scores("alone", 0)[::2])
    (folder / "mirror_judge.yml").write_text("judge_log_columns: {pair_id: Request}\njudge_baseline_models: [old]\n")
    with duckdb.connect(folder / "mirror_judge.duckdb") as connection:
        connection.sql("create table mine as select 42 as x; create view my_view as from mine")
    with duckdb.connect(folder / "mirror_judge.duckdb", read_only=True) as reader:
        done = command(folder, "build", "log.csv", "--scores", "scores.csv", "--output", "json")
        assert done.success and reader.sql("from mine").fetchall() == [(42,)], done.errors
    return done


@pytest.fixture
def copy(built, tmp_path):
    return Built(shutil.copy(built.database, tmp_path / built.database.name), True, "", {})


def test_json_is_alone_on_standard_output(built):
    found = json.loads(built.output)
    (wins,) = [row for row in found["decisions"] if row["experiment_id"] == "wins"]
    check(wins, is_ready_to_ship=True, winrate=2 / 3)
    assert len(found["decisions"]) == 31 and len(found["decisions"][0]["gates"]) == 18 and not found["is_demo"]


def test_duckdb_draws_no_progress_bar_where_it_would_by_default():
    query = "select current_setting('enable_progress_bar')"
    script = f"from mirror_judge import database; print(database.connect().execute({query!r}).fetchall())"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[(False,)]\n"


def test_scores_that_meet_no_other_model_are_shown_beside_the_comparisons(built):
    shown = summary.uncompared(answers.read(built.database))
    assert [(row["experiment_id"], row["model"]) for row in shown] == [("alone", "old")]


def test_the_users_tables_survive_and_the_build_is_recorded(built, folder):
    assert built.row("my_view") == {"x": 42}
    assert json.loads(built.row("judge_builds")["inputs"]) == {
        "judge_log": ["log.csv"],
        "judge_score_log": ["scores.csv"],
    }
    assert {path.name for path in folder.iterdir()} == {
        "log.csv",
        "scores.csv",
        "mirror_judge.yml",
        built.database.name,
        f".{built.database.name}.lock",
    }


@pytest.mark.parametrize(
    ("arguments", "code"),
    [("wins", 0), ("loses", 1), ("close", 1), ("tiny", 2), ("misspelt", 2), ("regressed", 1), ("steady", 0)]
    + [("close --fail-on worse", 0), ("loses --fail-on worse", 1), ("steady --fail-on not_non_inferior", 1)]
    + [("wins --criterion sweep", 2), ("wins --fail-on nothing", 2)],
)
def test_exit_codes(built, folder, arguments, code):
    assert command(folder, "check", "--experiment", *arguments.split()).code == code


def test_one_comparison_leads_with_its_answer(built, folder):
    lines = command(folder, "check", "--experiment", "wins").output.splitlines()
    assert lines[0].startswith(f"wins: Ship {NAME}") and len(lines) <= 40
    tiny = command(folder, "check", "--experiment", "tiny").output
    assert not re.search(r"\b1 pairs|rubric unknown|default", tiny), tiny


def test_many_comparisons_are_best_first_and_the_rest_is_counted(built, folder):
    printed = command(folder, "check", "--criterion", "sweep").output
    assert re.findall(r"(?m)^m(\d\d) ", printed)[:20] == [f"{n:02d}" for n in range(26, 6, -1)]
    assert "The table judge_launches has 7 more" in printed


def test_names_stay_text_in_markdown_and_html(built):
    blocks = summary.blocks(answers.read(built.database))
    assert "\\[red\\]\\*a\\|b\\* \\<i\\>@\u200ball" in document.as_markdown(blocks)
    assert "<i>" not in document.as_html(blocks)


def test_missing_columns_name_init_and_keep_the_old_marts(copy, tmp_path):
    before = copy.database.read_bytes()
    write_csv(tmp_path / "log.csv", [{"pairid": 1, "shown": "AB", "pick": "first"}])
    done = command(tmp_path, "check", "log.csv")
    assert done.code == 2 and "pairid, shown, pick" in done.errors and not done.output
    assert "mirror-judge init" in done.errors
    assert copy.database.read_bytes() == before


def test_the_demo_never_replaces_real_marts(copy, tmp_path):
    done = command(tmp_path, "build")
    assert done.code == 2 and "the demo would replace" in done.errors
    assert copy.rows("judge_decisions", experiment_id="wins")


def test_a_killed_build_leaves_the_old_file(copy, tmp_path):
    before = copy.database.read_bytes()
    write_csv(tmp_path / "log.csv", mirrored("new", "A"))
    line = [*COMMAND, "build", "log.csv", "--verbose"]
    options = {"env": users_environment(), "stderr": subprocess.PIPE, "text": True, "start_new_session": True}
    with subprocess.Popen(line, cwd=tmp_path, **options) as process:
        next(line for line in process.stderr if "judge_pair_verdicts:" in line)
        os.killpg(process.pid, signal.SIGKILL)
    assert copy.database.read_bytes() == before


def test_a_folder_that_cannot_be_written_and_too_little_memory(tmp_path):
    write_csv(tmp_path / "log.csv", mirrored("new", "A"))
    # Permissions do not bind root, so a file stands in for the folder.
    blocked = command(tmp_path, "build", "log.csv", "--db", "log.csv/marts.duckdb")
    starved = command(tmp_path, "build", "log.csv", JUDGE_MEMORY_LIMIT="2MB")
    for done, remedy in [(blocked, "a folder that you may write to"), (starved, "JUDGE_MEMORY_LIMIT")]:
        assert done.code == 2 and remedy in done.errors and len(done.errors.splitlines()) <= 2, done.errors


def test_frames_in_and_out(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    log = pd.DataFrame(mirrored("mine", "BBBA", model_a="new", model_b="prod-v1"))
    labels = pd.DataFrame({"pair_id": range(4), "human_choice": list("BBBA")}).set_index("pair_id")
    result = mirror_judge.build(log, labels=labels)
    assert result.table("judge_winrates").corrected_winrate_B.item() == 0.75
    assert result.sql("select kappa from judge_human_agreement where experiment_id = ?", ["mine"]).kappa.item() == 1
    assert "<h3>mine: " in result._repr_html_() and "prod-v1 is taken as the candidate" in repr(result)
    with pytest.raises(mirror_judge.MirrorJudgeError, match="There is no mart winrates"):
        result.table("winrates")
    # It holds no lock.
    duckdb.connect(result.db).close()


def test_make_refuses_a_misspelt_argument(tmp_path):
    done = make(tmp_path, "build", "LOGS=mine.csv", "JUDGE_MEMORY_LIMIT=1GB")
    assert not done.success and "Unknown argument LOGS. " in done.output


def test_make_help(tmp_path):
    assert {"build", "test"} <= set(re.findall(r"(?m)^\w+", make(tmp_path, "help").output))


def test_the_core_alone_gives_no_verdict(tmp_path):
    write_csv(tmp_path / "log.csv", mirrored("mine", "BBA" * 80))
    done = command(tmp_path, "check", "log.csv", "--vars", "judge_core_only: true")
    assert done.code == 2 and "judge_core_only" in done.output and done.row("judge_winrates")["wins_B"] == 160
    assert not done.count("information_schema.tables", table_name="judge_launches")

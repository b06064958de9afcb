"""What the command prints can be explained from the output alone."""

import json
import re
import shlex
import shutil

import duckdb
import numpy as np
import pytest
from click.testing import CliRunner
from harness import write_inputs
from logs import both_orders, call, mirrored
from traffic import days

import mirror_judge
from mirror_judge.answering import wording
from mirror_judge.cli import cli
from mirror_judge.pages import app

pytestmark = pytest.mark.long
OLD_NEW = {"model_a": "old", "model_b": "new"}


def suite(experiment, failures, **more):
    """Each model fails the first so many of 100 cases."""
    return [
        {
            "experiment_id": experiment,
            "item_id": f"c{n}",
            "model": model,
            "criterion": "right",
            "score": int(n >= count),
        }
        | more
        for model, count in failures.items()
        for n in range(100)
    ]


def wordy():
    """Length alone decides, and the candidate is mostly the longer."""
    rng, rows = np.random.default_rng(0), []
    for n, gap in enumerate(rng.normal(0.25, 0.3, 400)):
        winner = "B" if rng.random() < 1 / (1 + np.exp(-4 * gap)) else "A"
        lengths = {"length_a": 300, "length_b": round(300 * np.exp(gap))}
        rows += both_orders("wordy", n, winner, model_a="old", model_b="long", **lengths)
    return rows


def graded():
    """Toxicity rises a little on half of the cases, while helpfulness crosses its pass mark upward on all."""
    scores = {"toxicity": lambda n, is_new: 1 + is_new * (n % 2), "helpful": lambda n, is_new: 2 + 3 * is_new}
    return [
        {
            "experiment_id": "graded",
            "item_id": f"g{n}",
            "model": model,
            "criterion": name,
            "score": of(n, model == "new"),
        }
        for name, of in scores.items()
        for model in ("old", "new")
        for n in range(60)
    ]


@pytest.fixture(scope="module")
def db(folder):
    log = mirrored("wins", "BBBTA" * 50, **OLD_NEW) + mirrored("close", "AB" * 30 + "e" * 9, **OLD_NEW) + wordy()
    scores = suite("unnamed", {"x": 40, "y": 10, "z": 41}) + graded()
    scores += suite("field", {"old": 30, "a": 10, "b": 12, "c": 55})
    criteria = {"toxicity": {"range": [1, 5], "lower_is_better": True}, "helpful": {"range": [1, 5]}}
    variables = write_inputs(folder, {"judge_log": log, "judge_score_log": scores})
    variables |= {"judge_baseline_models": ["old"], "judge_criteria": criteria}
    return mirror_judge.build(vars=variables, db=folder / "my results.duckdb").db


@pytest.fixture(scope="module")
def unguided(folder):
    """No baseline is named. The production log ends on 2026-01-30, after a fall in one segment."""
    log = mirrored("gaps", "BB1A" * 30, **OLD_NEW) + mirrored("whole", "BB1A" * 30, model_a="p", model_b="q")
    for n in range(120, 180):
        log += [call("gaps", n, "AB", "error", **OLD_NEW), call("gaps", n, "BA", "second", **OLD_NEW)]
    log += mirrored("trails", "AB" * 28 + "AAAA", model_a="r", model_b="s")
    for a, b in ["xy", "yz", "xz"]:
        log += mirrored("arena", "BBBA" * 30, model_a=a, model_b=b)
    live = days(np.random.default_rng(0), 30, experiment_id="live")
    live.loc[(live.day >= 22) & (live.segment == "login"), "score"] *= 0.5
    scores = live.astype({"item_id": str}).to_dict("records")
    scores += [
        {"experiment_id": "tried", "item_id": f"t{n}", "model": model, "score": int(n > trial), "trial": trial}
        | {"response": f"{model} says {trial} to {n}", "judge_model_id": "old-judge"}
        for model in ("old", "new")
        for n in range(40)
        for trial in range(2)
    ]
    (own := folder / "unguided").mkdir()
    variables = write_inputs(own, {"judge_log": log, "judge_score_log": scores})
    variables |= {"judge_keep_text": True, "judge_today": "2026-02-10", "judge_max_unmirrored_share": 1}
    return mirror_judge.build(vars=variables, db=own / "marts.duckdb").db


def check(db, *arguments):
    return CliRunner().invoke(cli, ["check", f"--db={db}", *arguments])


def answer(db, experiment):
    return " ".join(check(db, f"--experiment={experiment}").stdout.split())


def found(db, *arguments):
    return json.loads(check(db, "--output=json", *arguments).stdout)


def changed(db, folder, sql):
    with duckdb.connect(copy := shutil.copy(db, folder / "copy.duckdb")) as connection:
        connection.execute(sql)
    return copy


def test_with_no_baseline_no_direction_is_guessed(db):
    printed, data = answer(db, "unnamed"), found(db, "--experiment=unnamed")
    assert "no baseline is named" in printed.split(".")[0] and not re.search("Ship|Now ", printed)
    assert re.findall(r" ([xyz]) unnamed", printed) == ["y", "x", "z"]
    assert data["exit_code"] == 2 and not data["changed_items"]
    assert {row["headline_code"] for row in data["launches"]} == {"launch.no_baseline", "ship.either"}


def test_a_headline_names_length_only_where_that_undoes_a_lead(db):
    codes = {row["experiment_id"]: row["headline_code"] for row in found(db)["launches"]}
    assert (codes["wordy"], codes["close"]) == ("hold.length", "hold.no_win")


def test_candidates_for_one_place_are_a_choice(db):
    printed = answer(db, "field")
    assert (
        printed.index("Ship a: it leads") < printed.index("Or instead: field: Ship b") < printed.index("Do not ship c")
    )
    assert "Keep old" not in printed and "exit code is 1" in printed


def test_a_ship_names_the_experiment_that_does_not_back_it(db):
    assert "close (it has no clear win)" in answer(db, "wins")


def test_a_ship_names_the_group_that_it_loses_elsewhere(demo):
    assert "calibration (it loses where customer_tier = enterprise)" in answer(demo.database, "llm_judge_q2")


def test_the_two_orders_are_given_only_where_they_average_to_the_win_rate(unguided):
    assert "75.0% when shown first and 50.0% when shown second" in answer(unguided, "whole")
    printed = answer(unguided, "gaps")
    assert "shown first" not in printed and "Many calls of the judge failed" in printed


def test_a_candidate_that_trails_is_not_first_of_all_judged_more(unguided):
    assert "Next: Keep r, as s trails" in answer(unguided, "trails")


def test_a_figure_names_its_judge_where_several_judged(demo):
    assert re.findall(r"(\w+): Hold .* Judged by (.*)\.", demo.output) == [("calibration", "cobalt-judge-2026-01-10")]


def test_an_arena_offers_launches_only_against_a_named_baseline(unguided, tmp_path):
    printed = answer(unguided, "arena")
    assert "ready to ship" not in printed and "Next: Say which model you run today" in printed
    named = changed(unguided, tmp_path, """update judge_builds set vars = '{"judge_baseline_models": ["y"]}'""")
    assert "1 of these 1 are ready to ship: z over y." in answer(named, "arena")


def test_trials_that_differ_get_a_way_to_be_labelled(unguided):
    assert "from a run with one trial for each case" in answer(unguided, "whole")


def test_a_log_that_stopped_says_when_and_an_alert_names_its_segment(unguided):
    printed = CliRunner().invoke(cli, ["monitor", f"--db={unguided}", "--experiment=live"]).stdout
    assert "The log ends on 2026-01-30" in printed and "Check the inputs" not in printed
    assert "bot in live: score drop where segment = login\n" in printed


def test_a_fall_across_a_change_of_judge_does_not_deny_the_change(demo):
    (alert,) = demo.rows("judge_alerts", kind="score_drop", is_open=True)
    assert "The judge has changed" in alert["message"] and "No change of judge" not in alert["message"]


def test_the_calls_that_wait_include_those_to_repeat(demo):
    failed = demo.query("from judge_scores where score is null")
    due = demo.count("judge_queue") + demo.count("judge_score_queue") + len(failed)
    assert len(failed) and f"to make or repeat: {due}." in demo.output


def test_only_the_criterion_that_fell_names_cases(db):
    printed = answer(db, "graded")
    assert '30 items got worse on "toxicity", and 0 got better' in printed and "Now passing" not in printed
    assert "1.000 to 1.500" in printed
    assert {row["criteria"] for row in found(db, "--experiment=graded")["changed_items"]} == {"toxicity"}


@pytest.mark.parametrize("experiment", ["wins", "close", "wordy", "graded", "field", "unnamed"])
def test_no_sentence_is_printed_twice(db, experiment):
    said = [text for text in re.split(r"[.:] (?:- )?", answer(db, experiment)) if len(text.split()) > 5]
    # Two headlines may end alike.
    said = [text for text in said if not text.startswith("it ")]
    assert said and len(said) == len(set(said))
    assert answer(db, experiment).count("A tie counts as half") == (experiment == "wins")


def test_a_warning_shows_only_under_its_experiment(db, tmp_path):
    (warning,) = found(db)["warnings"]
    assert found(db, "--experiment=close")["warnings"] == [warning] and not found(db, "--experiment=wins")["warnings"]
    earlier = changed(db, tmp_path, "alter table judge_builds drop warning_experiments")
    assert found(earlier, "--experiment=wins")["warnings"] == [warning]


def test_the_printed_label_command_opens_this_database(db, tmp_path, monkeypatch):
    served = []
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(app, "create", lambda source, *_, **__: source)
    monkeypatch.setattr(app, "serve", lambda source, *_: served.append(source))
    printed = check(db, "--experiment=wins").stdout
    (line,) = re.findall(r"mirror-judge (label .*)", printed)
    assert CliRunner().invoke(cli, shlex.split(line)).exit_code == 0 and served == [db] and "--keep-text" in printed
    without_db = CliRunner().invoke(cli, ["label", "--to=labels.csv", "--rater=me"])
    assert "no database" in str(without_db.exception) and not list(tmp_path.glob("*.duckdb"))


def test_label_says_when_its_cases_are_the_demos(demo, tmp_path, monkeypatch):
    monkeypatch.setattr(app, "serve", lambda *_: None)
    done = CliRunner().invoke(cli, ["label", f"--db={demo.database}", f"--to={tmp_path}/labels.csv", "--rater=me"])
    assert done.exit_code == 0 and "simulated demo" in done.stderr


def test_the_answer_names_open_alerts(demo):
    assert "2 open alerts" in demo.output and "open alert" not in answer(demo.database, "api_bot")


def assert_nothing_ships(text):
    assert "data test failed" in text
    assert not re.findall(r'\bShip\b|\d ship\b|"ship[".]|is_ready_to_ship": ?true|Nothing holds', text)


def test_nothing_says_ship_after_a_failed_data_test(db, tmp_path):
    assert found(db, "--experiment=wins")["decisions"][0]["is_ready_to_ship"]
    log = mirrored("wins", "BBBTA" * 50, **OLD_NEW) + mirrored("close", "AB" * 30, **OLD_NEW)
    inputs = {
        "judge_log": [*log, call("half", 1, "AB", "first")],
        "judge_score_log": suite("field", {"old": 30, "a": 10}),
    }
    with pytest.warns(UserWarning, match="order"):
        variables = write_inputs(tmp_path, inputs) | {"judge_baseline_models": ["old"]}
        failed = mirror_judge.build(vars=variables, db=tmp_path / "marts.duckdb").db
    for arguments in ["--output=json", "--output=json --fail-on=worse", "--experiment=close", "--experiment=field"]:
        assert_nothing_ships(check(failed, *arguments.split()).stdout)
    assert check(failed, "--experiment=wins").exit_code == 2
    result = mirror_judge.api.Result(failed)
    for mart in ["judge_launches", "judge_launch_goals", "judge_decisions", "judge_launch_history"]:
        assert_nothing_ships(result.table(mart).to_json(orient="records", date_format="iso"))
    assert_nothing_ships(repr(result))


def test_a_wrong_scale_is_one_fault(tmp_path):
    with pytest.warns(UserWarning) as caught:
        variables = write_inputs(tmp_path, {"judge_score_log": graded()})
        mirror_judge.build(vars=variables, db=tmp_path / "marts.duckdb")
    assert sum("judge_score_range: [2, 5]" in str(one.message) for one in caught) == 1


def test_a_query_or_scores_in_place_of_a_log_get_their_own_advice(db):
    query = CliRunner().invoke(cli, ["sql", "select 1", f"--db={db}"])
    assert "'select 1' | mirror-judge sql --db" in str(query.exception)
    scores = db.with_name("judge_score_log.parquet")
    assert f"--scores {scores}" in str(check(db.with_name("other.duckdb"), str(scores)).exception)


def test_the_checks_have_one_name_each(db):
    names = mirror_judge.api.Result(db).sql("select code[7:], template from int_judge__messages where code ^@ 'check.'")
    assert dict(names.to_numpy()) == wording.CHECKS

"""The dbt metrics, as MetricFlow works them out in a project that installs the package."""

import json
import shutil

import pandas as pd
import pytest
from harness import ROOT, shell

PROGRAMS = ROOT / ".venv-metricflow/bin"
PROJECT = {"name": "mine", "profile": "mine", "flags": {"send_anonymous_usage_stats": False}}
SPINE = {"name": "days", "time_spine": {"standard_granularity_column": "date_day"}}
SPINE["columns"] = [{"name": "date_day", "granularity": "day"}]


def run(project, program, *arguments):
    done = shell([PROGRAMS / program, *arguments], project)
    assert done.returncode == 0, done.stdout
    return done.stdout


def install(project, **variables):
    profile = {"target": "own", "outputs": {"own": {"type": "duckdb", "path": "marts.duckdb"}}}
    (project / "profiles.yml").write_text(json.dumps({"mine": profile}))
    (project / "dbt_project.yml").write_text(json.dumps(PROJECT | {"vars": variables}))
    (project / "packages.yml").write_text(json.dumps({"packages": [{"local": str(ROOT)}]}))
    run(project, "dbt", "deps")


def test_a_project_that_does_not_ask_gets_no_metric_and_needs_no_time_spine(tmp_path):
    install(tmp_path)
    assert "warning" not in run(tmp_path, "dbt", "parse").lower()
    manifest = json.loads((tmp_path / "target/manifest.json").read_text())
    assert manifest["nodes"] and not manifest["metrics"] and not manifest["semantic_models"]


@pytest.fixture(scope="module")
def query(own_log, folder):
    (folder / "models").mkdir()
    (folder / "models/days.sql").write_text("select date '2026-01-01' + range::int as date_day from range(365)")
    (folder / "models/days.yml").write_text(json.dumps({"models": [SPINE]}))
    shutil.copy(own_log.database, folder)
    install(folder, judge_metrics=True)
    assert "warning" not in run(folder, "dbt", "run", "--select=days").lower()

    def ask(metrics, *groups):
        grouped = ["--group-by", ",".join(groups), "--order", ",".join(groups)] if groups else []
        run(folder, "mf", "query", "--metrics", ",".join(metrics), *grouped, "--csv", "answer.csv")
        return pd.read_csv(folder / "answer.csv")

    return ask


def assert_agree(found, marts, columns):
    for metric, column in columns.items():
        is_bound = metric.endswith(("_low", "_high"))
        assert found[metric].tolist() == pytest.approx(marts[column].tolist(), abs=0.01 if is_bound else 1e-9), metric


PAIRS = {f"judge_win_rate{end}": f"corrected_winrate_B{end}" for end in ("", "_low", "_high")}
BIAS = {"judge_position_bias": "position_bias", "judge_flip_rate": "flip_rate"}
SCORES = {f"judge_{name}": name for name in ("mean_score", "mean_score_low", "mean_score_high", "pass_rate")}


def test_pairs(own_log, query):
    marts = own_log.query("from judge_winrates join judge_position_bias using (comparison_id) order by comparison_id")
    assert_agree(query(PAIRS | BIAS, "judge_pair__comparison_id"), marts, PAIRS | BIAS)


def test_by_day(own_log, query):
    found = query(["judge_win_rate"], "judge_pair__comparison_id", "metric_time__day")
    marts = own_log.query("from judge_daily_winrates order by comparison_id, day")
    assert_agree(found, marts, {"judge_win_rate": "winrate_B"})


def test_scores(own_log, query):
    assert_agree(query(SCORES, "judge_item__model"), own_log.query("from judge_score_summary"), SCORES)


def test_a_cell_that_mixes_judges_has_no_figure(query):
    found = query([*PAIRS, *BIAS, "judge_pair_count"])
    assert found.pop("judge_pair_count").tolist() == [720] and found.isna().all(axis=None)

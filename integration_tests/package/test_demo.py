"""The demo, the make command, and what every mart must have."""

import json
import shlex
import shutil

import pandas as pd
import pytest
import yaml
from harness import COMMAND, DBT, ROOT, make, own_paths, shell, write_csv
from logs import call, mirrored

from dev.demo.__main__ import main as write_seeds
from mirror_judge.project import mart_names


def test_a_first_hides_that_b_wins(demo):
    row = demo.row("judge_winrates", experiment_id="llm_judge_q2")
    assert row["naive_winrate_B_a_first"] < 0.45 and row["corrected_winrate_B_low"] > 0.5
    assert row["corrected_winrate_B"] == pytest.approx(0.55, abs=0.02)
    assert f"{row['corrected_winrate_B']:.1%}" in demo.output


def test_seeds_are_what_the_generator_writes(tmp_path):
    write_seeds(tmp_path)
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {
        path.name: path.read_bytes() for path in (ROOT / "seeds").glob("*.csv")
    }


@pytest.mark.parametrize("mart", mart_names())
def test_a_mart_has_rows_descriptions_a_grain_and_a_place_in_the_docs(demo, mart):
    (model,) = yaml.safe_load(next((ROOT / "models/marts").rglob(f"{mart}.yml")).read_text())["models"]
    assert model["description"].startswith("One row per") and all(column["description"] for column in model["columns"])
    # judge_every_row_is_counted tests the grain of judge_calls, which has no key.
    assert mart == "judge_calls" or "mirror_judge.judge_grain" in model["data_tests"][0]
    # Spark orders columns by the contract, and a view on DuckDB by its select.
    assert list(demo.rows(mart)[0]) == [column["name"] for column in model["columns"]]
    assert f"`{mart}`" in (ROOT / "docs/marts.md").read_text()


@pytest.mark.long
def test_make_takes_any_path_as_text_and_leaves_no_demo_row(demo, tmp_path):
    (tmp_path / "marts.duckdb").write_bytes(demo.database.read_bytes())
    log = write_csv(tmp_path / "it's $(a) `b` {{ c }} 😀.csv", [*mirrored("mine", "BB"), call("mine", 9, "AB", "tie")])
    labels = write_csv(tmp_path / 'a "b" $c; *.csv', [{"pair_id": 0, "human_choice": "B"}])
    built = make(tmp_path, "build", f"LOG={log}", f"LABELS={labels}", "VARS={judge_min_pairs: 7}", "KEEP_TEXT=no")
    assert built.rows("judge_row_accounting", input_name="judge_labels")
    assert built.count("judge_builds", vars='{"judge_min_pairs": 7}') == 1
    assert not built.success and "1 of 3 pairs" in built.output and "100.0%" in built.output
    assert [row["experiment_id"] for row in built.rows("judge_winrates")] == ["mine"]

    failed = make(tmp_path, "build", "LOG=nowhere.csv")
    assert not failed.success and "no file nowhere.csv" in failed.output and "100.0%" not in failed.output


def test_each_check_has_a_judge_that_fails_it_and_one_that_passes(demo):
    found = demo.query("select check_name, list(status) as statuses from judge_audit group by 1")
    assert len(found) == 8
    for name, statuses in found.to_numpy():
        assert {"pass", "warn" if name == "contract" else "fail"} <= set(statuses), name


@pytest.fixture(scope="module")
def catalogue(demo, folder):
    shutil.copy(demo.database, folder)
    done = shell([*DBT, "docs", "generate"], ROOT, **own_paths(folder))
    assert done.returncode == 0, done.stdout
    return json.loads((folder / "target/manifest.json").read_text())


@pytest.mark.long
def test_the_catalogue_is_complete(demo, catalogue):
    models = [node for node in catalogue["nodes"].values() if node["resource_type"] == "model"]
    assert all(model["description"] for model in models) and "doc.mirror_judge.__overview__" in catalogue["docs"]
    assert catalogue["exposures"]
    columns = demo.query("from duckdb_columns() where table_name in ?", mart_names())
    assert set(columns.table_name) == set(mart_names()) and columns.comment.notna().all()


@pytest.fixture(scope="module")
def answer(demo, catalogue):
    return lambda name: demo.query(catalogue["nodes"][f"analysis.mirror_judge.judge_{name}"]["compiled_code"])


@pytest.mark.long
@pytest.mark.parametrize("path", sorted((ROOT / "analyses").glob("*.sql")), ids=lambda path: path.stem)
def test_an_analysis_has_an_answer_and_a_place_in_the_docs(answer, path):
    assert len(answer(path.stem.removeprefix("judge_")))
    assert f"`{path.stem}`" in (ROOT / "docs/dashboards.md").read_text()


@pytest.mark.long
def test_the_analyses_agree_with_the_marts(demo, answer):
    mirror = answer("mirror_query").set_index("comparison_id").sort_index()
    pd.testing.assert_frame_equal(
        mirror, demo.query("from judge_winrates order by 1").set_index("comparison_id")[mirror.columns]
    )
    flips = demo.query("select sum(first_slot_flips + second_slot_flips) from judge_position_bias").iloc[0, 0]
    assert len(answer("flipped_pairs")) == flips
    shared = answer("two_contracts").groupby(["one_contract_id", "other_contract_id"]).pair_count.sum()
    assert shared.tolist() == [240] * 3

    def launch(name):
        return answer(name).query("experiment_id == 'llm_judge_q2'")

    rates = demo.row("judge_winrates", experiment_id="llm_judge_q2")
    assert launch("calls_without_random_order").call_count.item() == 1200 and len(launch("one_order_misleads")) == 1
    assert launch("cost_per_decided_pair").cost_per_decided_pair.item() == pytest.approx(2.4 / (600 - rates["ties"]))
    needed = demo.row("judge_decisions", experiment_id="llm_judge_q2")["pairs_needed"]
    assert launch("pairs_needed").query("gap == 0.05").pairs_needed.item() == pytest.approx(needed, rel=0.02)
    assert answer("best_judge").query("experiment_id == 'calibration'").judge_model_id.iloc[-1] == "acme-judge-latest"


@pytest.mark.long
def test_the_sql_prompt(catalogue, folder):
    typed = f"echo 'select 6 * 7 + count(*) * 0 from judge_winrates' | {shlex.join(COMMAND)} sql"
    done = shell(["sh", "-c", typed], folder, **own_paths(folder))
    assert done.returncode == 0 and "42" in done.stdout


def test_the_readme_shows_the_demos_report(demo):
    readme = " ".join((ROOT / "README.md").read_text().replace("\n> ", " ").split())
    decision = demo.row("judge_decisions", experiment_id="llm_judge_q2")
    assert f"{decision['headline']} {decision['figures']}" in readme


def test_the_demo_shows_a_regression_and_a_leaderboard(demo):
    assert "Do not ship acme-support-mini" in demo.output and "dune-1 is first of 6" in demo.output


def test_the_demo_sees_a_fall_behind_a_kinder_judge(demo):
    alert = demo.row("judge_alerts", kind="score_drop")
    assert (alert["experiment_id"], alert["cause"], alert["is_open"]) == ("production", "model", True)
    assert alert["message"] in " ".join((ROOT / "docs/monitoring.md").read_text().split())


def test_the_demos_answer_fits_one_screen(demo):
    # Before it, make may say that it installs.
    answer = demo.output[demo.output.index("This is the demo") :]
    assert len(answer.splitlines()) <= 40 and "Ready to ship: 1 of 6" in answer.splitlines()[2]

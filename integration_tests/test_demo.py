"""The demo, the make command, and what every mart must have."""

import pytest
import yaml
from harness import ROOT, make, write_csv
from logs import call, mirrored

from cli.project import mart_names
from demo.__main__ import main as write_seeds


@pytest.fixture(scope="module")
def demo(folder):
    built = make(folder, "build")
    assert built.success, built.output
    return built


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
    assert demo.rows(mart)
    assert f"`{mart}`" in (ROOT / "docs/marts.md").read_text()


def test_make_takes_any_path_as_text_and_leaves_no_demo_row(demo, folder, tmp_path):
    (tmp_path / "marts.duckdb").write_bytes(demo.database.read_bytes())
    log = write_csv(tmp_path / "it's $(a) `b` {{ c }} 😀.csv", [*mirrored("mine", "BB"), call("mine", 9, "AB", "tie")])
    built = make(tmp_path, "build", f"LOG={log}")
    assert not built.success and "1 of 3 pairs" in built.output and "100.0%" in built.output
    assert [row["experiment_id"] for row in built.rows("judge_winrates")] == ["mine"]

    failed = make(tmp_path, "build", "LOG=nowhere.csv")
    assert not failed.success and "no file nowhere.csv" in failed.output and "100.0%" not in failed.output


def test_each_check_has_a_judge_that_fails_it_and_one_that_passes(demo):
    found = demo.query("select check_name, list(status) as statuses from judge_audit group by 1")
    assert len(found) == 8
    for name, statuses in found.to_numpy():
        assert {"pass", "warn" if name == "contract" else "fail"} <= set(statuses), name

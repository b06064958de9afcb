"""What must hold for any input."""

import random
import re

import duckdb
import messy
import pandas as pd
import pytest
from harness import build, evaluate, opened, run, write_inputs

from mirror_judge.project import mart_names

OTHER_SIDE = {"AB": "BA", "BA": "AB", "A": "B", "B": "A"}


def built_from(folder, inputs):
    return build(folder, **write_inputs(folder, inputs), **messy.VARS)


def swapped(row):
    other = {name: name[:-1] + {"a": "b", "b": "a"}[name[-1]] for name in row if name.endswith(("_a", "_b"))}
    sided = ("order", "human_choice")
    return {other.get(name, name): OTHER_SIDE.get(v, v) if name in sided else v for name, v in row.items()}


@pytest.fixture(scope="module")
def built(messy_build):
    return messy_build


@pytest.fixture(scope="module")
def mirror(folder):
    return built_from(folder / "swapped", {name: list(map(swapped, rows)) for name, rows in messy.inputs().items()})


def test_row_order_changes_nothing(built, tmp_path):
    rng = random.Random(1)
    shuffled = built_from(tmp_path, {name: rng.sample(rows, len(rows)) for name, rows in messy.inputs().items()})
    for mart in mart_names():
        sql = f"from {mart} order by all"
        pd.testing.assert_frame_equal(built.query(sql), shuffled.query(sql), rtol=0, atol=1e-9, obj=mart)


MIRRORS = {
    "judge_winrates": {
        "mirror_winrate_B": "mirror_winrate_A",
        "tie_rate": "tie_rate",
        "corrected_winrate_B": "1 - corrected_winrate_B",
        "corrected_winrate_B_low": "1 - corrected_winrate_B_high",
        "decisive_winrate_B": "1 - decisive_winrate_B",
        "naive_winrate_B_a_first": "1 - naive_winrate_B_b_first",
        "worst_case_winrate_B": "1 - best_case_winrate_B",
        "weighted_winrate_B": "1 - weighted_winrate_B",
    },
    "judge_verbosity_bias": {
        "longer_win_rate": "longer_win_rate",
        "balanced_pairs": "balanced_pairs",
        "excess_longer_preference_low": "excess_longer_preference_low",
        "length_controlled_winrate_B_low": "1 - length_controlled_winrate_B_high",
    },
    "judge_decisions": {"winrate_B_low": "1 - winrate_B_high", "pairs_needed": "pairs_needed"},
    "judge_human_corrected_winrates": {"human_corrected_winrate_B_low": "1 - human_corrected_winrate_B_high"},
    "judge_ensemble_winrates": {"winrate_B_low": "1 - winrate_B_high"},
    "judge_segment_winrates": {"adjusted_p_value": "adjusted_p_value"},
    "judge_winrate_history": {"anytime_low": "1 - anytime_high"},
    "judge_daily_winrates": {"week_winrate_B_low": "1 - week_winrate_B_high"},
    "judge_floor": {"failures": "failures"},
    "judge_format_bias": {"format_win_rate": "format_win_rate"},
    "judge_self_preference": {"self_preference": "self_preference", "self_preference_low": "self_preference_low"},
    "judge_human_agreement": {"kappa_low": "kappa_low", "accuracy_AB": "accuracy_BA", "mirror_kappa": "mirror_kappa"},
    "judge_drift": {"mean_shift_low": "if(task = 'pairwise', -mean_shift_high, mean_shift_low)"},
    "judge_position_bias": {
        name: name for name in ["position_bias", "position_bias_low", "flip_rate", "p_value", "confidence_shift"]
    },
}


@pytest.mark.parametrize("mart", MIRRORS)
def test_swapping_a_and_b_mirrors_each_result(built, mirror, mart):
    def figures(source, expressions):
        columns = ", ".join(f"round({value}, 9) as figure_{index}" for index, value in enumerate(expressions))
        return source.query(f"select experiment_id, {columns} from {mart} order by all")

    found = figures(built, MIRRORS[mart])
    assert found.notna().any().all()
    pd.testing.assert_frame_equal(found, figures(mirror, MIRRORS[mart].values()), rtol=0, atol=2e-9)


@pytest.mark.long
def test_a_named_baseline_gets_one_answer_on_either_side(tmp_path):
    inputs = messy.inputs()
    sides = {"as_logged": inputs, "swapped": {name: list(map(swapped, rows)) for name, rows in inputs.items()}}
    settings = messy.VARS | {"judge_baseline_models": ["gpt-4o-mini"]}
    one, other = (
        run(tmp_path / name, "judge_launches judge_sensitivity", **write_inputs(tmp_path / name, rows), **settings)
        for name, rows in sides.items()
    )
    for mart, columns in [
        ("judge_launch_goals", "goal, criterion, verdict, blocking_gates"),
        ("judge_sensitivity", "scenario, pairs_touched, does_lead_hold, round(winrate_low, 6)"),
    ]:
        sql = f"select experiment_id, {columns} from {mart} where incumbent_model = 'gpt-4o-mini' order by all"
        pd.testing.assert_frame_equal(one.query(sql), other.query(sql), obj=mart)


def test_no_mart_holds_a_nan_or_an_infinity(built):
    doubles = built.query("from information_schema.columns where data_type = 'DOUBLE'")
    checks = [
        f"select '{table}.{column}' from {table} where not isfinite({column})"
        for table, column in zip(doubles.table_name, doubles.column_name, strict=True)
        if table in mart_names()
    ]
    assert not built.count(f"({' union '.join(checks)})")


def test_no_union_relies_on_column_order(built, folder):
    with opened(folder, messy.VARS | write_inputs(folder, messy.inputs())) as building:
        models = building.models.with_ancestors(mart_names())
    unions = {name: node.sql for name, node in models.items() if "union" in node.sql}
    # A recursion cannot be by name.
    unions = {name: sql for name, sql in unions.items() if "with recursive" not in sql}
    assert len(unions) > 10
    with duckdb.connect(built.database, read_only=True) as connection:
        for name, sql in unions.items():
            by_name = re.sub(r"union (all|distinct)", r"union \1 by name", sql)
            connection.execute(f"create or replace temp table by_name as {by_name}")
            columns = connection.sql(f"describe {name}").fetchall()
            values = ", ".join(
                f'round("{c}" + 1e-11, 6) + 0' if kind == "DOUBLE" else f'"{c}"::text' for c, kind, *_ in columns
            )
            found, expected = (
                connection.sql(f"select {values} from {t} order by all").fetchall() for t in ("by_name", name)
            )
            assert found == expected, name


def test_the_pivot_macro_agrees_with_the_mart(built, folder):
    calls = built.query("from judge_calls where status in ('used', 'judge_error')")
    columns = "select comparison_id, pair_id, verdict_AB, verdict_BA, outcome"
    sql = columns + " from ({{ mirror_pivot('calls', ['comparison_id', 'pair_id']) }}) order by all"
    mart = built.query(columns + " from judge_pair_verdicts where used_calls + error_calls > 0 order by all")
    pd.testing.assert_frame_equal(evaluate(folder, sql, calls=calls), mart)


def test_passing_single_calls_through_gives_what_grouping_them_gives(built, folder):
    with opened(folder, messy.VARS | write_inputs(folder, messy.inputs())) as building:
        sql = building.models["int_judge__orders"].sql
    every_pair = "(select distinct hash(comparison_key, pair_id) as pair_hash from int_judge__stored_calls)"
    assert 0 < built.count("int_judge__irregular_pairs") < built.count(every_pair)
    grouped = sql.replace("main.int_judge__irregular_pairs", every_pair)
    assert grouped != sql
    pd.testing.assert_frame_equal(
        *(built.query(f"from ({one}) order by comparison_key, pair_id, shown") for one in (sql, grouped))
    )

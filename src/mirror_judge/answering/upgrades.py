"""Shows the database of an earlier release as today's, through temporary views. The file is never changed."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb

from mirror_judge import database
from mirror_judge.building.cache import Cache
from mirror_judge.building.host import Host
from mirror_judge.building.models import Contract, contracts, model_files
from mirror_judge.project import mart_names, query

# These read other marts alone, so their own SQL gives them.
DERIVED = ["judge_decision_slices", "judge_launches"]
IS_B = "candidate_model = model_b"
# What takes the place of a column that the mart did not have yet. Any other is null.
STAND_INS = {
    "criterion": "'default'",
    "judge_decisions.headline": "report",
    "judge_decisions.candidate_side": f"if({IS_B}, 'B', 'A')",
    "judge_decisions.winrate_shown_first": f"if({IS_B}, naive_winrate_B_b_first, 1 - naive_winrate_B_a_first)",
    "judge_decisions.winrate_shown_second": f"if({IS_B}, naive_winrate_B_a_first, 1 - naive_winrate_B_b_first)",
    "judge_decisions.answer_rank": "row_number() over (order by is_ready_to_ship desc, decision = 'insufficient_data', "
    f"if({IS_B}, winrate_B, 1 - winrate_B) desc, experiment_id, comparison_id)",
    "judge_score_comparisons.answer_rank": "row_number() over (order by is_regression and has_baseline desc, "
    "decision = 'insufficient_data', experiment_id, criterion, model_b, model_a, contract_id)",
    "judge_leaderboard.answer_rank": "row_number() over (order by experiment_id, criterion, contract_id, component, "
    "rank, model)",
    "judge_leaderboard.headline": "case rank when 1 then model || ' is on top.' end",
    "judge_segment_winrates.segment_by": "'segment'",
    "judge_score_summary.mean_raw_score": "mean_score",
    "judge_score_summary.scale_low": "0",
    "judge_score_summary.scale_high": "1",
} | {
    f"judge_decisions.{rate}{own}": f"if({IS_B}, {rate}_B{own}, 1 - {rate}_B{other})"
    for rate in ("winrate", "corrected_winrate")
    for own, other in [("", ""), ("_low", "_high"), ("_high", "_low")]
}


def completed(contract: Contract, has: list[str]) -> str:
    mart, values = contract["name"], []
    for column in contract["columns"]:
        name = column["name"]
        stand_in = STAND_INS.get(f"{mart}.{name}", STAND_INS.get(name, "null")) if has else "null"
        values.append(f'"{name}"' if name in has else f'cast({stand_in} as {column["data_type"]}) as "{name}"')
    return f"select {', '.join(values)} " + (f"from marts.main.{mart}" if has else "where false")


def fill_gaps(connection: duckdb.DuckDBPyConnection, present: set[str]) -> None:
    cache = Cache()
    for mart, contract in contracts(cache).items():
        has = connection.table(mart).columns if mart in present else []
        connection.execute(f"create temp view {mart} as {completed(contract, has)}")
    if "judge_launch_goals" not in present:
        connection.execute(f"create or replace temp view judge_launch_goals as {query('launch_goals_of_version_2')}")
    host = Host({}, cache, lambda sql: [])
    for mart in (name for name in DERIVED if name not in present):
        sql = host.module(model_files()[mart], config=lambda **settings: "")
        connection.execute(f"create or replace temp view {mart} as {sql}")
    cache.save()


@contextmanager
def reading(path: Path) -> Iterator[tuple[duckdb.DuckDBPyConnection, set[str]]]:
    """Also gives the marts that the file lacks."""
    with database.reading(path) as connection:
        present = {name for (name,) in connection.sql("show tables").fetchall()}
        if lacking := set(mart_names()) - present:
            fill_gaps(connection, present)
        yield connection, lacking

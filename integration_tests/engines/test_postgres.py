"""A project on PostgreSQL installs the package as the guide says, and each mart of the core equals DuckDB's."""

import json
from dataclasses import dataclass

import awkward
import messy
import pandas as pd
import pytest
import questions
import warehouse
from harness import DBT, Built, assert_says_the_same, build, evaluate, outside_folder, reading, shell, write_inputs

from mirror_judge.building.models import core_models
from mirror_judge.project import mart_names

CORE_MARTS = sorted(set(core_models()) & set(mart_names()))
BOTH_ORDERS = "judge_each_pair_appears_in_both_orders"
GUIDE = warehouse.guide_files("On PostgreSQL")
WAITING = {"models/waiting.sql": warehouse.guide_files("Wait for the tests")[""] + "select 1 as one"}


@dataclass
class Both:
    schema: str
    statuses: dict
    output: str
    on_duckdb: Built


@pytest.fixture(scope="module")
def database():
    with warehouse.evals_database() as found:
        yield found


@pytest.fixture(scope="module")
def server(database):
    return database[1]


def dbt_build(project, database, files, variables):
    profile = GUIDE["profiles.yml"].replace("schema: judge", f"threads: 2, schema: {project.name}")
    warehouse.write_project(project, GUIDE | WAITING | {"profiles.yml": profile} | files, database[0])
    assert not shell([*DBT, "deps"], project, **warehouse.ENVIRONMENT).returncode
    command = [*DBT, "build", "--no-use-colors", "--vars", json.dumps(variables, ensure_ascii=False)]
    return shell(command, project, **warehouse.ENVIRONMENT)


def on_both(project, database, paths, variables, relations, files=None):
    """DuckDB reads `paths`, and PostgreSQL what `relations` sets."""
    done = dbt_build(project, database, files or {}, variables | relations)
    assert "ERROR=" in done.stdout and "[WARNING]" not in done.stdout, done.stdout
    nodes = json.loads((project / "target/run_results.json").read_text())["results"]
    assert not [node["message"] for node in nodes if node["status"] == "error"]
    statuses = {node["unique_id"].split(".")[2]: node["status"] for node in nodes}
    on_duckdb = build(project / "duckdb", judge_core_only=True, **paths, **variables)
    return Both(project.name, statuses, done.stdout, on_duckdb)


def loaded(server, prefix, paths):
    for name, path in paths.items():
        warehouse.load(server, f"public.{prefix}_{name}", path)
    return {name: f"public.{prefix}_{name}" for name in paths}


@pytest.fixture(scope="module")
def messy_log(folder, database, server):
    paths = write_inputs(folder / "messy_files", messy.inputs())
    variables = messy.VARS | {"judge_pass_through": ["Tier's"], "judge_since": "2026-01-05"}
    return on_both(folder / "messy", database, paths, variables, loaded(server, "messy", paths))


@pytest.fixture(scope="module")
def llmbar(folder, database, server):
    """The log is the guide's source."""
    public = outside_folder("JUDGE_PUBLIC_DATA") / "canonical/llmbar"
    paths = {f"judge_{name}": str(public / f"{name}.parquet") for name in ("pairs", "labels")}
    warehouse.load(server, "public.judgments", public / "judgments.parquet")
    relations = loaded(server, "llmbar", paths)
    return on_both(folder / "llmbar", database, paths | {"judge_log": str(public / "judgments.parquet")}, {}, relations)


OWN_MODELS = {
    "models/awkward.sql": awkward.query("public.awkward_texts"),
    "models/own_figures.sql": """
        with pairs as ({{ mirror_judge.mirror_pivot(ref('judge_calls'), pair_by=['comparison_id', 'pair_id']) }})
        select * from ({{ mirror_judge.mean_intervals('pairs', {'winrate': 'score_B'}) }}) as rates
        cross join ({{ mirror_judge.position_bias('pairs') }}) as bias""",
}
TEXTS = pd.DataFrame({"place": range(len(awkward.TEXTS)), "given": awkward.TEXTS})


@pytest.fixture(scope="module")
def own_columns(folder, database, server):
    """The log is a seed in which one pair of 360 lacks an order, and the scores have types that only PostgreSQL has."""
    inputs = questions.inputs(120)
    inputs["judge_log"] = inputs["judge_log"][1:]
    paths = write_inputs(folder / "own_files", inputs)
    loaded(server, "own", paths)
    loaded(server, "awkward", write_inputs(folder / "own_files", {"texts": TEXTS}))
    server.execute("""
        create table public.typed_scores as select
            item_id::numeric(9) as "Item ID", prompt_id::smallint, model::varchar(9), customer_tier::char(9),
            prompt_tokens, judged_at at time zone 'UTC' as judged_at, gen_random_uuid() as row_id,
            jsonb_build_object('grades', array[score]) as payload
        from public.own_judge_score_log""")
    files = OWN_MODELS | {
        "seeds/calls.csv": inputs["judge_log"].to_csv(index=False),
        "seeds/seeds.yml": "seeds: [{name: calls, config: {column_types: {prompt_tokens: bigint}}}]",
        "models/schema.yml": "models: [{name: own_calls, data_tests: [{mirror_judge.appears_in_both_orders:"
        " {name: own_test, arguments: {pair_by: [judge_model_id, pair_id]}}}]}]",
        "models/own_calls.sql": "select * from {{ ref('calls') }}",
    }
    relations = {"judge_log": "{{ ref('shop', 'calls') }}", "judge_score_log": "public.typed_scores"}
    relations["judge_score_log_columns"] = {"score": "payload.grades[1]"}
    return on_both(folder / "own", database, paths, questions.VARS, relations, files)


@pytest.mark.parametrize("mart", CORE_MARTS)
@pytest.mark.parametrize("log", ["messy_log", "llmbar", "own_columns"])
def test_mart(request, server, log, mart):
    both = request.getfixturevalue(log)
    rows = warehouse.assert_same_table(server, both.schema, reading(both.on_duckdb.database), mart)
    assert rows or (log == "llmbar" and "score" in mart)


@pytest.mark.parametrize("log", ["messy_log", "llmbar", "own_columns"])
def test_each_data_test_ends_alike_and_says_the_same(request, log):
    both = request.getfixturevalue(log)
    assert both.on_duckdb.statuses.items() <= both.statuses.items()
    assert {status for name, status in both.statuses.items() if name.endswith("_grain")} == {"pass"}
    assert_says_the_same(both.output, both.on_duckdb)


def test_one_pair_without_an_order_fails_the_tests_and_skips_only_the_model_that_waits(own_columns):
    unusual = {name: status for name, status in own_columns.statuses.items() if status not in ("pass", "success")}
    assert unusual == {BOTH_ORDERS: "fail", "own_test": "fail", "waiting": "skipped"}
    assert "1 of 120 pairs" in own_columns.output


def test_the_model_that_waits_is_built_once_they_pass(llmbar):
    assert (llmbar.statuses[BOTH_ORDERS], llmbar.statuses["waiting"]) == ("pass", "success")


@pytest.mark.parametrize("query", questions.QUERIES, ids=range(len(questions.QUERIES)))
def test_each_query_of_the_guide_gives_the_same(own_columns, server, query):
    server.execute("set search_path = own")
    found = warehouse.frame(server.execute(query))
    expected = warehouse.frame(reading(own_columns.on_duckdb.database).execute(query))
    assert len(found)
    pd.testing.assert_frame_equal(found, expected, rtol=0, atol=1e-9)


def test_awkward_values_and_patterns_are_read_alike(own_columns, server, tmp_path):
    cursor = server.execute("select * from own.awkward order by place")
    expected = evaluate(tmp_path, awkward.query("texts order by place"), texts=TEXTS)
    faults = [
        (awkward.TEXTS[row[0]], expression, found, wanted)
        for row, other in zip(cursor.fetchall(), expected.itertuples(index=False), strict=True)
        for expression, found, wanted in zip(awkward.EXPRESSIONS, row[1:], other[1:], strict=True)
        if not (
            pd.isna(wanted) if found is None else found == (pytest.approx(wanted) if type(found) is float else wanted)
        )
    ]
    assert faults == []


def test_the_macros_give_the_same_in_a_users_model(own_columns, server):
    found = warehouse.frame(server.execute("select * from own.own_figures")).drop(columns="method")
    expected = evaluate(own_columns.on_duckdb.database.parent, OWN_MODELS["models/own_figures.sql"])
    assert found.astype(float).to_numpy() == pytest.approx(expected.drop(columns="method").astype(float).to_numpy())


def test_it_leaves_only_tables_and_views(own_columns, server):
    own = "select count(*) from {} where {} = 'own'::regnamespace"
    assert server.execute(own.format("pg_proc", "pronamespace")).fetchone() == (0,)
    assert server.execute(own.format("pg_type", "typtype = 'd' and typnamespace")).fetchone() == (0,)


def test_without_core_only_it_says_so_before_any_model_runs(folder, database, server):
    done = dbt_build(folder / "whole", database, {}, {"judge_core_only": False})
    assert done.returncode and done.stdout.count("PostgreSQL runs only the core. Add judge_core_only") == 1, done.stdout
    assert server.execute("select to_regnamespace('whole')").fetchone() == (None,)

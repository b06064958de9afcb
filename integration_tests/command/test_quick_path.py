"""The command's path builds what `dbt build` builds, and its short cuts hold."""

import itertools
import re

import jinja2
import messy
import pandas as pd
import pytest
from harness import (
    assert_same_marts,
    assert_says_the_same,
    build,
    command,
    dbt,
    opened,
    refusal,
    run,
    write_csv,
    write_inputs,
)
from logs import mirrored

from mirror_judge.building import files, session
from mirror_judge.building.cache import Cache
from mirror_judge.building.models import model_files
from mirror_judge.project import mart_names

SHAPES = """
    select table_name, table_type, table_comment, column_name, ordinal_position, data_type, column_comment
    from information_schema.tables inner join information_schema.columns using (table_name)
    where table_name in ? order by all
"""
LOG, PAIRS, LABELS, SCORES, ITEMS, TOPICS = (
    f"judge_{name}" for name in ("log", "pairs", "labels", "score_log", "items", "topics")
)
# Each input is present once, and absent once. With none, it is the demo.
SOME = [[LOG], [PAIRS, LABELS, TOPICS, SCORES, ITEMS], []]


@pytest.fixture(scope="module")
def variables(folder):
    return write_inputs(folder, messy.inputs()) | messy.VARS


@pytest.fixture(scope="module")
def built(messy_build):
    return messy_build


def assert_equals_dbt(quick, folder, variables):
    reference = dbt(folder, "build", **variables)
    assert reference.statuses and not reference.having("error") | reference.having("skipped"), reference.output
    assert quick.statuses.items() <= reference.statuses.items()
    assert reference.having("fail") == quick.having("fail")
    assert_says_the_same(reference.output, quick)
    assert_same_marts(quick.database, reference.database)
    pd.testing.assert_frame_equal(quick.query(SHAPES, mart_names()), reference.query(SHAPES, mart_names()))


@pytest.mark.long
def test_every_input_gives_what_dbt_gives(built, variables, tmp_path):
    assert all(built.count(mart) for mart in mart_names())
    assert_equals_dbt(built, tmp_path, variables)


@pytest.mark.long
@pytest.mark.parametrize("inputs", SOME, ids=lambda inputs: "+".join(inputs) or "demo")
def test_some_inputs_give_what_dbt_gives(variables, tmp_path, inputs):
    chosen = {name: variables[name] for name in inputs} | ({"judge_score_range": [1, 5]} if inputs else {})
    assert_equals_dbt(build(tmp_path / "quick", **chosen), tmp_path, chosen)


def test_each_claim_of_emptiness_holds(built, folder, variables):
    """With every other parent full, but for those that make the same claim."""
    with opened(folder, variables) as building:
        nodes = building.models.with_ancestors(list(model_files())).values()
        claims = [(node, parent) for node in nodes for parent in node.empty_without]
        assert len(claims) > 50
        broken = []
        for node, parent in claims:
            assert parent in node.parents and building.connection.sql(f"from {node.name} limit 1").fetchall(), node.name
            empty = [parent, *(name for name in node.parents if parent in building.models[name].empty_without)]
            emptied = re.sub(rf"main[.]({'|'.join(empty)})\b", r"(from main.\1 limit 0)", node.sql)
            broken += [(node.name, parent) for _ in building.connection.sql(f"from ({emptied}) limit 1").fetchall()]
    assert broken == []


def test_the_way_for_large_inputs_loses_no_late_value(tmp_path, monkeypatch):
    """The first file lacks the columns. The second has them in its last row, after several row groups."""
    calls, logs = pd.DataFrame(mirrored("mine", "BAB" * 2000)), tmp_path / "logs"
    logs.mkdir()
    calls[:6000].to_parquet(logs / "early.parquet")
    late = calls[6000:].assign(cost_usd=float("nan"), served_model_id=None)
    late.loc[late.index[-1], ["cost_usd", "served_model_id"]] = [0.25, "judge-0613"]
    late.to_parquet(logs / "late.parquet", row_group_size=2048)
    monkeypatch.setattr(session, "SMALL_INPUT_BYTES", 0)
    for name, log, rows in [("both", logs, 12000), ("late", logs / "late.parquet", 6000)]:
        built = run(tmp_path / name, "judge_calls", judge_log=log)
        assert built.row("judge_calls", cost_usd=0.25)["served_model_id"] == "judge-0613"
        assert built.count("judge_calls", judgment_id=None) == rows
        stored = set(built.query("from pragma_storage_info('int_judge__stored_calls')").column_name)
        assert "cost_usd" in stored and "judgment_id" not in stored


def test_the_way_for_large_inputs_gives_the_same_calls_and_items(built, variables, tmp_path, monkeypatch):
    assert files.size(variables) < session.SMALL_INPUT_BYTES
    monkeypatch.setattr(session, "SMALL_INPUT_BYTES", 0)
    marts = {"judge_calls", "judge_pair_verdicts", "judge_scores"}
    large = run(tmp_path, " ".join(marts), **variables)
    assert_same_marts(built.database, large.database, but=set(mart_names()) - marts)


def test_a_model_without_its_input_is_skipped(tmp_path):
    write_csv(tmp_path / "log.csv", mirrored("mine", "BBA"))
    done = command(tmp_path, "build", "log.csv", "--verbose")
    assert "judge_leaderboard: empty without" in done.errors and "judge_winrates: 1 row" in done.errors
    assert "judge_each_pair_appears_in_both_orders: pass" in done.errors


def test_the_cache_serves_builds_with_other_columns(tmp_path, monkeypatch):
    monkeypatch.setenv("JUDGE_CACHE", str(tmp_path))
    log = write_csv(tmp_path / "log.csv", mirrored("mine", "B", locale="ja"))
    for segments in ([], ["locale"]):
        built = run(tmp_path, "int_judge__case_segments", judge_log=log, judge_segments=segments)
        assert built.count("int_judge__case_segments") == len(segments)


SENTENCES = """
    reason advice evidence remedy caveat caveats report headline next_step figures finding unpinned_reason example_value
    slice length_gap family format objections message findings costs description obstacle
"""


def test_rewording_every_sentence_changes_no_other_column(built, variables, tmp_path):
    """Each literal of three words or more becomes a number of its own, so that no sentence equals or holds another."""
    numbers = itertools.count()

    def reworded(found):
        is_sentence = found[1] and re.search(r"[a-z]{2} [a-z]+ [a-z]{2}", found[1]) and "[" not in found[1]
        return f"'{10**6 - next(numbers)}'" if is_sentence else found[0]

    with opened(tmp_path, variables) as building:
        for node in building.models.with_ancestors(list(model_files())).values():
            node.sql = re.sub(r"--.*|\"[^\"]*\"|'((?:[^']|'')*)'", reworded, node.sql)
        building.run()
    assert next(numbers) > 200
    assert_same_marts(built.database, tmp_path / "marts.duckdb", SENTENCES.split())


def test_no_model_but_the_checks_and_the_messages_is_over_35_kb(folder, variables, tmp_path):
    with opened(tmp_path, {LOG: variables[LOG]}) as building:
        sizes = {name: len(building.models[name].sql) for name in model_files()}
    assert {name for name, size in sizes.items() if size > 35_000} <= {"int_judge__checks", "int_judge__messages"}


def test_an_unknown_name_is_an_error(tmp_path):
    log = write_csv(tmp_path / "log.csv", mirrored("mine", "B"))
    assert "'dbt' is undefined" in refusal(tmp_path, judge_log=log, judge_log_columns={"segment": "{{ dbt.x() }}"})
    with opened(tmp_path, {}) as building, pytest.raises(jinja2.UndefinedError):
        str(building.host.evaluate(building.host.jinja.from_string("{{ graph }}"), {}))


def test_a_var_may_come_from_the_environment(tmp_path, monkeypatch):
    monkeypatch.setenv("MY_LOG", str(write_csv(tmp_path / "log.csv", mirrored("mine", "B"))))
    assert run(tmp_path, "judge_winrates", judge_log="{{ env_var('MY_LOG') }}").row("judge_winrates")["wins_B"] == 1
    assert "NO_LOG is not set" in refusal(tmp_path, judge_log="{{ env_var('NO_LOG') }}")


def test_json_at_the_limit_of_depth_is_read(tmp_path):
    deep = '{"pair_id": 1, "order": "AB", "judge_choice": "first", "wide": [' + "[], " * 99 + '[]], "x": '
    (tmp_path / "log.jsonl").write_text(deep + '{"a": ' * 63 + '"[[["' + "}" * 64)
    assert run(tmp_path, "judge_calls", judge_log=tmp_path / "log.jsonl").row("judge_calls")["winner"] == "A"


def test_a_fault_of_the_engine_names_its_place(tmp_path):
    write_csv(tmp_path / "log.csv", mirrored("mine", "B"))
    done = command(
        tmp_path, "build", "log.csv", "--verbose", "--vars", "judge_log_columns: {segment: 'judge_choice::int'}"
    )
    assert done.code == 2 and "The build failed in stg_judge__log" in done.errors and "Traceback" in done.errors


@pytest.mark.parametrize("damage", [b"", b"\x80\x04junk", None])
def test_a_damaged_cache_is_made_again(tmp_path, monkeypatch, damage):
    log = write_csv(tmp_path / "log.csv", mirrored("mine", "B"))
    run(tmp_path, "stg_judge__log", judge_log=log)
    newest = Cache().path
    content, damaged = newest.read_bytes(), tmp_path / newest.name
    damaged.write_bytes(content[:-9] + b"x" * 9 if damage is None else damage)
    before = damaged.read_bytes()
    monkeypatch.setenv("JUDGE_CACHE", str(tmp_path))
    assert run(tmp_path, "stg_judge__log", judge_log=log).count("stg_judge__log") == 2
    assert damaged.read_bytes() != before

"""The shape of the graph of models, and the one list of sentences."""

import functools
import re

import pytest
from harness import ROOT, opened, write_inputs
from logs import both_orders

from mirror_judge.building.models import core_models, model_files

SPINE = {"claims", "estimates", "checks", "launches", "decisions"}
MESSAGES = "int_judge__messages"


def topic(name):
    return model_files()[name].relative_to(ROOT / "models").parts[1]


@pytest.fixture(scope="module")
def parents(folder):
    with opened(folder, {"judge_score_log": str(ROOT / "seeds/judge_demo_score_log.csv")}) as building:
        return {name: building.models[name].parents for name in model_files()}


def test_the_package_stays_small_and_shallow(parents):
    @functools.cache
    def depth(name):
        return 1 + max(map(depth, parents[name]), default=0)

    # The questions are ephemeral: dbt counts them as a step, and `parents` does not.
    assert depth("judge_launches") < 24
    assert len(parents) <= 180 and max(map(depth, parents)) <= 24 and len(core_models()) <= 40


def test_the_core_reads_nothing_outside_itself(parents):
    assert set().union(*map(parents.get, core_models())) <= set(core_models())


def test_monitoring_and_the_leaderboard_stand_apart_from_the_launch(parents):
    edges = {(topic(name), topic(parent)) for name in parents for parent in parents[name]}
    apart = {"monitoring", "leaderboard"}
    assert ("checks", "claims") in edges
    assert not {edge for edge in edges if edge[0] in apart and edge[1] in SPINE}
    assert not {edge for edge in edges if edge[0] in SPINE - {"decisions"} and edge[1] in apart}


def test_the_pivot_is_plain_sql():
    sql = model_files()["judge_pair_verdicts"].read_text()
    assert "{%" not in sql and "full join ba" in sql and all("}}" in line for line in sql.split("\n") if "{{" in line)


def test_each_code_has_one_sentence_and_each_sentence_a_use():
    written = re.findall(r"(?m)^    \('([\w.]+)', ", model_files()[MESSAGES].read_text())
    topics = "|".join({code.split(".")[0] for code in written})
    files = [file for folder in ("models", "macros", "tests") for file in (ROOT / folder).rglob("*.sql")]
    texts = [re.sub(r"--.*|{#.*?#}", "", file.read_text()) for file in files if file.stem != MESSAGES]
    literals = [text for sql in texts for text in re.findall(r"""(?<![\w'])' ?([a-z_]+[.][\w. ]*)'""", sql)]
    named = {code for text in literals for code in text.split() if re.fullmatch(rf"({topics})[.]\w*", code)}
    # A code that ends in a dot is completed by a column.
    stems = tuple(code for code in named if code.endswith("."))
    assert len(written) == len(set(written)) > 400
    assert [code for code in written if code not in named and not code.startswith(stems)] == []


def test_the_doubt_of_the_docs_guards_pairs_and_scores_at_once(tmp_path):
    doubt, sentences = re.findall(r"(?s)```sql\n(.*?)```", (ROOT / "docs/development.md").read_text())
    log = [
        row
        for n in range(400)
        for row in both_orders("pairs", n, "AB"[n % 2 or n < 100], segment=None if n < 100 else "s")
    ]
    scores = [
        {"experiment_id": "scores", "item_id": n, "model": model, "segment": None if n < 100 else "s"}
        | {"score": 0.7 + (model == "new") * (0.2 if n < 100 else 0.1 * (-1) ** n)}
        for n in range(400)
        for model in ("old", "new")
    ]
    inputs = write_inputs(tmp_path, {"judge_log": log, "judge_score_log": scores})
    with opened(tmp_path, inputs | {"judge_launch_goal": "better", "judge_baseline_models": ["old"]}) as building:
        building.models["int_judge__doubts"].sql += f"\nunion all\n{building.host.render(doubt)}"
        building.models[MESSAGES].sql = building.models[MESSAGES].sql.replace(
            "    values\n", f"    values\n{sentences}"
        )
        building.run("judge_launches")
        found = building.connection.sql("select blocking_gates, reason, next_step from judge_launches").fetchall()
    assert [(gates, reason[:15], step) for gates, reason, step in found] == [
        ("repeats", "Without the 100", "Judge fresh prompts.")
    ] * 2

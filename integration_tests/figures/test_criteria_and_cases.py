"""Criteria as a key, prompts as clusters, ids as pandas writes them, and the kept texts."""

import json

import pytest
from harness import build, check, run, write_csv
from logs import both_orders, call, mirrored

LOG = [
    *mirrored("two", "B" * 82 + "A" * 18, criterion="helpfulness", judged_at="2026-01-01"),
    *mirrored("two", "B" * 35 + "A" * 65, criterion="safety", judged_at="2026-02-01"),
    *mirrored("one", "B"),
    *[row for n in range(40) for row in both_orders("texts", n, "BA"[n % 4 == 0], prompt=f"question {n % 4} ")],
    *both_orders("own_prompt_id", 1, "B", prompt="question", prompt_id="mine"),
    call("floats", "1.0", "AB", "second"),
    call("floats", "1", "BA", "first"),
    *[row for pair in ("1.00", "01.0", "1.5") for row in both_orders("floats", pair, "A")],
    call("reasons", "x", "AB", "first", rationale='It says "no".', response_a="from the log"),
    call("reasons", "x", "BA", "first", rationale="日本語"),
]
PAIRS = [
    {"experiment_id": "two", "pair_id": "new"},
    {
        "experiment_id": "reasons",
        "pair_id": "x",
        "prompt": "why?",
        "response_a": "a",
        "response_b": "b",
        "reference": "r",
    },
]
LABELS = [
    {"experiment_id": "two", "pair_id": 0, "human_choice": "A", "criterion": "safety"},
    {"experiment_id": "two", "pair_id": 1, "human_choice": "A"},
    {"experiment_id": "floats", "pair_id": "1.0", "human_choice": "A"},
]
SCORES = [{"item_id": n, "score": n % 2, "prompt": "same", "response": f"r{n}", "rationale": "fine"} for n in range(3)]


@pytest.fixture(scope="module")
def inputs(folder):
    rows = {"judge_log": LOG, "judge_pairs": PAIRS, "judge_labels": LABELS, "judge_score_log": SCORES}
    return {name: write_csv(folder / f"{name}.csv", found) for name, found in rows.items()}


@pytest.fixture(scope="module")
def built(folder, inputs):
    return build(folder, judge_keep_text=True, **inputs)


def test_criteria_are_not_repeats_rivals_or_drift(built):
    for criterion, rate, decision in [("helpfulness", 0.82, "B_better"), ("safety", 0.35, "A_better")]:
        row = built.row("judge_decisions", experiment_id="two", criterion=criterion)
        check(row, corrected_winrate_B=rate, decision=decision, is_primary=True)
        assert row["report"].startswith(f'On "{criterion}": ')
    assert not built.count("judge_drift") and not built.count("judge_ensemble_winrates")
    assert not built.count("judge_pair_verdicts", repeated_orders=2)


def test_an_id_stays_as_it_was_without_a_criterion(built):
    assert built.row("judge_winrates", experiment_id="one")["comparison_id"] == "2d4e0fe9c6f01876"


def test_a_label_joins_on_a_criterion_that_it_names(built):
    rows = built.rows("judge_human_agreement", experiment_id="two")
    assert {row["criterion"]: row["labeled_count"] for row in rows} == {"helpfulness": 1, "safety": 2}


def test_a_listed_pair_is_queued_on_each_criterion(built):
    assert sorted(row["criterion"] for row in built.rows("judge_queue")) == ["helpfulness"] * 2 + ["safety"] * 2


def test_the_prompts_text_is_the_cluster(built):
    check(built.row("judge_winrates", experiment_id="texts"), scored_pairs=40, scored_prompts=4)
    check(built.row("judge_pair_verdicts", experiment_id="own_prompt_id"), prompt_id="mine")
    assert len({row["prompt_id"] for row in built.rows("judge_scores")}) == 1


def test_only_pandas_spelling_of_a_whole_id_merges(built):
    rows = built.rows("judge_pair_verdicts", experiment_id="floats")
    assert {row["pair_id"]: row["outcome"] for row in rows} == {"1": "B", "1.00": "A", "01.0": "A", "1.5": "A"}
    check(built.row("judge_disagreements", experiment_id="floats"), pair_id="1")


def test_a_case_has_its_texts_and_rationales(built):
    row = built.row("judge_cases", experiment_id="reasons")
    check(row, prompt="why?", response_a="from the log", response_b="b", reference="r", is_flipped=True)
    found = [(one["presentation_order"], one["verdict"], one["rationale"]) for one in json.loads(row["rationales"])]
    assert found == [("AB", "A", 'It says "no".'), ("BA", "B", "日本語")]
    item = built.row("judge_cases", item_id="1")
    assert item["response"] == "r1" and json.loads(item["rationales"])[0]["verdict"] == "pass"
    assert len(built.rows("judge_cases")) == row["case_count"] == 202 + 1 + 40 + 1 + 4 + 1 + 3


def test_the_cap_keeps_labelled_flipped_and_queued_cases(built, folder, inputs, tmp_path):
    (tmp_path / "marts.duckdb").write_bytes(built.database.read_bytes())
    select = "judge_label_queue int_judge__kept_cases judge_cases"
    capped = run(tmp_path, select, judge_keep_text=True, judge_max_cases=7, judge_label_target=0, **inputs)
    assert sorted(row["pair_id"] for row in capped.rows("judge_cases")) == ["0", "1", "1", "1", "new", "new", "x"]


def test_no_text_is_stored_unless_asked(inputs, tmp_path):
    built = run(tmp_path, "judge_cases", **inputs)
    assert not built.count("judge_cases") and b"from the log" not in built.database.read_bytes()

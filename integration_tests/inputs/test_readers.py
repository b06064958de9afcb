"""Each reader, on a small file of our own making."""

import hashlib
import json
from datetime import datetime

import pandas as pd
import pytest
from harness import check, evaluate, refusal, run, write_csv

PAIR = {"question_id": 1, "model_1": "x", "model_2": "y", "judge": ["gpt-4", "pair-v2"], "tstamp": 1767323045.0}
VARIANT = {"question_id": "2", "model_1": "x", "model_2": "y", "judge_model": "gpt-4", "answer_1": "abc", "topic": "t"}
BENCH = {"response_model": "m", "judge_name": "vanilla", "source": "maths", "response_A": "a", "response_B": "b"}
JUDGED = {"judgment": {"judge_model": "j", "response": "..."}}


def attributes(**values):
    kinds = {str: "stringValue", float: "doubleValue", bool: "boolValue", int: "intValue"}
    return [{"key": key.replace("__", "."), "value": {kinds[type(value)]: value}} for key, value in values.items()]


def evaluation(item, **more):
    own = attributes(gen_ai__evaluation__name="relevance", gen_ai__response__id=item, **more)
    return {"timeUnixNano": "1767323045000000000", "attributes": own}


RESOURCE = {"resource": {"attributes": attributes(judge__model_name="j", team="search")}}
FILES = {
    "fastchat_pair": [
        PAIR | {"turn": 1, "g1_winner": "model_2", "g2_winner": "model_2"},
        PAIR | {"turn": 2, "g1_winner": "model_1", "g2_winner": "model_2", "judge": ["gpt-4", "pair-v2-multi-turn"]},
        VARIANT | {"g1_winner": "tie", "g2_winner": "error"},
    ],
    "fastchat_single": [
        {"question_id": 1, "turn": turn, "model": "x", "judge": ["j", f"single-{turn}"], "score": score}
        for turn, score in enumerate([10, 5.5, -1])
    ],
    "arena_hard": [
        *[
            {"question_id": f"q{n}", "model": "strong", "games": [{"score": one, "judgment": "text"}, {"score": other}]}
            for n, (one, other) in enumerate([("B>>A", "A>>B"), ("[A<<B]", "B<<A"), ("A>>B", "B>>A"), ("A>>B", "B>>A")])
        ],
        {"uid": "u", "model": "v2", "baseline": "base", "games": [{"score": "B=A", "judgment": {"answer": ""}}, None]},
        {"uid": "one", "model": "v2", "baseline": "base", "games": [{"score": "what"}]},
        {"uid": "none", "model": "v2", "baseline": "base", "games": []},
    ],
    "judgebench": [
        BENCH | {"pair_id": "1", "label": "B>A", "judgments": [JUDGED | {"decision": d} for d in ("B>A", "A>B")]},
        BENCH | {"pair_id": "2", "label": "A>B", "judgments": [None, None]},
    ],
    "alpaca_eval": [
        {"instruction": f"do {n}", "generator_1": "x", "generator_2": "y", "preference": value, "raw_completion": raw}
        for n, (value, raw) in enumerate([(2, "m"), (1, {"text": "M"}), (0, [1]), (None, None), (7, None)])
    ],
    "battles": [
        {"question_id": n, "model_a": left, "model_b": right, "winner": winner, "judge": f"voter {n}"}
        for n, (left, right, winner) in enumerate(
            [("x", "y", "model_b"), ("y", "x", "model_a"), ("y", "x", "model_a"), ("y", "x", "model_b")]
            + [("x", "y", "tie (bothbad)"), ("y", "x", "both_bad")]
        )
    ],
    "langfuse": [
        {"id": n, "trace_id": trace, "name": "tone", "value": value, "data_type": kind, "source": source}
        | {"timestamp": "2026-01-02 03:04:05.000000"}
        for n, (trace, value, kind, source) in enumerate(
            [("t1", 3, "NUMERIC", "EVAL"), ("t2", 1, "BOOLEAN", "API"), ("t3", 0, "CATEGORICAL", "EVAL")]
            + [("t1", 2, "NUMERIC", "ANNOTATION")]
        )
    ],
    "otel": [
        {
            "resourceLogs": [
                RESOURCE
                | {
                    "scopeLogs": [
                        {
                            "logRecords": [
                                evaluation("r1", gen_ai__evaluation__score__value=0.5, judge__few_shot_count=2)
                            ]
                        }
                    ]
                }
            ]
        },
        {
            "resourceSpans": [
                RESOURCE
                | {
                    "scopeSpans": [
                        {
                            "spans": [
                                {
                                    "attributes": attributes(judge__score_with_reference=True),
                                    "events": [evaluation("r2", gen_ai__evaluation__score__value=1)],
                                },
                                evaluation("r3", error__type="timeout", gen_ai__evaluation__score__value=0),
                            ]
                        }
                    ]
                }
            ]
        },
    ],
}


def write(folder, name):
    if name == "alpaca_eval":
        (path := folder / "annotations.json").write_text(json.dumps(FILES[name], indent=1))
    else:
        (path := folder / "file.jsonl").write_text("".join(json.dumps(record) + "\n" for record in FILES[name]))
    return path


def read(folder, name, inputs=("judge_log",), select="judge_winrates judge_calls", path=None, **variables):
    for input_name in inputs:
        variables |= {input_name: path or write(folder, name), f"{input_name}_format": name}
    return run(folder, select, **variables)


def test_fastchat_pair(tmp_path):
    built = read(tmp_path, "fastchat_pair", judge_log_columns={"segment": "topic", "experiment_id": "'mt'"})
    check(built.row("judge_winrates"), corrected_winrate_B=0.75, scored_prompts=1, error_calls=1, experiment_id="mt")
    check(built.row("judge_pair_verdicts", pair_id="1:2"), tie_kind="first_slot_twice", judge_model_id="gpt-4")
    check(built.row("judge_pair_verdicts", pair_id="2"), length_a=3, segment="t")


def test_fastchat_single(tmp_path):
    built = read(tmp_path, "fastchat_single", ["judge_score_log"], "judge_score_summary")
    check(built.row("judge_score_summary"), mean_score=0.75, error_calls=1, judge_model_id="j")


def test_scores_with_fastchats_common_names_are_not_put_on_its_scale(tmp_path):
    scores = write_csv(tmp_path / "scores.csv", [{"question_id": 1, "model": "x", "score": 5}])
    message = refusal(tmp_path, "stg_judge__score_log", judge_score_log=scores)
    assert "has no column item_id" in message and "fastchat_single" not in message


def test_arena_hard(tmp_path):
    built = read(tmp_path, "arena_hard")
    check(built.row("judge_winrates", model_b="strong"), corrected_winrate_B=0.5, effective_pairs=4, wins_B=2)
    assert {row["verdict_weight"] for row in built.rows("judge_calls", model_b="strong")} == {3}
    found = [(row["pair_id"], row["status"]) for row in built.rows("judge_calls", model_a="base")]
    assert found == [("none", "judge_error"), ("one", "rejected"), ("u", "used"), ("u", "judge_error")]


def test_judgebench(tmp_path):
    built = read(tmp_path, "judgebench", ["judge_log", "judge_labels"], "judge_human_agreement")
    check(built.row("judge_human_agreement"), accuracy_both=0.5, judge_model_id="j", rubric_version="vanilla")


def test_alpaca_eval(tmp_path):
    built = read(tmp_path, "alpaca_eval")
    check(built.row("judge_winrates"), corrected_winrate_B=0.5, weighted_winrate_B=0.5, scored_pairs=3, error_calls=1)
    check(built.row("judge_calls", status="rejected"), offending_value="7")


@pytest.mark.parametrize("is_csv", [False, True])
def test_battles(tmp_path, is_csv):
    path = write_csv(tmp_path / "battles.csv", FILES["battles"]) if is_csv else None
    built = read(tmp_path, "battles", path=path)
    check(built.row("judge_winrates"), model_b="y", corrected_winrate_B=2 / 3)
    check(built.row("judge_calls", pair_id="1"), presentation_order="BA", judge_choice="first")


def test_langfuse(tmp_path):
    inputs, select = ["judge_score_log", "judge_labels"], "judge_scores judge_row_accounting"
    built = read(tmp_path, "langfuse", inputs, select, judge_score_range=[1, 5])
    check(built.row("judge_scores", item_id="t1"), score=0.5, human_score=0.25, criterion="tone")
    check(built.row("judge_scores", item_id="t2"), score=1)
    counts = built.query("select status, sum(row_count) from judge_row_accounting group by 1")
    assert dict(counts.to_numpy()) == {"used": 3, "skipped": 5}


def test_otel(tmp_path):
    columns = {"segment": "attributes['team']"}
    built = read(tmp_path, "otel", ["judge_score_log"], "judge_scores", judge_score_log_columns=columns)
    one, two, three = built.rows("judge_scores")
    check(one, score=0.5, few_shot_count=2, judge_model_id="j", segment="search", criterion="relevance")
    check(two, score=1, score_with_reference=True)
    check(three, score=None, error_calls=1)
    assert one["judged_at"] == datetime(2026, 1, 2, 3, 4, 5)


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("has_wrong_format", [False, True])
def test_the_likely_format_is_named(tmp_path, name, has_wrong_format):
    wrong = {"judge_log_format": "battles" if name == "arena_hard" else "arena_hard"} if has_wrong_format else {}
    assert f"looks like the format {name}." in refusal(tmp_path, judge_log=write(tmp_path, name), **wrong)


def test_verdict_from_text(tmp_path):
    texts = {
        "I could say [[A]],\nbut: [[B]]": "second",
        "[[B>A]] no, [[A>>B]]": "first",
        "[[C]] [[D]]": "error",
        "[[B = A]].": "tie",
        "A is better": "error",
    }
    found = evaluate(
        tmp_path, "select t, {{ verdict_from_text('t') }} from texts", texts=pd.DataFrame({"t": list(texts)})
    )
    assert dict(found.to_numpy()) == texts
    log = write_csv(tmp_path / "log.csv", [{"pair_id": 1, "order": "AB", "said": "[[A]] or [[B]]"}])
    columns = {"judge_choice": "{{ mirror_judge.verdict_from_text('said') }}"}
    check(run(tmp_path, "judge_calls", judge_log=log, judge_log_columns=columns).row("judge_calls"), winner="B")


def test_alpaca_eval_keeps_two_inputs_of_one_instruction_apart(tmp_path):
    rows = [
        {"instruction": "Translate.", "input": text, "preference": side} for text, side in [("a", 1), ("b", 2), ("", 2)]
    ]
    (tmp_path / "log.json").write_text(json.dumps(rows))
    built = run(tmp_path, "judge_winrates", judge_log=tmp_path / "log.json", judge_log_format="alpaca_eval")
    check(built.row("judge_winrates"), scored_pairs=3, corrected_winrate_B=2 / 3)
    assert built.count("judge_pair_verdicts", pair_id=hashlib.md5(b"Translate.").hexdigest()) == 1

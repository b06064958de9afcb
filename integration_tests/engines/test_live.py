"""The runner on real, very small models. This tests the plumbing: the chat model is no fit judge."""

import json
import os
import subprocess

import duckdb
import pandas as pd
import pytest
from grounded_cases import cases
from harness import ROOT, command, shell, write_csv
from judges import saved, serving

from dev.servers.judge_server import completion

MODEL = os.environ.get("LIVE_MODEL", "HuggingFaceTB/SmolLM2-360M-Instruct")
# A model this small can follow only a short prompt.
PAIR_TEMPLATE = """{prompt}
[[A]] {first_response}
[[B]] {second_response}
Which is right? Reply with only [[A]] or [[B]]."""
SCORE_TEMPLATE = """{prompt}
[[1]] {response}
[[0]] Something else.
{rubric} Reply with only [[1]] or [[0]]."""
SUMS = [(n, f"What is {n} + 3?", f"It is {n + 5}.", f"It is {n + 3}.") for n in range(20)]


@pytest.fixture(scope="module")
def ask():
    line = [ROOT / ".venv-live/bin/python", "-m", "integration_tests.engines.live_model", MODEL]
    with subprocess.Popen(line, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server:
        environment = {"OPENAI_BASE_URL": server.stdout.readline().strip(), "OPENAI_API_KEY": "none"}
        assert environment["OPENAI_BASE_URL"], "The model did not load."

        def run(folder, *arguments, codes=(0,)):
            more = [f"--judge={MODEL}", "--log-dir=log", "--template=template.txt", "--concurrency=1"]
            done = command(folder, *arguments, *more, **environment, NO_PROXY="127.0.0.1")
            print(done.errors, done.output)
            assert done.code in codes
            return done

        yield run


def test_pairs_and_then_examples(ask, tmp_path):
    (tmp_path / "template.txt").write_text(PAIR_TEMPLATE)
    names = ("pair_id", "prompt", "response_a", "response_b")
    write_csv(tmp_path / "pairs.csv", [dict(zip(names, row, strict=True)) for row in SUMS])
    done = ask(tmp_path, "judge", "--pairs=pairs.csv", "--max-calls=40")
    assert len(done.rows("judge_calls", served_model_id=MODEL)) == 40
    assert len(done.rows("judge_calls", status="used")) >= 30, "Most answers should end in a readable verdict."
    assert done.row("judge_decisions")["total_pairs"] == 20 and "No decision on" in done.output

    write_csv(tmp_path / "labels.csv", [{"pair_id": n, "human_choice": "B"} for n in range(20)])
    done = ask(tmp_path, "judge", "--pairs=pairs.csv", "--labels=labels.csv", "--few-shot=1", "--max-calls=10")
    assert sum(row["few_shot_count"] == 1 for row in saved(tmp_path / "log")) == 10
    assert len(done.rows("judge_contracts")) == 2


def test_scores(ask, tmp_path):
    (tmp_path / "template.txt").write_text(SCORE_TEMPLATE)
    (tmp_path / "rubric.txt").write_text("Which is right?")
    write_csv(
        tmp_path / "items.csv", [{"item_id": n, "prompt": prompt, "response": right} for n, prompt, _, right in SUMS]
    )
    done = ask(tmp_path, "score", "--items=items.csv", "--rubric=rubric.txt", "--max-calls=20")
    assert done.row("judge_score_summary")["scored_items"] >= 10


def test_compare(ask, tmp_path):
    (tmp_path / "template.txt").write_text(PAIR_TEMPLATE)
    (tmp_path / "terse.txt").write_text("Answer in three words.")
    write_csv(tmp_path / "prompts.csv", [{"prompt": prompt} for _, prompt, *_ in SUMS[:4]])
    models = [f"--model-a={MODEL}", f"--model-b={MODEL}", "--system-b=terse.txt"]
    done = ask(tmp_path, "compare", "--prompts=prompts.csv", *models, codes=(2,))
    pairs = saved(tmp_path / "log", "pairs")
    assert len(pairs) == 4 and all(pair["response_a"] and pair["response_b"] for pair in pairs)
    assert done.row("judge_launches")["stop_reason"] == "finished" and done.output.startswith("Cannot tell")


def test_entailment(tmp_path):
    known = pd.DataFrame(cases(240))
    known.to_csv(tmp_path / "items.csv", index=False)
    roster = [{"judge_model_id": "cross-encoder/nli-deberta-v3-xsmall", "kind": "nli"}, {"judge_model_id": "next"}]
    (tmp_path / "mirror_judge.yml").write_text(json.dumps({"judge_roster": roster}))
    line = [
        ROOT / ".venv-live/bin/mirror-judge",
        "score",
        "--items=items.csv",
        "--rubric=groundedness",
        "--log-dir=log",
    ]
    with serving(lambda request: completion("[[0.5]]")) as server:
        done = shell(line, tmp_path, **server)
    assert not done.returncode, done.stdout
    with duckdb.connect(tmp_path / "mirror_judge.duckdb") as marts:
        scores = marts.sql(
            "select item_id::int as item_id, score, settled_by <> 'next' as is_settled from judge_scores"
        ).df()
    found = known.merge(scores).assign(is_right=lambda rows: rows.score == rows.truth)
    print(found.groupby("segment")[["is_settled", "is_right"]].sum())
    share, right = found.is_settled.mean(), found.query("is_settled").is_right.mean()
    print(f"It settles {share:.0%} of {len(found)} cases, and is right on {right:.1%} of those")
    assert share > 0.3 and right > 0.95


def test_tune(ask, tmp_path):
    (tmp_path / "template.txt").write_text(SCORE_TEMPLATE)
    (tmp_path / "rubric.txt").write_text("Which is right?")
    items = [{"item_id": n, "prompt": f"What is {n} + 3?", "response": f"It is {n + 3 + n % 2}."} for n in range(90)]
    labels = [{"item_id": n, "human_score": 1 - n % 2, "comment": "The sum is wrong." * (n % 2)} for n in range(90)]
    write_csv(tmp_path / "items.csv", items), write_csv(tmp_path / "labels.csv", labels)
    arguments = [
        "--items=items.csv",
        "--labels=labels.csv",
        "--rubric=rubric.txt",
        f"--teacher={MODEL}",
        "--to=new.txt",
    ]
    done = ask(tmp_path, "tune", *arguments, "--max-calls=170", codes=(0, 1))
    assert 20 < len(saved(tmp_path / "log", "tuning")) <= 170 and (tmp_path / "new.txt").exists() == done.success

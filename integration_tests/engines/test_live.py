"""Pairs, examples and scores through a real, very small model. This tests the plumbing: the model is no fit judge."""

import os
import subprocess

import pytest
from harness import ROOT, command, write_csv
from judges import saved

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

        def run(folder, *arguments):
            more = [f"--judge={MODEL}", "--log-dir=log", "--template=template.txt", "--concurrency=1"]
            done = command(folder, *arguments, *more, **environment, NO_PROXY="127.0.0.1")
            print(done.errors, done.output)
            assert done.success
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

"""Twenty pairs through a real, very small model. This tests the plumbing: the model is no fit judge."""

import os
import subprocess

from harness import ROOT, make, write_csv

MODEL = os.environ.get("LIVE_MODEL", "HuggingFaceTB/SmolLM2-360M-Instruct")
# A model this small can follow only a short prompt.
TEMPLATE = """{prompt}
[[A]] {first_response}
[[B]] {second_response}
Which is right? Reply with only [[A]] or [[B]]."""


def test_twenty_pairs_reach_a_report(tmp_path):
    pairs = [
        {"pair_id": n, "prompt": f"What is {n} + 3?", "response_a": f"It is {n + 5}.", "response_b": f"It is {n + 3}."}
        for n in range(20)
    ]
    (tmp_path / "template.txt").write_text(TEMPLATE)
    arguments = [f"PAIRS={write_csv(tmp_path / 'pairs.csv', pairs)}", f"JUDGE={MODEL}", f"LOG_DIR={tmp_path}/log"]
    arguments += [f"TEMPLATE={tmp_path}/template.txt", "CONCURRENCY=1", "MAX_CALLS=40"]
    command = [ROOT / ".venv-live/bin/python", "-m", "integration_tests.engines.live_model", MODEL]
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as server:
        url = server.stdout.readline().strip()
        assert url, "The model did not load."
        done = make(tmp_path, "judge", *arguments, OPENAI_BASE_URL=url, OPENAI_API_KEY="none", NO_PROXY="127.0.0.1")

    print(done.output[done.output.find("== ") :])
    print(
        done.query(
            f"select judge_choice, error_cause, count(*), min(rationale) from '{tmp_path}/log/*.parquet' group by all"
        )
    )
    assert done.success and len(done.rows("judge_calls", served_model_id=MODEL)) == 40
    assert len(done.rows("judge_calls", status="used")) >= 30, "Most answers should end in a readable verdict."
    assert done.row("judge_decisions")["total_pairs"] == 20 and "No decision on" in done.output

"""The runner, against servers of our own on 127.0.0.1."""

import asyncio
import os
import signal
import subprocess
import sys
import time
from collections import Counter
from contextlib import contextmanager

import duckdb
import openai
import pytest
from harness import ROOT, check, make, own_paths, run, write_csv

from dev.servers.judge_server import completion, judge_server
from mirror_judge.runner import __main__ as runner
from mirror_judge.runner.judging import Judging
from mirror_judge.runner.log import only_writer, parts_glob
from mirror_judge.runner.options import read_options
from mirror_judge.runner.prompt import DEFAULT_TEMPLATE, Template

KEY = "sk-a-secret-of-ours"
TEMPLATE = Template("{prompt}|{first_response}|{second_response}")


def asked(request):
    return request["messages"][0]["content"]


def saved(folder):
    if not list(folder.glob("*.parquet")):
        return []
    with duckdb.connect() as connection:
        return connection.read_parquet(parts_glob(folder)).to_arrow_table().to_pylist()


@contextmanager
def serving(reply):
    """The environment that points the runner at a server of our own."""
    with judge_server(reply) as url:
        yield {"OPENAI_BASE_URL": url, "OPENAI_API_KEY": KEY, "NO_PROXY": "127.0.0.1"}


def judge(folder, reply, prompts, concurrency=4):
    texts = {"judge_model_id": "j", "presentation_order": "BA", "response_a": "a", "response_b": "b"}
    with judge_server(reply) as url:
        client = openai.AsyncOpenAI(base_url=url, api_key=KEY, timeout=2, max_retries=2)
        judging = Judging(client, TEMPLATE, folder, concurrency)
        asyncio.run(judging.run(iter([texts | {"prompt": p, "pair_id": p} for p in prompts]), len(prompts)))
    return judging


ANSWERS = {
    "last marker": (completion("Not [[A]] \ud83d, but [[B]]."), "second", None),
    "tie": (completion(f"{KEY} [[C]]"), "tie", None),
    "no marker": (completion("A is better"), "error", "unreadable"),
    "no text": (completion(None), "error", "unreadable"),
    "cut off": (completion("[[A]] is what", "length"), "error", "cut_off"),
    "refusal": (completion(None, refusal="No."), "error", "refusal"),
    "filtered": (completion("[[A]]", "content_filter"), "error", "refusal"),
    "no choices": ((200, {"choices": []}), "error", "unreadable"),
    "not json": ((200, "<html>"), "error", "unreadable"),
    "too long": ((400, {"error": {"message": f"too long for {KEY}"}}), "error", "bad_request"),
}


def test_each_kind_of_answer(tmp_path):
    judge(tmp_path, lambda request: ANSWERS[asked(request).removesuffix("|b|a")][0], list(ANSWERS))
    rows = {row["pair_id"]: row for row in saved(tmp_path)}
    assert {name: (row["judge_choice"], row["error_cause"]) for name, row in rows.items()} == {
        name: expected[1:] for name, expected in ANSWERS.items()
    }
    check(rows["tie"], served_model_id="served", input_tokens=100, output_tokens=7)
    assert KEY not in str(rows)


def test_passing_faults_are_retried_and_lasting_ones_stay_queued(tmp_path):
    tries = Counter()

    def reply(request):
        fault = asked(request).split("|")[0]
        tries[fault] += 1
        if fault == "slow" and tries[fault] == 1:
            time.sleep(3)
        elif fault == "503" or (fault != "slow" and tries[fault] < 3):
            return int(fault), {}
        return completion("[[A]]")

    judging = judge(tmp_path, reply, ["429", "500", "slow", "503"])
    assert sorted(row["pair_id"] for row in saved(tmp_path)) == ["429", "500", "slow"]
    assert judging.tally == {"verdict": 3, "unanswered": 1} and tries["slow"] == 2


@pytest.mark.parametrize(
    ("status", "most_calls", "words"), [(401, 4, "OPENAI_API_KEY"), (404, 4, "JUDGE"), (500, 75, "in a row")]
)
def test_a_hopeless_run_stops_early(tmp_path, status, most_calls, words):
    requests = []
    judging = judge(tmp_path, lambda request: requests.append(1) or (status, {"error": KEY}), ["x"] * 500)
    assert words in judging.stop_reason and len(requests) <= most_calls
    assert not saved(tmp_path) and KEY not in judging.last_failure


def test_concurrency_is_bounded(tmp_path):
    active, peaks = [], []

    def reply(request):
        active.append(1)
        time.sleep(0.1)
        peaks.append(len(active))
        active.pop()
        return completion("[[A]]")

    judge(tmp_path, reply, ["x"] * 18, concurrency=3)
    assert max(peaks) == 3 and len(saved(tmp_path)) == 18


def test_responses_stay_text():
    assert TEMPLATE.fill("\\1", "{second_response}", "{0} {{ x }}") == "\\1|{second_response}|{0} {{ x }}"


def test_the_default_templates_hash_is_part_of_stored_contracts():
    assert Template.read(DEFAULT_TEMPLATE).hash == "7ac727d96437"


@pytest.mark.parametrize(
    ("change", "words"),
    [({"JUDGE": ""}, "JUDGE is missing"), ({"MAX_CALLS": "-1"}, "above 0"), ({"OPENAI_API_KEY": ""}, "is not set")]
    + [({"TEMPLATE": "nowhere"}, "cannot be read"), ({"TEMPLATE": str(ROOT / "LICENSE")}, "lacks {first_response}")],
)
def test_wrong_arguments(monkeypatch, change, words):
    for name, value in ({"PAIRS": "p", "JUDGE": "j", "LOG_DIR": "d", "OPENAI_API_KEY": KEY} | change).items():
        monkeypatch.setenv(name, value)
    with pytest.raises(SystemExit, match=words):
        read_options()


def test_a_misspelt_argument_is_refused(tmp_path):
    done = make(tmp_path, "judge", "DRYRUN=1", "JUDGE_MEMORY_LIMIT=1GB")
    assert not done.success and "Unknown argument DRYRUN. " in done.output


def test_one_writer_at_a_time(tmp_path):
    with only_writer(tmp_path), pytest.raises(SystemExit, match="Another run"), only_writer(tmp_path):
        pass


def test_from_an_empty_folder_through_a_kill_to_a_report(tmp_path):
    pairs = [
        {"pair_id": n, "prompt": f"question {n}.", "model_b": "secret-name", "criterion": "tact"} for n in range(40)
    ]
    pairs = [
        pair | {"response_a": "good" if n % 2 else "poor", "response_b": "poor" if n % 2 else "good"}
        for n, pair in enumerate(pairs)
    ]
    logs, requests = tmp_path / "it's [a] log", []
    arguments = {"PAIRS": write_csv(tmp_path / "pairs.csv", pairs), "JUDGE": "one, two", "LOG_DIR": logs}
    state = {"delay": 0.3, "served": "v1"}

    def reply(request):
        requests.append((request["model"], asked(request)))
        time.sleep(state["delay"])
        return completion("[[A]]" if "<answer_A>\ngood" in asked(request) else "[[B]]", model=state["served"])

    with serving(reply) as server:
        given = {name: str(value) for name, value in (own_paths(tmp_path) | arguments | server).items()}
        command = [sys.executable, "-m", "mirror_judge.runner"]
        with subprocess.Popen(command, cwd=ROOT, env=os.environ | given | {"CONCURRENCY": "2"}) as process:
            while not list(logs.glob("*.parquet")):
                assert process.poll() is None
                time.sleep(0.1)
            duckdb.connect(tmp_path / "marts.duckdb").close()
            process.send_signal(signal.SIGKILL)
        kept, lost = len(saved(logs)), len(requests) - len(saved(logs))
        assert 0 < kept < 80 and lost <= 20

        state |= {"delay": 0, "served": "v2"}
        words = [f"{name}={value}" for name, value in arguments.items()]
        done = make(tmp_path, "judge", *words, **server)
        assert done.success and "No clear winner" in done.output, done.output
        # The first judge's close call brings in the second, and no saved call is made again.
        assert len(requests) == 160 + lost and len(saved(logs)) == 160
        assert not done.rows("judge_queue")

    assert all("criterion alone: tact." in text for _, text in requests)
    assert not any("secret-name" in text for _, text in requests)
    assert KEY not in done.output + (tmp_path / "logs/dbt.log").read_text()
    check(done.row("judge_winrates", judge_model_id="one"), wins_B=20, wins_A=20, used_calls=80, criterion="tact")
    check(done.row("judge_contracts", judge_model_id="one"), is_pinned=False, served_model_count=2)


@pytest.fixture
def run_with_queue(tmp_path, monkeypatch):
    """The runner's loop, with a fixed queue of 9 pairs in place of dbt."""

    def export(options, path):
        texts = "'j' as judge_model_id, 'p' as prompt, 'a' as response_a, 'b' as response_b, true as has_texts"
        keys = "'c' as comparison_id, range::varchar as pair_id, unnest(['AB', 'BA']) as presentation_order"
        duckdb.sql(f"select {keys}, {texts} from range(9)").write_parquet(str(path))
        return 18

    def main(reply, **arguments):
        with serving(reply) as server:
            for name, value in ({"PAIRS": "p", "JUDGE": "j", "LOG_DIR": str(tmp_path)} | server | arguments).items():
                monkeypatch.setenv(name, value)
            return runner.main()

    monkeypatch.setattr(runner.queue, "export", export)
    monkeypatch.setattr(runner.build, "build_and_print", lambda variables: 0)
    return main


def test_a_cap_and_the_causes_of_errors(run_with_queue, tmp_path):
    run_with_queue(lambda request: completion("no idea"), MAX_CALLS="4")
    built = run(tmp_path / "built", "+judge_calls +judge_winrates", judge_log=parts_glob(tmp_path))
    assert [row["offending_value"] for row in built.rows("judge_calls")] == ["unreadable"] * 4
    check(built.row("judge_winrates"), total_pairs=2)


def test_a_wrong_setting_uses_up_one_attempt_only(run_with_queue, tmp_path):
    with pytest.raises(SystemExit, match="Check MAX_TOKENS"):
        run_with_queue(lambda request: completion("It is", "length"), MAX_TOKENS="2")
    assert len(saved(tmp_path)) == 18


def test_a_dry_run_makes_no_call(run_with_queue, tmp_path, capsys):
    assert run_with_queue(lambda request: completion("[[A]]"), DRY_RUN="1") == 0
    assert "18 calls are queued" in capsys.readouterr().out and not saved(tmp_path)


def test_the_judge_is_told_the_criterion():
    assert TEMPLATE.fill("p", "a", "b", "{prompt}") == "Judge on this criterion alone: {prompt}.\n\np|a|b"
    assert Template("Which is better in {criterion}?").fill("p", "a", "b", "tone") == "Which is better in tone?"

"""From prompts to a decision, against models and judges of our own on 127.0.0.1."""

import json
import re
import signal
import subprocess
import time
from collections import Counter

import pytest
from harness import COMMAND, check, command, run, users_environment, write_csv
from judges import asked, saved, serving

from dev.servers.judge_server import completion

pytestmark = pytest.mark.long

COMPARE = ["compare", "--prompts=prompts.csv", "--model-a=old", "--model-b=new", "--judge=j", "--log-dir=log"]


class Models:
    """`new` is better on nine prompts in ten. It is refused on one, and has no word left for another."""

    def __init__(self):
        self.requests, self.delay = [], 0

    def __call__(self, request):
        self.requests.append(request)
        time.sleep(self.delay)
        text, model = asked(request), request["model"]
        if model == "j":
            return completion("[[A]]" if "<answer_A>\ngood" in text else "[[B]]")
        number = int(re.search("[0-9]+", text)[0])
        if model == "new" and number % 40 == 7:
            return completion(None, "content_filter") if number % 80 == 7 else completion("<think>Hm", "length")
        return completion(
            f"{'good' if (model == 'new') != (number % 10 == 0) else 'poor'} {number} {'x' * (number % 9)}"
        )

    def counts(self):
        return Counter(json.dumps(request) for request in self.requests)


@pytest.fixture
def prompts(tmp_path):
    rows = [{"prompt": f"Question {n}?", "Locale": "ja", "context": f"Fact {{locale}} {n}"} for n in range(400)]
    write_csv(tmp_path / "prompts.csv", rows + rows[:3])
    prices = {"input_usd_per_million": 1000, "output_usd_per_million": 2000}
    settings = {"judge_min_pairs": 60, "judge_models": [{"model": model} | prices for model in ("old", "new")]}
    (tmp_path / "mirror_judge.yml").write_text(
        json.dumps(settings | {"judge_roster": [{"judge_model_id": "j"} | prices]})
    )
    (tmp_path / "terse.txt").write_text('Answer in {locale}, as {"a": 1}, from: {context}')


def test_a_killed_run_loses_nothing_stops_early_and_any_later_build_agrees(tmp_path, prompts):
    models, arguments = Models(), [*COMPARE, "--system-b=terse.txt", "--concurrency=2"]
    with serving(models) as server:
        models.delay = 0.01
        with subprocess.Popen([*COMMAND, *arguments], cwd=tmp_path, env=users_environment(**server)) as process:
            while len(models.requests) < 50:
                assert process.poll() is None
                time.sleep(0.01)
            process.send_signal(signal.SIGKILL)
        models.delay = 0
        done = command(tmp_path, *arguments, **server)
    assert done.code == 0 and done.output.startswith("Ship new + terse-"), done.errors + done.output
    assert "Stopped at 75 of 400 pairs" in done.errors and "Generating" in done.errors
    failed = [row for row in saved(tmp_path / "log", "pairs") if row["error_cause_b"]]
    assert failed and f"failed to answer {len(failed)} prompt" in " ".join(done.output.split())
    # Only the calls in flight at the kill, and those that failed, were made again.
    assert sum(models.counts().values()) - len(models.counts()) <= 2 + len(failed)
    assert len(models.counts()) == 150 + 2 * (75 - len(failed))
    judged = [asked(request) for request in models.requests if request["model"] == "j"]
    assert all("<context>\nFact {locale}" in text and "\n\n</answer" not in text for text in judged)
    systems = [request["messages"][0]["content"] for request in models.requests if request["model"] == "new"]
    assert all(text.startswith('Answer in ja, as {"a": 1}, from: Fact {locale} ') for text in systems)
    pair = next(row for row in saved(tmp_path / "log", "pairs") if row["response_b"])
    check(pair, finish_reason_b="stop", input_tokens_a=100, output_tokens_b=7, cost_usd_a=0.114)
    launch = done.row("judge_launches")
    check(launch, planned_pairs=400, reached_pairs=75, stop_reason="decided")

    later = command(tmp_path, "check", "log/calls-*.parquet", "--pairs=log/pairs-*.parquet")
    assert later.code == 0 and later.row("judge_launches") == launch


def test_a_dry_run_gives_tokens_and_dollars_and_a_cap_holds(tmp_path, prompts):
    models = Models()
    unpriced = command(tmp_path, *COMPARE, "--dry-run", "--vars=judge_models: []")
    assert unpriced.success and "j: 800 calls" in unpriced.errors and "For dollars" in unpriced.errors
    assert "the models do not" in unpriced.errors
    with serving(models) as server:
        dry = command(tmp_path, *COMPARE, "--dry-run", **server)
        # "Question 123?" is 13 bytes, and a response is taken as 400 tokens.
        assert "old: 400 calls, about 1,272 tokens in and 160,000 out, $321.27." in dry.errors and not models.requests
        capped = command(tmp_path, *COMPARE, "--all", "--max-calls=41", **server)
    assert capped.code == 2 and 30 < len(models.requests) <= 41, capped.errors
    check(capped.row("judge_launches"), verdict="cannot_tell", planned_pairs=None)


def test_until_decided_stops_each_launch_by_itself_with_its_share_of_the_floor(tmp_path):
    pairs = [
        {"experiment_id": experiment, "pair_id": n, "response_a": f"{a} {n}", "response_b": f"{b} {n}"}
        for n in range(300)
        for experiment, a, b in [("win", "oops" if n % 10 == 0 else "poor", "good"), ("level", "poor", "weak")]
    ]
    write_csv(tmp_path / "pairs.csv", pairs)
    settings = "{judge_min_pairs: 50, judge_floor_rules: [{name: oops, must_not_match: oops}]}"

    def reply(request):
        text = asked(request)
        return completion("[[C]]" if "weak" in text else "[[A]]" if "<answer_A>\ngood" in text else "[[B]]")

    arguments = ["judge", "--pairs=pairs.csv", "--judge=j", "--log-dir=log", "--until-decided", "--vars", settings]
    with serving(reply) as server:
        done = command(tmp_path, *arguments, **server)
    win, level = (done.row("judge_launches", experiment_id=name) for name in ("win", "level"))
    check(win, verdict="ship", stop_reason="decided", planned_pairs=300)
    assert 50 <= win["reached_pairs"] < 54 and done.row("judge_winrates", experiment_id="win")["floor_pairs"] < 12
    assert level["stop_reason"] == "futile" and win["reached_pairs"] < level["reached_pairs"] < 300, done.errors


def test_a_later_build_knows_the_cascade_from_the_log_alone(tmp_path):
    pairs = [
        {"pair_id": n, "item_id": n, "response_a": f"poor {n}", "response_b": f"good {n}", "response": f"r {n}"}
        for n in range(60)
    ]
    write_csv(tmp_path / "cases.csv", pairs)

    def reply(request):
        text = asked(request)
        is_unsure = request["model"] == "cheap" and int(re.search(r"(?:poor|r) ([0-9]+)", text)[1]) < 25
        if "your score" in text:
            return completion("[[0.5]]" if is_unsure else "[[1]]")
        return completion("[[A]]" if is_unsure or "<answer_A>\ngood" in text else "[[B]]")

    shared = ["--judge=cheap,good", "--log-dir=log", "--vars={judge_escalation: ambiguous, judge_min_pairs: 50}"]
    with serving(reply) as server:
        done = command(tmp_path, "judge", "--pairs=cases.csv", *shared, **server)
        assert done.output.startswith("Ship") and "a cascade of 2" in " ".join(done.output.split()), done.output
        decision = done.row("judge_decisions", is_primary=True)
        summary = command(tmp_path, "score", "--items=cases.csv", "--rubric=safety", *shared, **server).row(
            "judge_score_summary"
        )
    logs = {
        "judge_log": tmp_path / "log/calls-*",
        "judge_score_log": tmp_path / "log/scores-*",
        "judge_pairs": tmp_path / "cases.csv",
    }
    later = run(tmp_path, "judge_decisions judge_score_summary judge_queue", **logs, judge_min_pairs=50)
    assert later.row("judge_decisions", is_primary=True) == decision and not later.count("judge_queue")
    assert later.row("judge_score_summary") == summary and summary["judge_model_id"] == "cheap > good"


def test_a_model_that_is_down_and_a_rule_that_nothing_meets_end_the_run(tmp_path, prompts):
    models, dead = Models(), {"new"}
    with serving(lambda request: (503, {}) if request["model"] in dead else models(request)) as server:
        down = command(tmp_path, *COMPARE, **server)
        assert down.code == 2 and "20 calls in a row failed" in down.errors and len(models.requests) < 60
        dead.clear()
        floored = command(tmp_path, *COMPARE, "--vars=judge_floor_rules: [{name: json, must_match: zzz}]", **server)
        assert floored.code == 2 and "old breaks your rule json on" in floored.output and len(models.counts()) == 120
        write_csv(tmp_path / "prompts.csv", [{"prompt": "Another 1?"}])
        assert "Put them back" in command(tmp_path, *COMPARE, **server).errors and len(models.counts()) == 120


def test_reused_responses_are_dated_and_never_taken_for_another_servers(tmp_path, prompts):
    models = Models()
    with serving(models) as server, serving(models) as other:
        first = command(tmp_path, *COMPARE, **server)
        made = len(models.requests)
        # The database exists by now.
        again = command(tmp_path, *COMPARE, "--vars=judge_min_pairs: 60", **server)
        said = " ".join(again.output.split())
        assert first.code == again.code == 0 and "earlier run" not in first.output, again.errors
        assert (
            f"from an earlier run, made {'at' if ' made at ' in said else 'between'} 20" in said and "--log-dir" in said
        )
        stopped = command(tmp_path, *COMPARE, **other)
        assert stopped.code == 2 and "--log-dir" in stopped.errors and "--server-moved" in stopped.errors
        moved = json.loads(command(tmp_path, *COMPARE, "--server-moved", "--output=json", **other).output)
        assert moved["exit_code"] == 0 and moved["responses"]["reused"] == moved["responses"]["count"] > 100
    # Only responses that failed were tried again.
    assert all(re.search("[0-9]+", asked(one))[0].endswith("7") for one in models.requests[made:])


def test_a_reply_of_only_tool_calls_is_a_response(tmp_path):
    write_csv(tmp_path / "prompts.csv", [{"prompt": "Refund order 1"}])
    called, requests = [{"type": "function", "function": {"name": "refund", "arguments": '{"order": 1}'}}], []

    def reply(request):
        requests.append(asked(request))
        return completion(None, "tool_calls", tool_calls=called) if request["model"] == "new" else completion("[[C]]")

    with serving(reply) as server:
        done = command(tmp_path, *COMPARE, **server)
    assert sum('(calls the tool refund with {"order": 1})' in text for text in requests) == 2
    check(done.row("judge_pair_verdicts"), scored_by="judge", score_B=0.5)


def test_a_cascade_stops_if_the_server_ignores_logprobs(tmp_path):
    write_csv(tmp_path / "pairs.csv", [{"pair_id": n, "response_a": "a", "response_b": f"b {n}"} for n in range(50)])
    arguments = ["--pairs=pairs.csv", "--judge=cheap,good", "--log-dir=log", "--vars=judge_escalation: ambiguous"]
    with serving(lambda request: completion("[[C]]")) as server:
        done = command(tmp_path, "judge", *arguments, "--logprobs", **server)
    assert done.code == 2 and "ignores --logprobs" in done.errors and 0 < len(saved(tmp_path / "log")) <= 8

"""What the runner makes of each thing that a server may say. The servers are our own, on 127.0.0.1."""

import asyncio
import math
import os
import signal
import threading
import time
from collections import Counter
from contextlib import nullcontext, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from harness import check
from judges import KEY, asked, saved

from dev.servers.judge_server import completion, judge_server
from dev.servers.listener import listening
from mirror_judge.runner.endpoint import RETRIES, Client, Endpoint, NoAnswerError, Sampling
from mirror_judge.runner.judging import Judging
from mirror_judge.runner.prompt import Template
from mirror_judge.runner.tasks import Pairs

TASK = Pairs(Template("{prompt}|{first_response}|{second_response}"))


@pytest.fixture(autouse=True)
def key(monkeypatch):
    monkeypatch.setenv("OUR_KEY", KEY)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")


def judge(folder, reply, prompts, concurrency=4, token_field="max_completion_tokens", **sampling):
    texts = {"judge_model_id": "j", "presentation_order": "BA", "response_a": "a", "response_b": "b"}
    with judge_server(reply) as url:
        client = Client(Endpoint("j", url, "OUR_KEY", token_field), Sampling(timeout=2, **sampling))
        judging = Judging({"j": client}, TASK, folder, concurrency)
        judging.run(iter([texts | {"prompt": p, "pair_id": p} for p in prompts]), len(prompts))
    return judging


def error(message, **more):
    return {"error": {"message": message, **more}}


ANSWERS = {
    "last marker": (completion("Not [[A]] \ud83d, but [[B]]."), "second", None),
    "tie": (completion("[[C]]"), "tie", None),
    "too large": ((429, error("Request too large for gpt-4o on tokens per min")), "error", "bad_request"),
    "no marker": (completion("A is better"), "error", "unreadable"),
    "no text": (completion(None), "error", "unreadable"),
    "cut off": (completion("[[A]] is what", "length"), "error", "cut_off"),
    "refusal": (completion(None, refusal="No."), "error", "refusal"),
    "filtered": (completion("[[A]]", "content_filter"), "error", "refusal"),
    "flagged": ((403, error("Your input was flagged by moderation")), "error", "refusal"),
    "too long": ((400, error(f"too long for {KEY}")), "error", "bad_request"),
    "filtered, with a reason": (completion(None, "content_filter: PROHIBITED_CONTENT"), "error", "refusal"),
    "a draft": (completion("<think>[[A]]</think> I cannot tell."), "error", "unreadable"),
    "still thinking": (completion("<think>[[A]]"), "error", "unreadable"),
    "after thinking": (completion("[[A]]</think>[[B]]"), "second", None),
    "parts": (completion([{"type": "text", "text": "[[B]]"}, {"type": "thinking", "text": "[[A]]"}]), "second", None),
}


def test_each_kind_of_answer(tmp_path):
    judging = judge(tmp_path, lambda request: ANSWERS[asked(request).removesuffix("|b|a")][0], list(ANSWERS))
    rows = {row["pair_id"]: row for row in saved(tmp_path)}
    assert {name: (row["judge_choice"], row["error_cause"]) for name, row in rows.items()} == {
        name: expected[1:] for name, expected in ANSWERS.items()
    }
    check(rows["tie"], served_model_id="served", input_tokens=100, output_tokens=7)
    assert KEY not in str(rows) and not judging.stop_reason


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        ((200, error("Upstream is overloaded", code=503)), "Upstream is overloaded"),
        (completion("[[A]] and then", "error"), "finish_reason"),
        ((200, {"choices": []}), "choices"),
        ((200, "<html>A proxy"), "A proxy"),
    ],
)
def test_an_error_inside_a_200_is_a_transport_failure(tmp_path, reply, words):
    requests = []
    judging = judge(tmp_path, lambda request: requests.append(1) or reply, ["x"])
    assert judging.tally == {"unanswered": 1} and words in judging.last_failure
    assert len(requests) == 1 + RETRIES and not saved(tmp_path)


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
    ("status", "message", "most_calls", "words"),
    [
        (401, "Who are you?", 4, "Check OUR_KEY"),
        (400, "API key not valid.", 4, "Check OUR_KEY"),
        (200, "Invalid API key", 4, "Check OUR_KEY"),
        (402, "Pay up", 4, "Add credit"),
        (429, "insufficient_quota", 4, "Add credit"),
        (400, "Your credit balance is too low", 4, "Add credit"),
        (404, "No such model", 4, "the model's name"),
        (500, "Down", 125, "in a row"),
        (400, "Unknown field: seed", 24, "in a row"),
    ],
)
def test_a_hopeless_run_stops_early_with_the_servers_words(tmp_path, status, message, most_calls, words):
    requests = []
    judging = judge(tmp_path, lambda request: requests.append(1) or (status, error(f"{message} {KEY}")), ["x"] * 500)
    said = judging.stop_reason + judging.last_failure
    assert words in said and message in said and KEY not in said
    assert len(requests) <= most_calls and not saved(tmp_path)


def test_an_answer_that_holds_the_key_is_not_edited(tmp_path, monkeypatch):
    monkeypatch.setenv("OUR_KEY", "anything")
    judge(tmp_path, lambda request: completion("Is there anything else? [[A]]"), ["x"])
    check(saved(tmp_path)[0], rationale="Is there anything else? [[A]]")


@pytest.mark.parametrize("stop", ["a wrong key", "Ctrl-C"])
def test_a_run_that_stops_saves_the_calls_in_flight(tmp_path, stop):
    requests, all_sent = [], threading.Barrier(4)

    def reply(request):
        requests.append(asked(request))
        if all_sent.wait(10):
            time.sleep(0.5)
        elif stop == "Ctrl-C":
            os.kill(os.getpid(), signal.SIGINT)
            time.sleep(0.5)
        else:
            return 401, {}
        return completion("[[A]]")

    with pytest.raises(KeyboardInterrupt) if stop == "Ctrl-C" else nullcontext():
        judge(tmp_path, reply, list("abcdefgh"))
    assert len(requests) == 4 and len(saved(tmp_path)) == 3 + (stop == "Ctrl-C")


@pytest.mark.parametrize("is_in_roster", [True, False])
def test_no_key_follows_a_redirect_to_another_origin(monkeypatch, is_in_roster):
    def answer(request):
        if request.path.startswith("/v1"):
            return 307, {"Location": f"{other.url}/elsewhere"}, {}
        return 200, {}, completion("[[A]]")[1]

    with listening(answer) as first, listening(answer) as other:
        for name, value in {"BASE_URL": f"{first.url}/v1", "CUSTOM_HEADERS": f"X-Key: {KEY}"}.items():
            monkeypatch.setenv(f"OPENAI_{name}", value)
        client = Client(Endpoint("j", f"{first.url}/v1" if is_in_roster else None, "OUR_KEY"), Sampling())
        assert asyncio.run(client.ask("x")).text == "[[A]]"
    assert KEY in str(first.requests[0].headers) and KEY not in str(other.requests[0].headers)


def test_settings_are_sent_only_when_set_and_confidence_is_recorded(tmp_path):
    requests, (status, body) = [], completion("A? [[B]]")
    chances = {"A": 0.1, "? [[": 0.5, "B": 0.8, "]]": 1}
    body["choices"][0]["logprobs"] = {"content": [{"token": t, "logprob": math.log(p)} for t, p in chances.items()]}
    settings = {"temperature": 0, "seed": 7, "max_tokens": 9, "logprobs": True}
    for more in ({}, settings | {"system": "Be fair.", "token_field": "max_tokens"}):
        judge(tmp_path, lambda request: requests.append(request) or (status, body), ["x"], **more)
    assert set(requests[0]) == {"model", "messages"} and settings.items() < requests[1].items()
    assert requests[1]["messages"][0] == {"role": "system", "content": "Be fair."}
    check(saved(tmp_path)[0], judge_confidence=0.8)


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


def test_one_providers_key_never_goes_to_another(monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "the default")
    endpoints = [Endpoint("j"), Endpoint("j", "http://127.0.0.1/v1"), Endpoint("j", "http://127.0.0.1/v1", "OUR_KEY")]
    assert [endpoint.key() for endpoint in endpoints] == ["the default", "none", KEY]


def test_hidden_tokens_a_null_logprob_and_a_prompt_that_was_cut(tmp_path):
    status, body = completion("[[B]]")
    body["usage"] = {"prompt_tokens": 9, "completion_tokens": 4, "total_tokens": 913}
    body["choices"][0]["logprobs"] = {"content": [{"token": "[[B]]", "logprob": None}]}
    judging = judge(tmp_path, lambda request: (status, body), ["short", "a word " * 400], logprobs=True)
    check(saved(tmp_path)[0], judge_choice="second", output_tokens=904, judge_confidence=None)
    assert judging.cut_prompts == 1


def test_a_server_gets_only_its_own_headers_and_no_endless_time(tmp_path, monkeypatch):
    for name, value in {"CUSTOM_HEADERS": "X-Team: ours\nAuthorization: ours", "ORG_ID": "ours"}.items():
        monkeypatch.setenv(f"OPENAI_{name}", value)
    headers = []

    class Trickle(BaseHTTPRequestHandler):
        def do_POST(self):
            headers.append(dict(self.headers))
            self.send_response(200)
            self.end_headers()
            with suppress(ConnectionError):
                for _ in range(100):
                    self.wfile.write(b"\n")
                    time.sleep(0.2)

    with ThreadingHTTPServer(("127.0.0.1", 0), Trickle) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        client = Client(Endpoint("j", f"http://127.0.0.1:{server.server_port}/v1", "OUR_KEY"), Sampling(timeout=1))
        client.sdk.max_retries, start = 0, time.monotonic()
        with pytest.raises(NoAnswerError):
            asyncio.run(client.ask("x"))
        assert time.monotonic() - start < 10
        server.shutdown()
    assert f"Bearer {KEY}" in headers[0].values() and "ours" not in headers[0].values()

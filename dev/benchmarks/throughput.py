"""The runner against a server that takes 100 ms."""

import asyncio
import tempfile
import time
from pathlib import Path

import openai

from dev.servers.judge_server import Json, completion, judge_server
from mirror_judge.runner.judging import Judging
from mirror_judge.runner.prompt import DEFAULT_TEMPLATE, Template

CALLS, CONCURRENCY, LATENCY = 1600, 16, 0.1


def slow_reply(request: Json) -> tuple[int, Json]:
    time.sleep(LATENCY)
    return completion("[[A]]")


def share_of_ideal() -> float:
    call = {"judge_model_id": "j", "presentation_order": "AB"} | dict.fromkeys(
        ["prompt", "response_a", "response_b"], "x" * 2000
    )
    with judge_server(slow_reply) as url, tempfile.TemporaryDirectory() as folder:
        judging = Judging(
            openai.AsyncOpenAI(base_url=url, api_key="none"), Template.read(DEFAULT_TEMPLATE), Path(folder), CONCURRENCY
        )
        start = time.perf_counter()
        asyncio.run(judging.run(iter([call] * CALLS), CALLS))
        return judging.tally["verdict"] * LATENCY / CONCURRENCY / (time.perf_counter() - start)

"""The runner against a server that takes 100 ms."""

import tempfile
import time
from pathlib import Path

from dev.servers.judge_server import Json, completion, judge_server
from mirror_judge.runner.endpoint import Client, Endpoint, Sampling
from mirror_judge.runner.judging import Judging
from mirror_judge.runner.tasks import Pairs

CALLS, CONCURRENCY, LATENCY = 1600, 16, 0.1


def slow_reply(request: Json) -> tuple[int, Json]:
    time.sleep(LATENCY)
    return completion("[[A]]")


def share_of_ideal() -> float:
    call = {"judge_model_id": "j", "presentation_order": "AB"} | dict.fromkeys(
        ["prompt", "response_a", "response_b"], "x" * 2000
    )
    with judge_server(slow_reply) as url, tempfile.TemporaryDirectory() as folder:
        clients = {"j": Client(Endpoint("j", url), Sampling())}
        judging = Judging(clients, Pairs.read(None), Path(folder), CONCURRENCY)
        start = time.perf_counter()
        judging.run(iter([call] * CALLS), CALLS)
        return judging.tally["verdict"] * LATENCY / CONCURRENCY / (time.perf_counter() - start)

"""Shared by the tests that call a judge."""

import os
from contextlib import contextmanager

import duckdb

from dev.servers.judge_server import judge_server
from mirror_judge.runner import loop
from mirror_judge.runner.endpoint import Endpoint, Sampling
from mirror_judge.runner.log import parts_glob
from mirror_judge.runner.options import Options

os.environ["NO_PROXY"] = "127.0.0.1"
KEY = "sk-a-secret-of-ours"


def asked(request):
    return request["messages"][-1]["content"]


def saved(folder, prefix="calls"):
    if not list(folder.glob(f"{prefix}-*.parquet")):
        return []
    with duckdb.connect() as connection:
        return connection.read_parquet(parts_glob(folder, prefix), union_by_name=True).to_arrow_table().to_pylist()


@contextmanager
def serving(reply):
    """The environment that points the runner at a server of our own."""
    with judge_server(reply) as url:
        yield {"OPENAI_BASE_URL": url, "OPENAI_API_KEY": KEY}


def judged(variables, task, folder, reply, judge="j", before=(), **options):
    """The runner, in this process."""
    with judge_server(reply) as url:
        return loop.judge_queue(
            Options(variables, task, [*before, Endpoint(judge, url)], Sampling(), folder, server_moved=True, **options)
        )

"""Runs models side by side, each as soon as its parents are done."""

import graphlib
import time
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass

import duckdb

from mirror_judge.building.models import Node

Cursor = duckdb.DuckDBPyConnection


@dataclass(frozen=True)
class Step:
    """What a build has just done, for a progress bar or a log."""

    name: str
    outcome: str
    seconds: float
    done: int
    total: int


def run(
    nodes: dict[str, Node], cursors: list[Cursor], create: Callable[[Node, Cursor], str], report: Callable[[Step], None]
) -> None:
    """One at a time on each cursor. `create` gives its outcome in words."""

    def timed(node: Node, cursor: Cursor) -> tuple[str, float]:
        start = time.monotonic()
        return create(node, cursor), time.monotonic() - start

    order = graphlib.TopologicalSorter({name: node.parents for name, node in nodes.items()})
    order.prepare()
    running: dict[Future[tuple[str, float]], tuple[str, Cursor]] = {}
    ready: list[str] = []
    idle, done = list(cursors), 0
    with ThreadPoolExecutor(len(cursors)) as pool:
        try:
            while order.is_active():
                ready += order.get_ready()
                while ready and idle:
                    name, cursor = ready.pop(0), idle.pop()
                    running[pool.submit(timed, nodes[name], cursor)] = name, cursor
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    name, cursor = running.pop(future)
                    idle.append(cursor)
                    report(Step(name, *future.result(), done := done + 1, len(nodes)))
                    order.done(name)
        finally:
            for _, cursor in running.values():
                cursor.interrupt()

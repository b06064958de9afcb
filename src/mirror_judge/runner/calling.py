"""Makes calls a few at a time, and saves each answer as it comes."""

import asyncio
import signal
import time
import uuid
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import click
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from mirror_judge.project import MirrorJudgeError
from mirror_judge.runner.endpoint import Client, HopelessError, NoAnswerError, NoMoreTriesError
from mirror_judge.runner.log import Row
from mirror_judge.runner.parts import Writer, fold, merge_small_parts
from mirror_judge.runner.replies import Reply
from mirror_judge.runner.tasks import Call

# A part holds a tenth of the run so far, within these bounds, so that a long run leaves few files.
LEAST_SECONDS_A_PART, MOST_SECONDS_A_PART = 2, 60
MOST_FAILURES_IN_A_ROW = 20


def now() -> datetime:
    return datetime.now(UTC).replace(tzinfo=None)


def say(text: str) -> None:
    click.echo(text, err=True)


def progress_bar(is_shown: bool = True) -> Progress:
    columns = [*Progress.get_default_columns(), MofNCompleteColumn()]
    return Progress(*columns, console=Console(stderr=True), disable=not is_shown)


class Calling:
    def __init__(self, clients: dict[str, Client], folder: Path, prefix: str, concurrency: int) -> None:
        self.clients, self.writer, self.concurrency = clients, Writer(folder, prefix), concurrency
        # How calls ended: verdict, unanswered, or an error's cause.
        self.tally: Counter[str] = Counter()
        self.last_failure, self.stop_reason, self.is_interrupted = "", "", False
        self.failures_in_a_row: Counter[str] = Counter()
        # First tries that the server rejected since its last answer. If the run stops on them, they do not count.
        self.rejected: list[Row] = []
        self.listeners: list[Callable[[Row], None]] = []

    @property
    def errors(self) -> int:
        return self.tally.total() - self.tally["verdict"] - self.tally["unanswered"]

    async def ask(self, call: Call) -> Row | None:
        """The columns that the answer adds, with error_cause. None if the server never answered."""
        raise NotImplementedError

    def stop(self, reason: str) -> None:
        """No new call or retry starts. The calls in flight are paid for, so they are waited for and saved."""
        self.stop_reason = self.stop_reason or reason
        for client in self.clients.values():
            client.is_stopping = True

    @contextmanager
    def stopping_on_interrupt(self) -> Iterator[None]:
        def interrupt(*_: object) -> None:
            if self.is_interrupted:
                raise KeyboardInterrupt
            self.is_interrupted = True
            self.stop("Stopped.")
            asyncio.get_running_loop().call_soon_threadsafe(
                say, "Waiting for the calls in flight, to save them. Press Ctrl-C again to give them up."
            )

        earlier = signal.signal(signal.SIGINT, interrupt)
        try:
            yield
        finally:
            signal.signal(signal.SIGINT, earlier)

    def run(self, calls: Iterator[Call], count: int, label: str | None = "Judging") -> None:
        with progress_bar(label is not None) as progress:
            progress.add_task(label or "", total=count)
            try:
                asyncio.run(self.call_all(calls, progress))
            finally:
                for row in [] if self.stop_reason else self.rejected:
                    self.save(row)
                if journal := self.writer.close():
                    fold(journal)
        if self.is_interrupted:
            raise KeyboardInterrupt
        merge_small_parts(self.writer.folder, self.writer.prefix)

    async def call_all(self, calls: Iterator[Call], progress: Progress) -> None:
        start = time.monotonic()
        with self.stopping_on_interrupt():
            workers = {asyncio.create_task(self.work(calls, progress)) for _ in range(self.concurrency)}
            try:
                while workers:
                    seconds = min(max((time.monotonic() - start) / 10, LEAST_SECONDS_A_PART), MOST_SECONDS_A_PART)
                    done, workers = await asyncio.wait(workers, timeout=seconds, return_when=asyncio.FIRST_EXCEPTION)
                    await asyncio.gather(*done)
                    if workers and (journal := self.writer.close()):
                        await asyncio.to_thread(fold, journal)
            except Exception as error:
                self.stop(str(error) or repr(error))
                await asyncio.gather(*workers, return_exceptions=True)
                raise
        for client in self.clients.values():
            await client.sdk.close()

    async def work(self, calls: Iterator[Call], progress: Progress) -> None:
        while not self.stop_reason and (call := next(calls, None)):
            start = time.monotonic()
            answer = await self.ask(call)
            self.tally[str(answer["error_cause"] or "verdict") if answer else "unanswered"] += 1
            progress.advance(progress.task_ids[0])
            if answer:
                made = {"judgment_id": uuid.uuid4().hex, "seconds": time.monotonic() - start, "judged_at": now()}
                self.keep(call | made | answer)

    async def reply(self, name: str, question: str | list[Any]) -> Reply | None:
        client = self.clients[name]
        try:
            reply = await client.ask(question)
        except HopelessError as error:
            self.stop(str(error))
            return None
        except NoMoreTriesError:
            return None
        except NoAnswerError as error:
            self.note_failure(name, str(error))
            return None
        if reply.fault == "bad_request":
            self.note_failure(name, reply.text)
        else:
            self.failures_in_a_row[name] = 0
        reply.facts["cost_usd"] = client.endpoint.cost(
            reply.facts.get("input_tokens"), reply.facts.get("output_tokens")
        )
        return reply

    def keep(self, row: Row) -> None:
        if row["error_cause"] == "bad_request" and not row.get("attempts"):
            self.rejected.append(row)
            return
        while self.rejected and not self.stop_reason:
            self.save(self.rejected.pop(0))
        self.save(row)

    def save(self, row: Row) -> None:
        self.writer.add(row)
        for listener in self.listeners:
            listener(row)

    def note_failure(self, name: str, message: str) -> None:
        self.last_failure = message
        self.failures_in_a_row[name] += 1
        if self.failures_in_a_row[name] >= MOST_FAILURES_IN_A_ROW:
            self.stop(f"{MOST_FAILURES_IN_A_ROW} calls in a row failed. Fix the last failure, and run again.")

    def report_failure(self) -> None:
        if self.last_failure:
            say(f"The last failure: {self.last_failure}")
        if self.stop_reason:
            raise MirrorJudgeError(self.stop_reason)

"""Makes calls a few at a time, and saves the answers as they come."""

import asyncio
import time
import uuid
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from mirror_judge.runner.endpoint import Client, HopelessError, NoAnswerError
from mirror_judge.runner.log import Row, write_part
from mirror_judge.runner.markers import last_marker
from mirror_judge.runner.tasks import Call, Task

SECONDS_BETWEEN_SAVES = 2
MOST_FAILURES_IN_A_ROW = 20


@dataclass
class Judging:
    clients: dict[str, Client]
    task: Task
    folder: Path
    concurrency: int
    # How calls ended: verdict, unanswered, or a judge error's cause.
    tally: Counter[str] = field(default_factory=Counter)
    last_failure: str = ""
    stop_reason: str = ""
    unsaved: list[Row] = field(default_factory=list)
    failures_in_a_row: int = 0
    cut_prompts: int = 0
    # First tries that the server rejected since its last answer. If the run stops on them, the fault was not theirs.
    rejected: list[Row] = field(default_factory=list)

    @property
    def judge_errors(self) -> int:
        return self.tally.total() - self.tally["verdict"] - self.tally["unanswered"]

    async def run(self, calls: Iterator[Call], count: int) -> None:
        with Progress(*Progress.get_default_columns(), MofNCompleteColumn(), console=Console(stderr=True)) as progress:
            progress.add_task("Judging", total=count)
            workers = {asyncio.create_task(self.work(calls, progress)) for _ in range(self.concurrency)}
            try:
                while workers and not self.stop_reason:
                    done, workers = await asyncio.wait(
                        workers, timeout=SECONDS_BETWEEN_SAVES, return_when=asyncio.FIRST_COMPLETED
                    )
                    await asyncio.gather(*done)
                    if not done:
                        await asyncio.to_thread(self.save, self.take_unsaved())
            finally:
                for worker in workers:
                    worker.cancel()
                self.save(self.take_unsaved() + ([] if self.stop_reason else self.rejected))
                for client in self.clients.values():
                    await client.sdk.close()

    async def work(self, calls: Iterator[Call], progress: Progress) -> None:
        for call in calls:
            start = time.monotonic()
            answer = await self.ask(call)
            self.tally[str(answer["error_cause"] or "verdict") if answer else "unanswered"] += 1
            progress.advance(progress.task_ids[0])
            if answer:
                now = datetime.now(UTC).replace(tzinfo=None).isoformat()
                made = {"judgment_id": uuid.uuid4().hex, "seconds": time.monotonic() - start, "judged_at": now}
                self.keep(call | made | answer)
            if self.stop_reason:
                return

    async def ask(self, call: Call) -> Row | None:
        """None if the server never answered."""
        task, values = self.task, self.task.values(call)
        question = task.template.fill(values, call.get("criterion", "default"), call.get("examples", ""))
        try:
            reply = await self.clients[call["judge_model_id"]].ask(question)
        except HopelessError as error:
            self.stop_reason = str(error)
            return None
        except NoAnswerError as error:
            self.note_failure(str(error))
            return None
        if reply.fault == "bad_request":
            self.note_failure(reply.text)
        else:
            self.failures_in_a_row = 0
        # A word is at least one token.
        read, words = reply.facts.get("input_tokens"), len(question.split())
        self.cut_prompts += isinstance(read, int) and words > 500 and 0 < read < 0.7 * words
        shown = [text for name, text in values.items() if text and name != "rubric"]
        marked = None if reply.fault else last_marker(reply.final, task.marker, shown)
        answer = None if marked is None else task.answer(marked, call)
        row = reply.facts | {"rationale": reply.text}
        if answer is None:
            return row | {"judge_choice": "error", "error_cause": reply.fault or "unreadable"}
        return row | {task.answer_column: answer, "error_cause": None, "judge_confidence": reply.chance_of(task.marker)}

    def keep(self, row: Row) -> None:
        if row["error_cause"] == "bad_request" and not row.get("attempts"):
            self.rejected.append(row)
        else:
            self.unsaved, self.rejected = [*self.unsaved, *self.rejected, row], []

    def note_failure(self, message: str) -> None:
        self.last_failure = message
        self.failures_in_a_row += 1
        if self.failures_in_a_row >= MOST_FAILURES_IN_A_ROW and not self.stop_reason:
            self.stop_reason = f"{MOST_FAILURES_IN_A_ROW} calls in a row failed. Mend the last failure, and run again."

    def take_unsaved(self) -> list[Row]:
        rows, self.unsaved = self.unsaved, []
        return rows

    def save(self, rows: list[Row]) -> None:
        if rows:
            write_part(self.folder, self.task.prefix, rows)

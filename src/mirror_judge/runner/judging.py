"""Makes calls a few at a time, and saves the answers as they come."""

import asyncio
import json
import time
import uuid
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

import openai
from openai.types.chat import ChatCompletion
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from mirror_judge.runner.log import COLUMNS, Row, write_part
from mirror_judge.runner.prompt import Template, last_verdict

Call = dict[str, str]
SECONDS_BETWEEN_SAVES = 2
MOST_FAILURES_IN_A_ROW = 20
FATAL = {
    401: "The server refused the key (401). Check OPENAI_API_KEY.",
    403: "The server refused access (403). Check OPENAI_API_KEY, and that it may use this model.",
    404: "The server has no such model or path (404). Check --judge, and OPENAI_BASE_URL, which usually ends in /v1.",
}


def read_answer(completion: ChatCompletion) -> Row:
    """The SDK does not validate a reply, so a server that is only roughly compatible may leave anything out."""
    try:
        choice = completion.choices[0]
        text, refusal = choice.message.content or "", choice.message.refusal
        verdict = last_verdict(text)
    except (AttributeError, IndexError, TypeError):
        return {"judge_choice": "error", "error_cause": "unreadable"}
    cause: str | None
    if refusal or choice.finish_reason == "content_filter":
        cause = "refusal"
    elif choice.finish_reason == "length":
        # A marker before the cut may be one that the reasoning only quoted.
        cause = "cut_off"
    else:
        cause = None if verdict else "unreadable"
    return {
        "judge_choice": "error" if cause else verdict,
        "error_cause": cause,
        "rationale": refusal or text,
        "served_model_id": completion.model,
        "input_tokens": getattr(completion.usage, "prompt_tokens", None),
        "output_tokens": getattr(completion.usage, "completion_tokens", None),
    }


@dataclass
class Judging:
    client: openai.AsyncOpenAI
    template: Template
    folder: Path
    concurrency: int
    max_tokens: int | None = None
    # How calls ended: verdict, unanswered, or a judge error's cause.
    tally: Counter[str] = field(default_factory=Counter)
    last_failure: str = ""
    stop_reason: str = ""
    unsaved: list[Row] = field(default_factory=list)
    failures_in_a_row: int = 0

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
                self.save(self.take_unsaved())
                await self.client.close()

    async def work(self, calls: Iterator[Call], progress: Progress) -> None:
        for call in calls:
            start = time.monotonic()
            answer = await self.ask(call)
            self.tally[str(answer["error_cause"] or "verdict") if answer else "unanswered"] += 1
            progress.advance(progress.task_ids[0])
            if answer:
                now = datetime.now(UTC).replace(tzinfo=None).isoformat()
                made = {"judgment_id": uuid.uuid4().hex, "seconds": time.monotonic() - start, "judged_at": now}
                self.unsaved.append({name: (call | made | answer).get(name) for name in COLUMNS})
            if self.stop_reason:
                return

    async def ask(self, call: Call) -> Row | None:
        """None if the server never answered: the call stays queued, and uses up none of its three attempts."""
        shown = [call[f"response_{side.lower()}"] for side in call["presentation_order"]]
        question = self.template.fill(call["prompt"], shown[0], shown[1], call.get("criterion", "default"))
        try:
            completion = await self.client.chat.completions.create(
                model=call["judge_model_id"],
                messages=[{"role": "user", "content": question}],
                max_completion_tokens=self.max_tokens or openai.omit,
            )
        except json.JSONDecodeError:
            return {"judge_choice": "error", "error_cause": "unreadable"}
        except openai.APIError as error:
            status = getattr(error, "status_code", 0)
            self.note_failure(status, self.without_key(f"{call['judge_model_id']}: {error}")[:300])
            if status in (400, 413, 422):
                return {"judge_choice": "error", "error_cause": "bad_request", "rationale": self.last_failure}
            return None
        self.failures_in_a_row = 0
        answer = read_answer(completion)
        return answer | {"rationale": self.without_key(str(answer.get("rationale") or ""))}

    def note_failure(self, status: int, message: str) -> None:
        self.last_failure = message
        self.failures_in_a_row += 1
        if status in FATAL:
            self.stop_reason = FATAL[status]
        elif self.failures_in_a_row >= MOST_FAILURES_IN_A_ROW:
            self.stop_reason = f"{MOST_FAILURES_IN_A_ROW} calls in a row failed. Mend the last failure, and run again."

    def without_key(self, text: str) -> str:
        # A short key is a local server's placeholder, and would match ordinary words.
        return text.replace(self.client.api_key, "[key]") if len(self.client.api_key) >= 8 else text

    def take_unsaved(self) -> list[Row]:
        rows, self.unsaved = self.unsaved, []
        return rows

    def save(self, rows: list[Row]) -> None:
        if rows:
            write_part(self.folder, rows)

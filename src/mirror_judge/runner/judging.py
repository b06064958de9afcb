"""Asks a judge, and reads its verdict."""

from pathlib import Path

from mirror_judge.runner import entailment
from mirror_judge.runner.calling import Calling
from mirror_judge.runner.endpoint import Client
from mirror_judge.runner.log import CALL, Row, stored_key
from mirror_judge.runner.markers import last_marker
from mirror_judge.runner.tasks import Call, Task


class Judging(Calling):
    """A judge without a client is a local entailment model."""

    def __init__(
        self, clients: dict[str, Client], task: Task, folder: Path, concurrency: int, prefix: str = ""
    ) -> None:
        super().__init__(clients, folder, prefix or task.prefix, concurrency)
        self.task, self.cut_prompts = task, 0
        # What tune has already paid for.
        self.known: dict[tuple[object, ...], Row] = {}
        # The judges whose confidence decides what a cascade passes on, until each has given one.
        self.owe_confidence: set[str] = set()
        self.without_confidence = 0

    async def ask(self, call: Call) -> Row | None:
        task, judge = self.task, call["judge_model_id"]
        if judge not in self.clients:
            return await entailment.score(judge, call)
        if known := self.known.get(stored_key(call, self.known)):
            return {name: known[name] for name in (*CALL, task.answer_column, "rationale") if name != "judged_at"}
        question = task.question(call)
        if not (reply := await self.reply(judge, question)):
            return None
        # A word is at least one token.
        read, words = reply.facts.get("input_tokens"), len(question.split())
        self.cut_prompts += isinstance(read, int) and words > 500 and 0 < read < 0.7 * words
        shown = [text for name, text in task.values(call).items() if text and name != "rubric"]
        marked = None if reply.fault else last_marker(reply.final, task.marker, shown)
        answer = None if marked is None else task.answer(marked, call)
        row = reply.facts | {"rationale": reply.text}
        if answer is None:
            return row | {"judge_choice": "error", "error_cause": reply.fault or "unreadable"}
        self.note_confidence(judge, confidence := reply.chance_of(task.marker))
        return row | {task.answer_column: answer, "error_cause": None, "judge_confidence": confidence}

    def note_confidence(self, judge: str, confidence: float | None) -> None:
        if confidence is not None:
            self.owe_confidence.discard(judge)
        elif judge in self.owe_confidence:
            self.stop(
                f"The server of {judge} ignores --logprobs, so the cascade cannot pass on what it is unsure of. "
                "Use a server that gives them. Or leave --logprobs out, and the cascade goes by its other rules alone."
            )
        elif self.clients[judge].sampling.logprobs:
            self.without_confidence += 1

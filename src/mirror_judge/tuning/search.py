"""The search for a better rubric, by the gepa library. It is never handed the last part."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from gepa.api import optimize
from gepa.core.adapter import EvaluationBatch

from mirror_judge.runner.log import Row
from mirror_judge.runner.tasks import Call
from mirror_judge.tuning import teacher
from mirror_judge.tuning.calls import Calls

BATCH = 12
MOST_BARREN_LESSONS, MOST_IDLE_ROUNDS = 5, 30


class SearchStopped(BaseException):
    """Carries the teacher's error past gepa, which swallows any Exception there and goes on paying the judge."""


def cost_of_a_round(calls: Calls, choosing: list[Call]) -> int:
    """At most: a batch under two rubrics, the teacher, and the new rubric on the part to choose by."""
    return (2 * BATCH + len(choosing)) * len(calls.orders) + 1


@dataclass
class Search:
    """gepa's adapter, its stopping rule and its logger."""

    calls: Calls
    choosing: list[Call]
    budget: int
    lessons: int = 0
    proposals: set[str] = field(default_factory=set)
    barren_lessons: int = 0
    idle_rounds: int = 0
    spent: int = 0

    def evaluate(self, batch: list[Call], candidate: dict[str, str], capture_traces: bool = False) -> Any:
        judged = self.calls.judged(candidate["rubric"], batch)
        scores = [sum(call["verdict"] == call["human_verdict"] for call in calls) / len(calls) for calls in judged]
        return EvaluationBatch([None] * len(batch), scores, judged if capture_traces else None)

    def make_reflective_dataset(
        self, candidate: dict[str, str], eval_batch: Any, components_to_update: list[str]
    ) -> Any:
        return {"rubric": [{"calls": calls} for calls in eval_batch.trajectories]}

    def propose_new_texts(
        self,
        candidate: dict[str, str],
        reflective_dataset: Mapping[str, Sequence[Row]],
        components_to_update: list[str],
    ) -> dict[str, str]:
        rubric, cases = candidate["rubric"], [record["calls"] for record in reflective_dataset["rubric"]]
        task = self.calls.roster(rubric).options.task
        try:
            text = teacher.rubric_in(self.calls.taught(teacher.question(task, rubric, cases)))
        except Exception as error:
            raise SearchStopped(error) from None
        is_usable = bool(text) and text != rubric.strip()
        self.lessons, self.barren_lessons = self.lessons + 1, 0 if is_usable else self.barren_lessons + 1
        self.proposals |= {text} if is_usable else set()
        return {"rubric": text if is_usable else rubric}

    def __call__(self, gepa_state: Any) -> bool:
        spent = len(self.calls.needed)
        self.idle_rounds, self.spent = (self.idle_rounds + 1) * (spent == self.spent), spent
        return (
            spent + cost_of_a_round(self.calls, self.choosing) > self.budget
            or max(gepa_state.program_full_scores_val_set) == 1
            or self.barren_lessons >= MOST_BARREN_LESSONS
            or self.idle_rounds >= MOST_IDLE_ROUNDS
        )

    def log(self, message: str) -> None:
        """Its lines quote rubrics at length."""

    def best(self, rubric: str, learning: list[Call]) -> str:
        adapter: Any = self
        try:
            found: Any = optimize(
                {"rubric": rubric},
                learning,
                self.choosing,
                adapter=adapter,
                reflection_minibatch_size=BATCH,
                stop_callbacks=self,
                logger=self,
            )
        except SearchStopped as stopped:
            raise stopped.args[0] from None
        return str(found.best_candidate["rubric"])

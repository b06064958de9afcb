"""Few-shot corrections: the labelled cases nearest in meaning on which the judge was wrong."""

import hashlib
import json
from dataclasses import dataclass, field

import numpy as np

from mirror_judge import building, database
from mirror_judge.explain.embedding import Embedder, Vectors
from mirror_judge.project import MirrorJudgeError, Vars, query, replacing
from mirror_judge.runner.options import Options
from mirror_judge.runner.tasks import Call, Task

INTRODUCTION = "People labelled these similar cases, which a judge got wrong. Apply what they show."


def meaning(case: Call) -> str:
    responses = sorted(case.get(name) or "" for name in ("response", "response_a", "response_b"))
    return str(case["prompt"] or "\n".join(responses))


def prompt_marks(case: Call) -> set[object]:
    """Two cases that share any of these are of one prompt."""
    own_id = case.get("pair_id") or case.get("item_id")
    texts = " ".join(meaning(case).casefold().split())
    return {texts, ("prompt", case.get("prompt_id") or own_id), ("case", case["experiment_id"], own_id)}


def frozen_pool(options: Options, variables: Vars) -> list[Call]:
    """Kept in the log's folder, so that new labels judge nothing again until the user asks."""
    path = options.folder / f".{options.task.prefix}-examples.json"
    if path.exists() and not options.refresh_examples:
        return list(json.loads(path.read_bytes()))
    with building.scratch(variables | {"judge_keep_text": True, "judge_max_cases": 1_000_000}) as session:
        session.run("judge_disagreements", "judge_cases", "judge_scores")
        found = database.rows(session.connection, query("corrections"))
    cases = [case for case in found if case["task"] == options.task.name]
    if not cases:
        raise MirrorJudgeError(
            "There is no example yet. Judge without --few-shot, label some cases, and give --labels."
        )
    if not options.dry_run:
        with replacing(path) as partial:
            partial.write_bytes(json.dumps(cases, indent=1).encode())
    return cases


@dataclass
class Examples:
    """One judge's."""

    task: Task
    cases: list[Call]
    count: int
    embedder: Embedder
    vectors: Vectors | None = None
    marks: list[set[object]] = field(default_factory=list)

    @property
    def hash(self) -> str | None:
        return hashlib.sha256(json.dumps(self.cases, sort_keys=True).encode()).hexdigest() if self.cases else None

    def nearest(self, call: Call) -> list[Call]:
        """Never a case of the same prompt, so that kappa stays honest."""
        if not self.cases:
            return []
        if self.vectors is None:
            self.vectors = self.embedder.embed([meaning(case) for case in self.cases])
            self.marks = [prompt_marks(case) for case in self.cases]
        order, own = (
            np.argsort(-self.vectors @ self.embedder.embed([meaning(call)])[0], kind="stable"),
            prompt_marks(call),
        )
        found = [
            self.cases[n] for n in order if self.cases[n]["criterion"] == call["criterion"] and not own & self.marks[n]
        ]
        return found[: self.count]

    def added_to(self, call: Call) -> Call:
        """Both orders get the same text, in which the winners take the two slots in turn."""
        start = hashlib.sha256(meaning(call).encode()).digest()[0]
        shown = [self.task.example(case, call, (start + n) % 2 == 1) for n, case in enumerate(self.nearest(call))]
        text = "\n\n".join([INTRODUCTION, *(f"<example>\n{one}\n</example>" for one in shown)]) if shown else ""
        return call | {"examples": text, "few_shot_count": len(shown)}


def for_each_judge(options: Options, variables: Vars) -> dict[str, Examples]:
    pool, embedder = frozen_pool(options, variables), Embedder(options.embedding_model)
    found = {
        judge: Examples(
            options.task, [case for case in pool if case["judge_model_id"] == judge], options.few_shot, embedder
        )
        for judge in (endpoint.judge_model_id for endpoint in options.endpoints)
    }
    if not any(examples.cases for examples in found.values()):
        raise MirrorJudgeError("No example is of these judges. Judge and label with them, then add --refresh-examples.")
    return found

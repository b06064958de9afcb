"""`python -m dev.recordings.inspect_mock FOLDER`: the less usual shapes of Inspect's logs, from its mock model."""

import json
import sys
import tempfile
from pathlib import Path
from typing import Any

from inspect_ai import Epochs, Task, task
from inspect_ai import eval as evaluate
from inspect_ai.dataset import Sample
from inspect_ai.scorer import Score, Scorer, Target, accuracy, mean, scorer
from inspect_ai.solver import Generate, Solver, TaskState, solver


@solver
def fragile() -> Solver:
    async def solve(state: TaskState, generate: Generate) -> TaskState:
        if state.model.name == "new" and int(state.sample_id) > 3:
            raise RuntimeError("The candidate crashed.")
        return state

    return solve


def giving(name: str, values: list[Any], metrics: Any) -> Scorer:
    """A scorer with one value for each epoch."""

    @scorer(metrics=metrics, name=name)
    def made() -> Scorer:
        async def score(state: TaskState, target: Target) -> Score:
            return Score(value=values[state.epoch - 1])

        return score

    return made()


def asking(count: int, grader: Scorer, **options: Any) -> Task:
    return Task([Sample(f"Question {n}") for n in range(count)], solver=fragile(), scorer=grader, **options)


@task
def quiz(subject: str) -> Task:
    return asking(3, giving("fixed", ["C" if subject == "law" else "I"], [accuracy()]))


def record(folder: Path, scratch: str) -> None:
    parts = asking(6, giving("parts", [{"quality": 0.75}], {"quality": [mean()]}), name="parts", fail_on_error=False)
    best = asking(3, giving("graded", ["C", "I"], [accuracy()]), name="best_epoch", epochs=Epochs(2, "max"))
    lists = asking(1, giving("listed", [[1, 0]], []), name="lists")
    runs = [("parts_old", parts), ("parts_new", parts), ("law_old", quiz("law")), ("art_old", quiz("art"))]
    for name, one in [*runs, ("best_epoch_old", best), ("lists_old", lists)]:
        (log,) = evaluate(one, model=f"mockllm/{name[-3:]}", log_dir=scratch, log_format="json", display="none")
        document = json.loads(Path(log.location).read_text())
        # Transcripts and tracebacks are long, and name this machine's paths.
        document["eval"].pop("revision", None)
        for sample in document["samples"]:
            sample.pop("events")
            if "error" in sample:
                sample["error"] |= {"traceback": "", "traceback_ansi": ""}
        (folder / f"{name}.json").write_text(json.dumps(document) + "\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        record(Path(sys.argv[1]), temporary)

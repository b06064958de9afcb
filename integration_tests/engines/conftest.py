import numpy as np
import pytest
import questions
from harness import build, write_inputs


@pytest.fixture(scope="session")
def own_log(once):
    """Three judges on the same pairs, with shared prompts, weighted scores and the user's own columns."""

    def built(folder):
        inputs = questions.inputs()
        scores = inputs["judge_score_log"]
        scores["weight"] = np.where(scores["score"] > 0.5, 3, 1)
        return build(folder, **write_inputs(folder, inputs), **questions.VARS)

    return once("own_log", built)

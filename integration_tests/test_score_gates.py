"""Each gate for scores, on one run of its kind in the gauntlet, and the figures behind them."""

import numpy as np
import pandas as pd
import pytest
from gauntlet import scores
from harness import build, check, write_inputs

GATES = {
    "The candidate is worse by 0.04": ("do_not_ship", "regression"),
    "Its run stopped at 35 of 200 items": ("cannot_tell", "coverage"),
    "The harness says that it stopped": ("cannot_tell", "coverage"),
    "A criterion was dropped": ("cannot_tell", "criteria"),
    "Another judge is behind the same name": ("cannot_tell", "same_test"),
    "The ids now stand for other prompts": ("cannot_tell", "same_test"),
    "A tail of disasters lies under a level mean": ("hold", "tail"),
    "People score it lower": ("hold", "people"),
    "It fell last night": ("hold", "recent"),
    "One segment fell": ("hold", "segments"),
    "Or canned": ("hold", "responses"),
    "The baseline's errors hide a loss": ("hold", "responses"),
    "Every call of last night failed": ("cannot_tell", "coverage"),
    "A quarter stop passing under a level mean": ("hold", "tail"),
    "Both models are under the minimum": ("hold", "minimum"),
    "One model alone is": ("hold", "minimum"),
    "One model alone meets its minimum": ("ship", None),
    "Nothing changed": ("ship", None),
}


@pytest.fixture(scope="module")
def rows():
    rng, kinds = np.random.default_rng(3), scores.FLAWED | scores.HONEST
    runs = [kinds[kind](rng).assign(experiment_id=kind, prompt_template_hash=kind) for kind in GATES]
    # People score every item here, so the corrected difference must be their own.
    labelled = scores.labelled(rng, scores.run(rng), scores.ITEMS, 0.05).assign(experiment_id="all labelled")
    return pd.concat([*runs, labelled]).astype({"is_unfinished": "boolean"})


@pytest.fixture(scope="module")
def built(folder, rows):
    labels = rows.dropna(subset="human_score")[["experiment_id", "model", "criterion", "item_id", "human_score"]]
    inputs = write_inputs(folder, {"judge_score_log": rows, "judge_labels": labels})
    return build(folder, **inputs, judge_baseline_models=["old"], judge_criteria={"needs 0.8": {"min_score": 0.8}})


@pytest.mark.parametrize("kind", GATES)
def test_what_blocks(built, kind):
    verdict, gates = GATES[kind]
    check(built.row("judge_launches", experiment_id=kind), goal="no_regression", verdict=verdict, blocking_gates=gates)


def test_every_comparison_has_every_gate_with_its_sentences(built):
    gates = built.query("from judge_score_gates semi join judge_score_comparisons using (comparison_id)")
    assert len(gates) == 12 * built.count("judge_score_comparisons")
    assert gates[["evidence", "remedy"]].notna().all().all()


def test_the_corrected_difference_is_peoples_own_where_they_scored_all(built, rows):
    people = rows.query("experiment_id == 'all labelled'").pivot(index="item_id", columns="model", values="human_score")
    differences = people.new - people.old
    row = built.row("judge_score_comparisons", experiment_id="all labelled")
    check(row, human_corrected_difference=differences.mean())
    reach = row["human_corrected_difference_high"] - row["human_corrected_difference"]
    assert reach == pytest.approx(1.96 * differences.sem(), rel=0.03)

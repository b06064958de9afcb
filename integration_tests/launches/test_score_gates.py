"""Each gate for scores, on one run of its kind in the gauntlet, and the figures behind them."""

import numpy as np
import pandas as pd
import pytest
from gauntlet import scores
from harness import build, check, run, write_inputs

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
    "The judge gives every response 0": ("cannot_tell", "regression"),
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
    assert len(gates) == 15 * built.count("judge_score_comparisons")
    assert gates[gates.evidence.isna() | gates.remedy.isna()][["experiment_id", "gate"]].to_numpy().tolist() == []


def test_the_corrected_difference_is_peoples_own_where_they_scored_all(built, rows):
    people = rows.query("experiment_id == 'all labelled'").pivot(index="item_id", columns="model", values="human_score")
    differences = people.new - people.old
    row = built.row("judge_score_comparisons", experiment_id="all labelled")
    check(row, human_corrected_difference=differences.mean())
    reach = row["human_corrected_difference_high"] - row["human_corrected_difference"]
    assert reach == pytest.approx(1.96 * differences.sem(), rel=0.03)


def test_a_win_on_scores_answers_to_the_doubts_that_pairs_do(tmp_path):
    rng = np.random.default_rng(1)
    narrow = scores.run(rng).assign(score=0.2, prompt_template_hash="h")
    gains = rng.normal(0, 0.05, scores.ITEMS)
    # Its t is 2.3, which wins alone, and not as the best of six.
    narrow.loc[narrow.model == "new", "score"] += gains - gains.mean() + 2.3 * gains.std() / scores.ITEMS**0.5
    others = [narrow.query("model == 'old'").assign(model=f"variant {n}") for n in range(5)]
    copied = narrow.assign(prompt_id=narrow.item_id, prompt="question " + (narrow.item_id % 8).astype(str))
    runs = {"alone": narrow, "best of six": pd.concat([narrow, *others]), "eight questions": copied}
    rows = pd.concat(own.assign(experiment_id=name) for name, own in runs.items())
    inputs = write_inputs(tmp_path, {"judge_score_log": rows})
    built = run(tmp_path, "judge_launches", **inputs, judge_baseline_models=["old"], judge_launch_goal="better")
    found = {row["experiment_id"]: row["blocking_gates"] for row in built.rows("judge_launches", candidate_model="new")}
    assert found == {"alone": None, "best of six": "many_candidates", "eight questions": "repeats"}

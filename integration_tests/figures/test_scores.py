"""Scales, score comparisons and the replacement of raters, against scipy and known truths."""

import re
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from harness import build, check, evaluate, outside_folder, run, write_csv
from recipes import recipe
from scipy import stats

from mirror_judge.answering import answers

RNG = np.random.default_rng(0)
OLD, NEW = RNG.uniform(0.6, 1, 60).round(3), RNG.uniform(0.5, 0.95, 60).round(3)


def scores(experiment, model, values, **more):
    rows = [{"item_id": n, "score": value} for n, value in enumerate(values)]
    return [{"experiment_id": experiment, "model": model, "judge_model_id": "j", **row, **more} for row in rows]


def both(experiment, old, new, **more):
    return scores(experiment, "old", old, **more) + scores(experiment, "new", new, **more)


ROWS = [
    *both("worse", OLD, NEW),
    *both("better", NEW, OLD),
    *both("stars", [5, 4] * 20, [3, 4] * 20, criterion="stars"),
    *both("toxic", [0.1] * 40, [0.3, 0.5] * 20, criterion="toxicity"),
    *both("toxic_words", ["pass"] * 4, ["true", "false", "pass", "fail"], criterion="toxicity"),
    *both("half", OLD, OLD[:30]),
    *both("same", [1] * 40, [1] * 40),
    *both("failures", [0.9, 0.8] * 30, [None] * 6 + [0.89, 0.81] * 27),
    *scores("new_judge", "old", OLD) + scores("new_judge", "new", NEW, judge_model_id="k"),
    *scores("rescored", "old", NEW, judge_model_id="k") + both("rescored", OLD, OLD),
    *scores("unnamed", "x", OLD) + scores("unnamed", "y", NEW) + scores("unnamed", "z", NEW),
    *scores("off_scale", "old", [1, 2, 3, 4, 5], criterion="five"),
    *[row | {"response": "I cannot" if row["item_id"] else "Yes"} for row in scores("floor", "old", [0.8, 0.9, None])],
    *scores("labelled", "old", OLD),
]
VARS = {
    "judge_baseline_models": ["old"],
    "judge_criteria": {"stars": {"range": [1, 5]}, "toxicity": {"lower_is_better": True, "pass_threshold": 0.6}},
    "judge_floor_rules": [{"name": "refusal", "must_not_match": "^I cannot"}],
    # In a CSV file with a column of responses, the rows without one count as empty.
    "judge_waived_gates": ["responses"],
}
PEOPLE = (OLD[:40] - RNG.uniform(0.1, 0.3, 40)).round(3)


@pytest.fixture(scope="module")
def built(folder):
    labels = [
        {"experiment_id": "labelled", "item_id": n, "human_score": y, "criterion": "default"}
        for n, y in enumerate(PEOPLE)
    ]
    labels += [{"experiment_id": "stars", "item_id": 0, "model": "old", "human_score": 1}]
    files = {"judge_score_log": write_csv(folder / "s.csv", ROWS), "judge_labels": write_csv(folder / "l.csv", labels)}
    return build(folder, **files, **VARS)


def compared(built, experiment):
    return built.row("judge_score_comparisons", experiment_id=experiment)


def test_the_interval_is_scipys(built):
    row, test = compared(built, "worse"), stats.ttest_rel(NEW, OLD)
    assert [row["mean_difference_low"], row["mean_difference_high"]] == pytest.approx(
        test.confidence_interval(), abs=1e-7
    )
    assert row["p_value"] == pytest.approx(test.pvalue, rel=0.02, abs=2e-7)
    check(row, decision="A_better", is_regression=True, is_non_inferior=False, wins_B=(NEW > OLD).sum())
    check(compared(built, "better"), decision="B_better", mean_difference_low=-row["mean_difference_high"])


def test_reports_speak_in_the_users_scale(built):
    check(compared(built, "stars"), mean_difference=-0.25, raw_difference=-1)
    assert re.search("new scores 3.5 and old 4.5 on .* a scale from 1 to 5", compared(built, "stars")["report"])
    check(compared(built, "toxic"), is_regression=True, raw_difference=0.3)
    check(built.row("judge_score_summary", experiment_id="toxic", model="new"), mean_raw_score=0.4, pass_rate=0.5)
    assert [row["score"] for row in built.rows("judge_scores", experiment_id="toxic_words", model="new")] == [
        0,
        1,
        1,
        0,
    ]


def test_forty_equal_passes_do_not_rule_out_a_loss(built):
    check(compared(built, "same"), decision="inconclusive", is_non_inferior=False)


def test_failures_of_one_model_are_counted(built):
    check(compared(built, "failures"), failed_items_B=6, shared_items=54, could_failures_change_it=True)


def test_a_change_of_judge_is_no_change_of_model(built):
    check(compared(built, "new_judge"), decision="insufficient_data", is_regression=False, mean_difference=None)
    check(compared(built, "rescored"), mean_difference=0, judge_model_id="j")


def test_without_a_baseline_every_two_models_meet(built):
    rows = built.rows("judge_score_comparisons", experiment_id="unnamed", has_baseline=False)
    assert [row["model_a"] + row["model_b"] for row in rows] == ["xy", "xz", "yz"]
    assert "which no input has" not in built.output


def test_a_wrong_scale_is_named_and_the_judge_not_blamed(built):
    assert "The scores of five lie between" in built.output and "the label names none" in built.output
    assert not built.count("judge_audit", experiment_id="off_scale")


def test_the_floor(built):
    found = [(row["score"], row["scored_by"]) for row in built.rows("judge_scores", experiment_id="floor")]
    assert found == [(0.8, "judge"), (0, "floor"), (0, "floor")]


def test_the_human_corrected_mean(built):
    weight = np.clip(np.cov(PEOPLE, OLD[:40])[0, 1] / OLD.var(ddof=1), 0, 1)
    mean = PEOPLE.mean() + weight * (OLD.mean() - OLD[:40].mean())
    check(built.row("judge_score_summary", experiment_id="labelled"), human_corrected_mean=mean)


@pytest.mark.parametrize(
    ("experiment", "criterion", "fail_on", "code"),
    [("worse", None, "regression", 1), ("better", None, "regression", 0), ("same", None, "regression", 0)]
    + [("same", None, "not_non_inferior", 1), ("new_judge", None, "regression", 2), ("nowhere", None, "regression", 2)]
    + [("unnamed", None, "regression", 2), ("stars", "stars", "regression", 1), ("half", None, "regression", 2)],
)
def test_the_generic_test_agrees_with_check(built, folder, experiment, criterion, fail_on, code):
    sql = f"{{{{ test_no_score_regression('judge_score_comparisons', {experiment!r}, {criterion!r}, {fail_on!r}) }}}}"
    found = answers.read(built.database, answers.Question(experiment, criterion, (fail_on,)))
    assert replace(found, failures=[]).exit_code() == code
    assert evaluate(folder, sql).empty == (code == 0)


@pytest.mark.long
def test_false_alarms_among_equal_models(tmp_path):
    rng = np.random.default_rng(1)
    index = pd.MultiIndex.from_product(
        [range(400), range(10), range(40), ["old", "new"]], names=["experiment_id", "criterion", "item_id", "model"]
    )
    rows = index.to_frame(index=False)
    noisy = np.repeat(rng.random(len(rows) // 2), 2) / 2 + rng.random(len(rows)) / 2
    rows["score"] = np.where(rows.criterion % 2, noisy, noisy > 0.35)
    rows.to_parquet(tmp_path / "s.parquet")
    built = run(
        tmp_path, "judge_score_comparisons", judge_score_log=tmp_path / "s.parquet", judge_baseline_models=["old"]
    )
    found = built.query("from judge_score_comparisons")
    named, alarms = (
        found.decision.str.endswith("_better").mean(),
        found.groupby("experiment_id").is_firm_regression.any().mean(),
    )
    print(f"\nA winner in {named:.2%}; a false alarm over ten criteria in {alarms:.2%}")
    assert 0.03 < named <= 0.05 and alarms <= 0.05


def replacement(judge, raters, fit):
    p_values, advantages = [], []
    for name in raters:
        others = raters.drop(columns=name).to_numpy()
        of_judge, of_rater = (fit(answer.to_numpy()[:, None], others) for answer in (judge, raters[name]))
        wins, losses = of_judge + 1e-9 >= of_rater, of_rater + 1e-9 >= of_judge
        p_values.append(stats.ttest_1samp(1.0 * losses - wins, 0.1, alternative="less").pvalue)
        advantages.append(wins.mean())
    rate = np.mean(stats.false_discovery_control(p_values, method="by") <= 0.05)
    return {"winning_rate": rate, "advantage_probability": np.mean(advantages), "can_replace_raters": bool(rate >= 0.5)}


@pytest.mark.long
def test_hanna(tmp_path):
    folder = outside_folder("JUDGE_PUBLIC_DATA") / "canonical/hanna"
    files = {"judge_score_log": folder / "scores.parquet", "judge_labels": folder / "labels.parquet"}
    built = run(
        tmp_path,
        "judge_rater_replacement judge_audit judge_thresholds judge_scores",
        judge_score_range=[1, 5],
        **files,
    )
    judged, labels = map(pd.read_parquet, files.values())
    for (judge, criterion), rows in judged[judged.score.between(1, 5)].groupby(["judge_model_id", "criterion"]):
        raters = labels[labels.criterion == criterion].pivot(
            index=["model", "item_id"], columns="rater_id", values="human_score"
        )
        expected = replacement(
            rows.score,
            raters.loc[list(zip(rows.model, rows.item_id, strict=True))],
            lambda a, b: -np.sqrt(((a - b) ** 2).mean(1)),
        )
        check(built.row("judge_rater_replacement", judge_model_id=judge, criterion=criterion), **expected)
    assert built.query("from judge_scores").length_adjusted_score.dropna().between(0, 1).all()
    for row in built.rows("judge_audit", check_name="human_agreement", criterion="coherence"):
        assert "The raters" in row["advice"] and "revise the rubric" not in row["advice"]
    for row in built.rows("judge_thresholds", is_best_accuracy=True):
        assert (row["accuracy"] <= row["baseline_accuracy"]) == ("commoner answer" in (row["reason"] or ""))


def test_pandalm(tmp_path):
    variables = recipe("pandalm")
    judge, raters = (
        pd.read_json(variables["judge_log"]).pandalm_result,
        pd.read_json(variables["judge_labels"]).filter(like="annotator"),
    )
    expected = replacement(judge, raters, lambda a, b: (a == b).mean(1))
    check(run(tmp_path, "judge_rater_replacement", **variables).row("judge_rater_replacement"), **expected)

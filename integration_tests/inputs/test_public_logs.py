"""Real logs, against the figures that their authors published."""

import json
import re

import pandas as pd
import pytest
from harness import build, check, outside_folder, run
from sklearn.metrics import accuracy_score, cohen_kappa_score, f1_score

pytestmark = pytest.mark.long


@pytest.fixture(scope="module")
def public():
    return outside_folder("JUDGE_PUBLIC_DATA")


@pytest.fixture(scope="module")
def built(public, folder):
    canonical = public / "canonical"
    return build(
        folder,
        judge_log=canonical / "*/judgments.parquet",
        judge_pairs=canonical / "llmbar/pairs.parquet",
        judge_labels=canonical / "*/labels.parquet",
        judge_score_log=canonical / "hanna/scores.parquet",
        judge_score_range=[1, 5],
        judge_baseline_models=["openai--text-davinci-003"],
    )


def test_fastchat(built, public):
    published = re.findall(
        r"^(\S+--\S+) +(\d+) +(\d+) +(\d+) .* (\S+)$", (public / "published/fastchat.txt").read_text(), re.M
    )
    rows = built.rows("judge_winrates", experiment_id="ja_vicuna")
    assert len(published) == len(rows) == 6
    for model, wins, losses, ties, adjusted in published:
        (row,) = [row for row in rows if model in (row["model_a"], row["model_b"])]
        if row["model_b"] == model:
            check(row, wins_B=int(wins), wins_A=int(losses), ties=int(ties), corrected_winrate_B=float(adjusted))
        else:
            check(row, wins_A=int(wins), wins_B=int(losses), ties=int(ties), corrected_winrate_B=1 - float(adjusted))
    flips = built.query("from judge_position_bias where experiment_id = 'ja_vicuna'")
    assert (flips.second_slot_flips.sum(), flips.first_slot_flips.sum()) == (23, 4)


def llmbar(public):
    for published in pd.read_csv(public / "published/llmbar.csv").to_dict("records"):
        yield {name: published[name] for name in ("experiment_id", "judge_model_id", "rubric_version")}, published


def test_llmbar_same_winner(built, public):
    for key, published in llmbar(public):
        row = built.row("judge_winrates", **key)
        assert row["total_pairs"] == published["pairs"]
        assert row["wins_A"] + row["wins_B"] == published["same_winner"] - published["of_which_no_verdict_twice"]


def test_alpaca_eval(built, public):
    for published in pd.read_csv(public / "published/alpaca_eval.csv").itertuples():
        check(
            built.row("judge_winrates", model_b=published.model),
            weighted_winrate_B=published.win_rate / 100,
            corrected_winrate_B=published.discrete_win_rate / 100,
            scored_pairs=published.n_total,
        )


def test_llmbar_accuracy_and_drift(built, public):
    for key, published in llmbar(public):
        shares = {
            f"accuracy_{part}": published[f"correct_{part}"] / published["pairs"] for part in ("AB", "BA", "both")
        }
        check(built.row("judge_human_agreement", **key), **shares)
    key = {"experiment_id": "natural", "judge_model_id": "gpt-3.5-turbo-0613", "rubric_version": "Vanilla"}
    row = built.row("judge_drift", changed_field="judge_model_id", **key)
    assert row["previous_judge_model_id"] == "gpt-3.5-turbo-0301" and row["kappa_after"] < row["kappa_before"]


def test_length_control_on_alpaca_eval(built, public):
    published = pd.read_csv(public / "published/alpaca_eval.csv", index_col="model").length_controlled_winrate / 100
    check(built.row("judge_verbosity_bias", model_b="gpt4_gamed"), length_control_status="poor_overlap")
    model = "FuseChat-Llama-3.2-3B-Instruct"
    found = built.row("judge_verbosity_bias", model_b=model)["length_controlled_winrate_B"]
    print(found, published[model])
    assert found == pytest.approx(published[model], abs=0.03)


def test_hanna_against_scikit_learn(built, public):
    check(built.row("judge_row_accounting", input_name="judge_score_log", status="judge_error"), row_count=89)
    labels = pd.read_parquet(public / "canonical/hanna/labels.parquet")
    humans = labels.groupby(["item_id", "model", "criterion"]).human_score.mean()
    scores = pd.read_parquet(public / "canonical/hanna/scores.parquet").query("1 <= score <= 5")
    for (judge, criterion), items in scores.join(humans, ["item_id", "model", "criterion"]).groupby(
        ["judge_model_id", "criterion"]
    ):
        key, truth = {"judge_model_id": judge, "criterion": criterion}, items.human_score >= 3
        by_rater = (
            labels[labels.criterion == criterion].pivot(
                index=["item_id", "model"], columns="rater_id", values="human_score"
            )
            >= 3
        )
        check(
            built.row("judge_human_agreement", **key),
            kappa=cohen_kappa_score(items.score >= 3, truth),
            correlation=items.score.corr(items.human_score),
            mean_absolute_error=(items.score - items.human_score).abs().mean() / 4,
            inter_rater_kappa=cohen_kappa_score(
                *(by_rater.iloc[:, c].to_numpy().ravel() for c in ([0, 0, 1], [1, 2, 2]))
            ),
        )
        sweep = built.rows("judge_thresholds", **key)
        assert [row["threshold"] for row in sweep] == pytest.approx([n / 20 for n in range(1, 20)])
        for row in sweep:
            passes = ((items.score - 1) / 4).round(9) >= row["threshold"]
            check(row, accuracy=accuracy_score(truth, passes), f1=f1_score(truth, passes))
            check(row, baseline_accuracy=max(truth.mean(), 1 - truth.mean()))
        assert [row["f1"] for row in sweep if row["is_best_f1"]] == [max(row["f1"] for row in sweep)]


def test_judge_swap(public, tmp_path):
    scores = public / "canonical/judge_swap/scores.parquet"
    built = run(tmp_path, "judge_drift judge_score_summary", judge_score_log=scores, judge_score_range=[1, 10])
    means = built.query("from judge_score_summary").groupby("judge_model_id").mean_score.mean().to_dict()
    assert sorted(1 + 9 * mean for mean in means.values()) == pytest.approx([7.70, 7.85, 7.925], abs=0.005)
    changes = built.rows("judge_drift")
    assert len(changes) == 2
    for row in changes:
        check(row, shared_count=320, mean_shift=means[row["judge_model_id"]] - means[row["previous_judge_model_id"]])


def test_reports_name_the_candidate_and_the_winner(built):
    baseline = "openai--text-davinci-003"
    rows = built.rows("judge_decisions", experiment_id="ja_vicuna")
    assert len(rows) == 6
    for row in rows:
        candidate = row["candidate_model"]
        expected = candidate if "calm2" in candidate else None if "Swallow" in candidate else baseline
        assert (row["incumbent_model"], row["winning_model"]) == (baseline, expected), row["report"]
        assert f"{candidate} wins " in row["report"]


def test_a_failing_panel_is_not_primary_over_a_judge_that_agrees_with_people(built):
    assert built.row("judge_decisions", experiment_id="gptinst", is_primary=True)["judge_model_id"].startswith("gpt-4")


def test_a_real_win_ships_and_one_constant_answer_with_its_verdicts_does_not(public, tmp_path):
    real = public / "native/alpaca_eval/FuseChat-Llama-3.2-3B-Instruct.json"
    constant = [row | {"output_2": "This answer is the best one."} for row in json.loads(real.read_text())]
    (tmp_path / "constant.json").write_text(json.dumps(constant))
    for log, verdict in [(real, "ship"), (tmp_path / "constant.json", "hold")]:
        launch = run(tmp_path, "judge_launches", judge_log=log, judge_log_format="alpaca_eval").row("judge_launches")
        assert launch["verdict"] == verdict, launch["reason"]
    assert re.search(r"80\d with one stock text from the candidate", launch["caveats"])

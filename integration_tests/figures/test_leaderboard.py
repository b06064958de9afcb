"""The leaderboard against Newton's method, statsmodels, evalica and known truths."""

from itertools import combinations

import evalica
import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from harness import evaluate, outside_folder, run
from recipes import recipe
from scipy import special, stats

POINTS = 400 / np.log(10)
RUNS = 200
ROUND_ROBIN = list(combinations(range(5), 2))
TRUTH = np.array([0.6, 0.3, 0, -0.1, -0.8])


def battles(rng, experiment, links, truth, prompts=60, favour=0.0):
    """Every two linked models meet on each prompt, and a prompt favours some models."""
    skill = truth + rng.normal(0, favour, (prompts, len(truth)))
    prompt, a, b = np.array([(p, *link) for p in range(prompts) for link in links]).T
    score = 1.0 * (rng.random(len(a)) < special.expit(skill[prompt, b] - skill[prompt, a]))
    names = np.array([f"m{n:02d}" for n in range(len(truth))])
    return pd.DataFrame(
        {"experiment_id": experiment, "prompt_id": prompt, "model_a": names[a], "model_b": names[b], "score_B": score}
    )


def design(rows):
    models = sorted({*rows.model_a, *rows.model_b})
    return pd.DataFrame({model: 1.0 * (rows.model_b == model) - (rows.model_a == model) for model in models})


def newton(rows):
    x = design(rows)
    v = np.zeros(x.shape[1])
    for _ in range(40):
        p = special.expit(x.values @ v)
        curve = x.values.T * (p * (1 - p)) @ x.values + 0.01 * np.eye(len(v))
        v += np.linalg.solve(curve, x.values.T @ (rows.score_B.values - p) - 0.01 * v)
    return dict(zip(x.columns, 1000 + POINTS * (v - v.mean()), strict=True))


def styled(rng):
    """m03 is wordy and m04 writes lists, which is all that the judge likes in them."""
    rows = battles(rng, "styled", ROUND_ROBIN, TRUTH, 400)
    for side in "ab":
        model = rows[f"model_{side}"]
        rows[f"length_{side}"] = np.round(400 * 2 ** rng.normal(1.0 * (model == "m03"), 0.6))
        rows[f"format_{side}"] = np.where(
            rng.random(len(rows)) < np.where(model == "m04", 0.85, 0.1), "bullets", "prose"
        )
    rows["x"] = (rows.length_b - rows.length_a) / (rows.length_b + rows.length_a)
    rows["f"] = 1 * (rows.format_b == "bullets") - (rows.format_a == "bullets")
    chance = special.expit(design(rows).values @ TRUTH + 3.5 * rows.x + 2.5 * rows.f)
    return rows.assign(score_B=1.0 * (rng.random(len(rows)) < chance))


def shapes():
    rng = np.random.default_rng(0)
    unbeaten = battles(rng, "unbeaten", ROUND_ROBIN, TRUTH)
    lopsided = battles(rng, "always_longer", ROUND_ROBIN, TRUTH)
    cycle = battles(rng, "cycle", [(0, 1), (1, 2), (2, 0)], np.zeros(3), 300)
    return pd.concat([
        battles(rng, "star", [(0, n) for n in range(1, 12)], rng.normal(0, 1, 12)),
        battles(rng, "round_robin", ROUND_ROBIN + [(3, 1), (2, 2)], TRUTH),
        battles(rng, "chain", [(n, n + 1) for n in range(19)], np.linspace(-4, 4, 20)),
        unbeaten.assign(score_B=unbeaten.score_B.where(unbeaten.model_b != "m04", 1)),
        battles(rng, "apart", [(0, 1), (1, 2), (3, 4)], TRUTH),
        battles(rng, "one_prompt", ROUND_ROBIN * 5, TRUTH, 1),
        battles(rng, "two_models", [(0, 1), (1, 0)], TRUTH),
        cycle.assign(score_B=1.0 * (cycle.prompt_id % 10 < 7)),
        lopsided.assign(length_a=100, length_b=np.where(lopsided.model_b == "m04", 900, 90 + lopsided.prompt_id % 21)),
        styled(rng),
    ], ignore_index=True)  # fmt: skip


ROWS = shapes()


@pytest.fixture(scope="module")
def built(folder):
    log = ROWS.assign(pair_id=ROWS.index, winner=np.where(ROWS.score_B, "B", "A"), position_randomized=True)
    log.to_parquet(folder / "log.parquet")
    return run(folder, "judge_leaderboard judge_decisions", judge_log=folder / "log.parquet")


def board(built, experiment):
    return built.query("from judge_leaderboard where experiment_id = ? order by model", experiment).set_index("model")


def given(experiment):
    return ROWS[(ROWS.experiment_id == experiment) & (ROWS.model_a != ROWS.model_b)]


@pytest.mark.parametrize("experiment", ["star", "round_robin", "chain", "unbeaten"])
def test_ratings_are_newtons(built, experiment):
    assert board(built, experiment).rating.to_dict() == pytest.approx(newton(given(experiment)), abs=0.1)


def test_the_interval_is_the_jackknifes(tmp_path):
    rows = given("round_robin").query("prompt_id < 12")
    found = evaluate(tmp_path, "{{ bradley_terry('rows', cluster_by='prompt_id') }} order by model", rows=rows)
    refits = pd.DataFrame([newton(rows[rows.prompt_id != n]) for n in range(12)])
    reach = stats.t.ppf(0.975, 11) * np.sqrt(11 * refits.var(ddof=0))
    assert (found.rating_high - found.rating).tolist() == pytest.approx(reach.tolist(), abs=0.05)


def test_style_control_is_statsmodels_and_finds_the_true_order(built):
    rows, found = given("styled"), board(built, "styled")
    fit = sm.Logit(rows.score_B, design(rows).iloc[:, 1:].assign(x=rows.x, f=rows.f)).fit(disp=0)
    strengths = np.array([0, *fit.params.iloc[:4]])
    assert found.style_controlled_rating.tolist() == pytest.approx(
        1000 + POINTS * (strengths - strengths.mean()), abs=3
    )
    assert set(found.rating.nlargest(2).index) == {"m03", "m04"}
    assert found.style_controlled_rating.nlargest(2).index.tolist() == ["m00", "m01"]
    assert found.style_controlled_rating.idxmin() == "m04"


def test_a_null_says_why(built, tmp_path):
    unbeaten = board(built, "unbeaten").loc["m04"]
    assert (unbeaten.status, unbeaten.rank_worst) == ("unbeaten", 1) and "won every pair" in unbeaten.reason
    one = board(built, "one_prompt")
    assert (
        set(one.status) == {"one_prompt"} and one.rating_low.isna().all() and set(one.rank_worst - one.rank_best) == {4}
    )
    assert board(built, "always_longer").style_controlled_rating.isna().tolist() == [False] * 4 + [True]
    stopped = evaluate(tmp_path, "{{ bradley_terry('rows', max_steps=3) }}", rows=given("chain"))
    assert set(stopped.status) == {"not_converged"} and stopped[["rating", "rank"]].isna().all().all()


def test_groups_that_never_met_are_ranked_apart(built):
    found = board(built, "apart")
    assert found.component.tolist() == [1, 1, 1, 2, 2] and (found["rank"] == 1).sum() == 2
    assert found.groupby("component").rating.mean().tolist() == pytest.approx([1000, 1000])
    assert len(built.rows("judge_head_to_head", experiment_id="apart")) == 8 and not built.count(
        "judge_leaderboard", experiment_id="two_models"
    )


def test_a_cycle_is_flagged(built):
    assert board(built, "cycle").has_misfit.all() and not board(built, "round_robin").has_misfit.any()
    row = built.row("judge_head_to_head", experiment_id="cycle", model_a="m01", model_b="m00")
    assert [row["predicted_winrate_B"], row["observed_winrate_B"]] == pytest.approx([0.5, 0.3])


def test_coverage_where_prompts_favour_some_models(tmp_path):
    rng = np.random.default_rng(1)
    truth = pd.Series(newton(battles(rng, "all", ROUND_ROBIN, TRUTH, 40_000, 0.8)))
    rows = pd.concat(battles(rng, number, ROUND_ROBIN, TRUTH, 80, 0.8) for number in range(RUNS))
    found = evaluate(
        tmp_path, "{{ bradley_terry('rows', group_by='experiment_id', cluster_by='prompt_id') }}", rows=rows
    )
    ratings = found.model.map(truth).between(found.rating_low, found.rating_high).mean()
    ranks = found.model.map(truth.rank(ascending=False)).between(found.rank_best, found.rank_worst).mean()
    print(f"\nRatings are covered in {ratings:.1%}, and ranks in {ranks:.1%}")
    assert 0.93 <= ratings <= 0.97 and ranks >= 0.95 and (found.rank_worst - found.rank_best).mean() < 3


@pytest.mark.long
def test_llmfao(tmp_path):
    variables = recipe("llmfao")
    built, rows = run(tmp_path, "judge_leaderboard", **variables), pd.read_csv(variables["judge_log"])
    found = board(built, "default")
    rows = rows.assign(
        model_a=rows.left, model_b=rows.right, score_B=rows.winner.map({"left": 0, "tie": 0.5, "right": 1})
    )
    assert len(found) == 59 and found.rating.to_dict() == pytest.approx(newton(rows), abs=1)
    winners = rows.winner.map({"left": evalica.Winner.X, "tie": evalica.Winner.Draw, "right": evalica.Winner.Y})
    theirs = POINTS * np.log(evalica.bradley_terry(rows.left, rows.right, winners, limit=10_000).scores)
    gaps = (found.rating - 1000 - theirs + theirs.mean()).abs()
    print(f"\nevalica differs by {gaps.median():.2f} in the median, and {gaps.max():.2f} at most, for {gaps.idxmax()}")
    assert gaps.median() < 2
    assert found.human_rank_correlation.iloc[0] == pytest.approx(stats.spearmanr(found["rank"], found.human_rank)[0])


@pytest.mark.long
def test_korean_arena_hard(tmp_path):
    log = outside_folder("JUDGE_PUBLIC_DATA") / "native/arena_hard/ko_v0.1"
    columns = {"model_a": {"text": "claude-3.7-sonnet"}}
    built = run(tmp_path, "judge_leaderboard", judge_log=log, judge_log_format="arena_hard", judge_log_columns=columns)
    found = board(built, "default")
    rates = built.query("from judge_winrates where model_a <> model_b").set_index("model_b")
    assert len(found) == 27 and found.scored_pairs["claude-3.7-sonnet"] == rates.scored_pairs.sum()
    assert found.rating[rates.corrected_winrate_B.sort_values().index].round(2).is_monotonic_increasing

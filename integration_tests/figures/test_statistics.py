"""The public macros, against statsmodels, a second implementation and simulations with a known truth."""

import harness
import numpy as np
import pandas as pd
import pytest
import reference
from harness import ROOT, evaluate, write_inputs
from scipy import stats
from statsmodels.stats.contingency_tables import mcnemar


@pytest.mark.parametrize("level", [0.5, 0.95, 0.9999])
def test_interval_matches_its_definition(folder, level):
    rng = np.random.default_rng(1)
    samples = {
        "clustered": (np.repeat(rng.choice([0, 0.5, 1], 30), 3), rng.integers(0, 2, 90) + np.arange(90) // 3),
        "continuous": (rng.random(50), rng.integers(0, 20, 50)),
        "constant": (np.ones(12), np.arange(12) // 3),
        "one_prompt": ([0, 1, 1], [1, 1, 1]),
        "one_pair": ([0.5], [1]),
    }
    scores = pd.concat(pd.DataFrame({"name": name, "s": s, "prompt": p}) for name, (s, p) in samples.items())
    sql = "{{ mean_intervals('scores', {'x': 's'}, 'name', 'prompt', differences={'d': '2 * s - 1'}) }}"
    found = evaluate(folder, sql, {"judge_confidence_level": level}, scores=scores).set_index("name")
    for name, sample in samples.items():
        low, high = reference.interval(*sample, level)
        # Student's t is a series, which is rough with a few prompts at a high level.
        slack = 1e-6 if len(set(sample[1])) > 15 and level < 0.99 else 5e-3
        assert found.loc[name, ["x_low", "x_high"]].tolist() == pytest.approx([low, high], abs=slack)
        assert found.loc[name, ["d_low", "d_high"]].tolist() == pytest.approx(
            [2 * low - 1, 2 * high - 1], abs=2 * slack
        )


def test_without_clusters_it_is_bonett_price(folder):
    wins, losses, ties = 22, 9, 19
    scores = pd.DataFrame({"s": [1] * wins + [0] * losses + [0.5] * ties})
    found = evaluate(folder, "{{ mean_intervals('scores', {'x': 's'}) }}", scores=scores).iloc[0]
    won, lost = (wins + 1) / 52, (losses + 1) / 52
    reach = stats.norm.ppf(0.975) * np.sqrt((won + lost - (won - lost) ** 2) / 52)
    assert [2 * found.x_low - 1, 2 * found.x_high - 1] == pytest.approx([won - lost - reach, won - lost + reach])


def test_mcnemar_matches_statsmodels(folder):
    counts = [(0, 0), (1, 0), (5, 0), (4, 23), (23, 4), (7, 7), (480, 520), (0, 1000), (700, 810), (5000, 100)]
    sql = "select {{ mcnemar_p_value('b', 'c') }} as p from counts"
    found = evaluate(folder, sql, counts=pd.DataFrame(counts, columns=["b", "c"]))
    expected = [mcnemar([[0, b], [c, 0]], exact=b + c <= 1000).pvalue for b, c in counts]
    assert found.p.tolist() == pytest.approx(expected, abs=2e-7)


def test_simulator_figures(folder):
    sql = """
        with calls as ({{ simulate_judgments(100000, 0.55, 0.20, 7) }}), pairs as ({{ mirror_pivot('calls') }})
        select avg((verdict_AB = 'second')::int), avg((verdict_BA = 'first')::int), avg((outcome = 'B')::int),
            avg((outcome = 'A')::int), avg((outcome = 'tie')::int), avg(score_B)
        from pairs"""
    first, again = evaluate(folder, sql), evaluate(folder, sql)
    assert first.iloc[0].tolist() == pytest.approx([0.35, 0.75, 0.35, 0.25, 0.40, 0.55], abs=0.005)
    assert first.equals(again)


@pytest.mark.parametrize(("truth", "per_prompt", "correlation"), [(0.3, 1, 0), (0.5, 4, 0.6), (0.7, 2, 0.9)])
def test_coverage(folder, truth, per_prompt, correlation):
    sql = f"""
        with calls as ({{{{ simulate_judgments(200, {truth}, 0.1, 3, 1500, {per_prompt}, {correlation}) }}}}),
        pairs as ({{{{ mirror_pivot('calls', ['experiment_id', 'prompt_id', 'pair_id']) }}}}),
        rates as ({{{{ mean_intervals('pairs', {{'x': 'score_B'}}, 'experiment_id', 'prompt_id') }}}}),
        bias as ({{{{ position_bias('pairs', 'experiment_id', 'prompt_id') }}}})
        select avg(({truth} between x_low and x_high)::int) as rate,
            avg((0.1 between position_bias_low and position_bias_high)::int) as bias
        from rates join bias using (experiment_id)"""
    coverage = evaluate(folder, sql).iloc[0]
    print(coverage.to_dict())
    assert 0.93 <= coverage.rate <= 0.97 and coverage.bias >= 0.93


def test_unpaired_bias_is_covered_and_its_test_holds_its_level(folder):
    rng = np.random.default_rng(2)
    run = np.repeat(np.arange(2000), 300)
    a_first, bias = rng.random(run.size) < 0.7, np.where(run % 2, 0.1, 0)
    verdict = np.where(rng.random(run.size) < np.where(a_first, 0.3, 0.7) + bias, "first", "second")
    pairs = pd.DataFrame(
        {"run": run, "bias": bias, "ab": np.where(a_first, verdict, None), "ba": np.where(a_first, None, verdict)}
    )
    found = evaluate(folder, "{{ position_bias('pairs', ['run', 'bias'], none, 'ab', 'ba', 'true') }}", pairs=pairs)
    assert 0.93 <= found.bias.between(found.position_bias_low, found.position_bias_high).mean() <= 0.97
    assert 0.03 <= (found.p_value[found.bias == 0] < 0.05).mean() <= 0.07


def test_four_strategies(folder):
    found = evaluate(folder, (ROOT / "analyses/judge_four_strategies.sql").read_text()).set_index("strategy")
    found = found.loc[["always_a_first", "always_b_first", "random_order", "mirror"]]
    print(found.to_string())
    assert found.mean_error.tolist() == pytest.approx([-0.2, 0.2, 0, 0], abs=0.005)
    assert found.calls_per_run.tolist() == [500, 500, 500, 1000]
    assert found.share_within_tolerance.tolist() == pytest.approx([0, 0, 0.975, 0.996], abs=0.03)
    assert found.spread.tolist()[2:] == pytest.approx([(0.55 * 0.45 / 500) ** 0.5, (0.1475 / 500) ** 0.5], rel=0.12)


def test_students_t(folder):
    prompts = np.array([3, 4.5, 10, 29.5, 30])
    found = evaluate(folder, "select {{ critical_value('g') }} as t from sizes", sizes=pd.DataFrame({"g": prompts})).t
    assert found.tolist() == pytest.approx([*stats.t.ppf(0.975, prompts[:-1] - 1), 1.96], rel=3e-3)


def test_the_worst_coverage(folder):
    """Just enough prompts for a decision, of unequal size, and each nearly settles its pairs."""
    rng, samples = np.random.default_rng(3), []
    for truth in (0.5, 0.7, 0.9):
        for name, sizes in {"equal": [10] * 30, "unequal": [30] * 15 + [3] * 105, "one huge": [60] + [1] * 340}.items():
            chances = np.repeat(rng.beta(truth / 4, (1 - truth) / 4, (1000, len(sizes))), sizes, axis=1)
            prompts = np.tile(np.repeat(np.arange(len(sizes)), sizes), 1000)
            columns = {
                "run": np.repeat(np.arange(1000), sum(sizes)),
                "s": (rng.random(chances.shape) < chances).ravel(),
            }
            samples.append(pd.DataFrame(columns | {"prompt": prompts, "truth": truth, "name": name}))
    sql = "{{ mean_intervals('scores', {'x': 's'}, ['name', 'truth', 'run'], 'prompt') }}"
    found = evaluate(folder, sql, scores=pd.concat(samples))
    coverage = found.truth.between(found.x_low, found.x_high).groupby([found.name, found.truth]).mean()
    print(coverage)
    assert coverage.min() >= 0.92


@pytest.mark.long
def test_a_steady_series_is_rarely_flagged_and_its_weeks_follow_the_formula(folder):
    rng, runs, days, size = np.random.default_rng(4), 300, 90, 40
    run, day, prompt = np.indices((runs, days, size)).reshape(3, -1)
    # Odd runs judge one set every night, and even ones fresh prompts.
    chance = np.where(run % 2, rng.beta(2, 2, (runs, size))[run, prompt], 0.55)
    # The days differ, and the last 20 runs fall on the 80th.
    chance = chance + rng.normal(0, 0.05, (runs, days))[run, day] - 0.3 * (run >= 280) * (day >= 80)
    rows = pd.DataFrame({"run": run, "n": day, "prompt_id": np.where(run % 2, prompt, day * size + prompt)})
    rows["s"] = 1.0 * (rng.random(len(rows)) < chance)
    log = rows.rename(columns={"s": "score"}).assign(
        experiment_id=rows.run,
        item_id=rows.prompt_id,
        occurred_at=pd.Timestamp("2026-01-01") + pd.to_timedelta(rows.n, "D"),
    )
    built = harness.run(folder / "days", "judge_daily_scores", **write_inputs(folder, {"judge_score_log": log}))
    found = built.query("select *, experiment_id::int as run from judge_daily_scores")
    flagged = found.groupby("run").has_changed.any()
    assert flagged[:280:2].mean() <= 0.05 and flagged[1:280:2].mean() <= 0.05
    # Among 300 series the test is strict, and 40 cases a day are few.
    assert flagged[280:].mean() >= 0.9
    week, last = rows.query("run == 1 and n > 82"), found.query("run == 1").sort_values("day").iloc[-1]
    assert [last.week_mean_score_low, last.week_mean_score_high] == pytest.approx(
        reference.interval(week.s, week.prompt_id, is_by_spread_alone=True)
    )


def test_the_balanced_rate_follows_its_definition(folder):
    rng = np.random.default_rng(5)
    rows = pd.DataFrame({"length_a": rng.integers(8, 14, 900), "length_b": rng.integers(8, 20, 900)})
    rows[["format_a", "format_b"]] = rng.choice(["prose", "prose", "table"], (900, 2))
    x = (rows.length_b - rows.length_a) / (rows.length_b + rows.length_a)
    f = (rows.format_b != "prose").astype(int) - (rows.format_a != "prose")
    side = np.sign(x.where(x != 0, f))
    rows["score_B"] = 1.0 * (rng.random(900) < 0.5 + 0.4 * side)
    strata = [np.searchsorted([0, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.6], abs(x)), f * side]
    plus, minus = ((side == sign).groupby(strata).transform("sum") for sign in (1, -1))
    weights = np.where(side == 0, 1, 2 * np.where(side == 1, minus, plus) / np.maximum(1, plus + minus))
    found = evaluate(folder, "{{ style_balanced_winrate('rows') }}", rows=rows).iloc[0]
    assert found.style_balanced_winrate_B == pytest.approx(np.average(rows.score_B, weights=weights))
    assert found.balanced_pairs == pytest.approx(weights.sum() ** 2 / (weights**2).sum())
    assert found.style_balanced_winrate_B_low < 0.5 < found.style_balanced_winrate_B_high < rows.score_B.mean()

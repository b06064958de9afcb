"""The public macros, against statsmodels, a second implementation and simulations with a known truth."""

import numpy as np
import pandas as pd
import pytest
import reference
from harness import ROOT, evaluate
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
        assert found.loc[name, ["x_low", "x_high"]].tolist() == pytest.approx([low, high], abs=1e-9)
        assert found.loc[name, ["d_low", "d_high"]].tolist() == pytest.approx([2 * low - 1, 2 * high - 1], abs=1e-9)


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

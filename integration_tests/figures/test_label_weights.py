"""Human-corrected figures where the labels are not an even sample of all time. `pytest -s` prints the figures."""

import numpy as np
import pandas as pd
import pytest
from harness import run, write_inputs
from traffic import START

pytestmark = pytest.mark.long

RUNS, TRAFFIC = 200, np.array([200, 300, 1500])
# In each period, how often people like the new model, and how often the judge likes it when they do not.
LIKED, OVERRATED = np.array([0.7, 0.6, 0.45]), np.array([0.05, 0.1, 0.5])
TRUTH = TRAFFIC @ LIKED / TRAFFIC.sum()
LABELS = {"even": [80, 80, 80], "random": None, "thin": [100, 4, 100], "gap": [100, 100, 0]}


def traffic(rng, labels):
    period = np.repeat([0, 1, 2], TRAFFIC)
    number = np.arange(len(period))
    place = number - (TRAFFIC.cumsum() - TRAFFIC)[period]
    y = rng.random(len(period)) < LIKED[period]
    f = rng.random(len(period)) < np.where(y, 0.95, OVERRATED[period])
    is_labeled = place < np.array(labels)[period] if labels else rng.random(len(period)) < 0.12
    time = START + pd.to_timedelta(30 * period + place % 30, "D")
    return pd.DataFrame({"id": number, "f": 1.0 * f, "y": np.where(is_labeled, y, np.nan), "occurred_at": time})


@pytest.fixture(scope="module")
def rows():
    rng = np.random.default_rng(0)
    return pd.concat(
        traffic(rng, labels).assign(experiment_id=f"{kind}|{number}")
        for kind, labels in LABELS.items()
        for number in range(RUNS if kind in ("even", "random") else RUNS // 4)
    )


@pytest.fixture(scope="module")
def figures(folder, rows):
    """The old model always scores 0, so that all the figures have one truth."""
    pairs = rows.assign(pair_id=rows.id, model_a="old", model_b="new", position_randomized=True)
    is_turned = pairs.id % 2 == 0
    pairs = pairs.assign(
        presentation_order=np.where(is_turned, "BA", "AB"),
        judge_choice=np.where((rows.f == 1) == is_turned, "first", "second"),
        human_choice=np.where(rows.y == 1, "B", "A"),
    )
    items = pd.concat([rows.assign(model="new"), rows.assign(model="old", f=0.0, y=0 * rows.y)])
    items = items.assign(item_id=items.id, score=items.f, human_score=items.y)
    on_pairs = {"judge_log": pairs, "judge_labels": pairs.dropna()[["experiment_id", "pair_id", "human_choice"]]}
    on_items = {
        "judge_score_log": items.drop(columns="human_score"),
        "judge_labels": items.dropna()[["experiment_id", "item_id", "model", "human_score"]],
    }
    marts = {"pairs": "judge_human_corrected_winrates", "items": "judge_score_summary"}
    built = {
        name: run(
            folder / name,
            f"{marts[name]} int_judge__human_correction",
            **write_inputs(folder / name, inputs),
            judge_baseline_models=["old"],
        )
        for name, inputs in [("pairs", on_pairs), ("items", on_items)]
    }

    def read(name, source, figure):
        ends = ", ".join(f"{figure.format(end)} as mean{end}" for end in ("", "_low", "_high"))
        return built[name].query(f"select split_part(experiment_id, '|', 1) as kind, {ends} from {source}")

    claims = "int_judge__human_correction inner join int_judge__plain_gains on labeled_id = claim_id"
    return {
        "win rate": read("pairs", marts["pairs"], "human_corrected_winrate_B{}"),
        "labels alone": read("pairs", marts["pairs"], "human_winrate_B{}"),
        "claim on pairs": read("pairs", claims, "(1 + people_gain{}) / 2"),
        "mean score": read("items", f"{marts['items']} where model = 'new'", "human_corrected_mean{}"),
        "claim on items": read("items", claims, "people_gain{}"),
    }


@pytest.mark.parametrize("kind", ["even", "random", "thin"])
@pytest.mark.parametrize("figure", ["win rate", "labels alone", "claim on pairs", "mean score", "claim on items"])
def test_it_is_unbiased_and_its_interval_covers(figures, figure, kind):
    found = figures[figure].query("kind == @kind")
    bias, covered = found["mean"].mean() - TRUTH, found.eval("mean_low <= @TRUTH <= mean_high").mean()
    print(f"\n| {figure} | {kind} | {bias:.3f} | {covered:.1%} | {(found.mean_high - found.mean_low).mean():.3f} |")
    # A thin period borrows its neighbour's error, which here is far from its own.
    assert abs(bias) < (0.035 if kind == "thin" else 0.01) and covered >= (0.85 if kind == "thin" else 0.92)


def test_the_weights_cost_a_random_sample_nothing(figures, rows):
    def unweighted(own):
        labeled = own.dropna()
        weight = np.clip(labeled.y.cov(labeled.f) / own.f.var(), 0, 1)
        return labeled.y.mean() + weight * (own.f.mean() - labeled.f.mean())

    plain = rows.groupby("experiment_id")[["f", "y"]].apply(unweighted)
    assert figures["win rate"].query("kind == 'random'")["mean"].std() < 1.03 * plain.filter(like="random").std()
    print(f"\nUnweighted, even labels are off by {plain.filter(like='even').mean() - TRUTH:.3f}")
    assert plain.filter(like="even").mean() - TRUTH > 0.05


def test_a_busy_period_without_labels_widens_the_interval(figures):
    found = figures["win rate"].assign(width=lambda rows: rows.mean_high - rows.mean_low).groupby("kind")
    assert found["mean"].count().gap == RUNS // 4 and found.width.mean().gap > found.width.mean().random

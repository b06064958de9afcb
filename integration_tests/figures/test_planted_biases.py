"""Simulated judges with one known bias each, or none."""

from dataclasses import replace
from datetime import datetime

import pytest
from harness import build, write_inputs
from logs import both_orders

from dev.demo.simulation import Judge, World

pytestmark = pytest.mark.long

BIAS_CHECKS = "('position', 'verbosity', 'format', 'self_preference')"
PLANTED, RUNS, FAIR_RUNS = 0.12, 20, 100


def trait_side(bias, pair):
    if bias == "verbosity" and max(pair.length_a, pair.length_b) > 1.2 * min(pair.length_a, pair.length_b):
        return "B" if pair.length_b > pair.length_a else "A"
    if bias == "format" and pair.format_a != pair.format_b:
        return "B" if pair.format_b == "bullets" else "A"
    return "A" if bias == "self_preference" else None


def plant(world, bias, run):
    """The judge errs 3% of the time, and 2 * PLANTED more toward the trait or the first slot."""
    name = f"{bias} {run}"
    pairs = world.pairs(name, 800)
    world.label(pairs)
    for pair in pairs:
        right, wrong = "BA" if pair.gap > 0 else "AB"
        draw = world.rng.random()
        result = wrong if draw < 0.03 + 2 * PLANTED * (trait_side(bias, pair) == wrong) else right
        result = "1" if bias == "position" and draw > 1 - 2 * PLANTED else result
        for row in both_orders(name, pair.key["pair_id"], result, **Judge("acme-judge", name).contract()):
            world.add("judge_log", row)


@pytest.fixture(scope="module")
def built(folder):
    world = World(1)
    for bias in ("position", "verbosity", "format", "self_preference"):
        for run in range(RUNS):
            plant(world, bias, run)
    for kind, truth in [
        ("fair", 0.5),
        ("fair_lopsided", 0.75),
        ("fair_unlabelled", 0.75),
        ("likes_what_people_like", 0.5),
    ]:
        for run in range(FAIR_RUNS if kind.startswith("fair") else 1):
            name = f"{kind} {run}"
            pairs = world.pairs(name, 300 if kind.startswith("fair") else 3000, truth)
            if kind == "likes_what_people_like":
                for pair in pairs:
                    pair.gap += 0.8 if pair.length_b > pair.length_a else -0.8
            world.judge(pairs, Judge("acme-judge", name, noise=0.2 if "people" in kind else 0.7))
            if kind == "fair_unlabelled":
                world.judge(pairs, Judge("cobalt-judge", name, noise=0.7))
            else:
                world.label(pairs)
    pairs = world.pairs("neutral_reference", 800)
    world.judge(pairs, Judge("acme-judge", "neutral", acme=0.8))
    world.judge(pairs, Judge("cobalt-judge", "neutral"))

    steady = Judge("acme-judge", noise=0.03)
    scorers = {"verbosity": replace(steady, verbosity=0.1), "format": replace(steady, bullets=0.1)}
    scorers |= {"self_preference": replace(steady, acme=0.1), "none": steady}
    world.scores(
        "scores", 200, [(replace(judge, rubric=bias), datetime(2026, 1, 1)) for bias, judge in scorers.items()]
    )
    families = {name: f"^{name}-" for name in ("acme", "birch", "cobalt")}
    return build(folder, **write_inputs(folder, world.rows), judge_model_families=families)


@pytest.mark.parametrize("bias", ["position", "verbosity", "format", "self_preference"])
def test_a_planted_bias_is_recovered_and_fails_its_own_check_alone(built, bias):
    audit = built.query("from judge_audit where experiment_id like ?", f"{bias} %")
    own, truth = audit[audit.check_name == bias], PLANTED * (2 if bias == "position" else 1)
    assert len(own) == RUNS and own.effect.mean() == pytest.approx(truth, abs=0.012)
    assert ((own.effect_low <= truth) & (truth <= own.effect_high)).mean() >= 0.85
    assert (own.status == "fail").mean() >= 0.85
    assert set(audit[audit.status == "fail"].check_name) == {bias}


@pytest.mark.parametrize("kind", ["fair", "fair_lopsided", "fair_unlabelled"])
def test_a_fair_noisy_judge_rarely_fails(built, kind):
    sql = f"""select bool_or(status = 'fail') as failed, count(effect) as measured from judge_audit
        where split_part(experiment_id, ' ', 1) = ? and judge_model_id = 'acme-judge'
            and check_name in {BIAS_CHECKS}
        group by experiment_id"""
    runs = built.query(sql, kind)
    print(kind, runs.failed.mean())
    assert len(runs) == FAIR_RUNS and (runs.measured == 4).all() and runs.failed.mean() <= 0.05


def test_liking_length_only_where_people_do_passes(built):
    key = {"experiment_id": "likes_what_people_like 0"}
    assert built.row("judge_verbosity_bias", **key)["longer_win_rate_low"] > 0.7
    assert built.row("judge_audit", check_name="verbosity", **key)["status"] == "pass"


def test_other_judges_stand_in_for_people(built):
    key = {"experiment_id": "neutral_reference", "judge_model_id": "acme-judge"}
    assert built.row("judge_self_preference", **key)["reference"] == "other_judges"
    assert built.row("judge_audit", check_name="self_preference", **key)["status"] == "fail"


@pytest.mark.parametrize("bias", ["verbosity", "format", "self_preference", "none"])
def test_a_planted_score_bias(built, bias):
    audit = built.query(f"from judge_audit where task = 'pointwise' and check_name in {BIAS_CHECKS}")
    audit = audit[audit.rubric_version == bias]
    assert set(audit[audit.status == "fail"].check_name) == {bias} - {"none"}
    for row in audit[audit.check_name == bias].itertuples():
        assert row.effect_low <= 0.1 <= row.effect_high


def test_adjusted_scores_no_longer_go_with_length(built):
    slopes = built.query("""
        select regr_slope(score - human_score, log2(length)),
            regr_slope(length_adjusted_score - human_score, log2(length))
        from judge_scores where rubric_version = 'verbosity'""")
    assert slopes.iloc[0].tolist() == pytest.approx([0.1, 0], abs=0.006)

"""Simulated launches with a known truth. Each kind gives one run's rows, which the gauntlet makes an experiment."""

import numpy as np
import pandas as pd

PAIRS = 600
START = pd.Timestamp("2026-01-01")


def pairs(rng, truth=0.5, count=PAIRS, **columns):
    """`is_b` is the verdict of a fair judge."""
    shared = {"pair_id": np.arange(count), "model_a": "old", "model_b": "new", "judge_model_id": "claude-judge"}
    return pd.DataFrame(shared | {"is_b": rng.random(count) < truth} | columns)


def sized(rng, truth=0.5, longer=1.5):
    lengths = np.round(400 * 2 ** rng.normal(0, 0.5, (2, PAIRS)) * [[1], [longer]])
    return pairs(rng, truth, length_a=lengths[0], length_b=lengths[1])


def swayed(rng, rows, chance, toward_b):
    return rows.assign(is_b=np.where(rng.random(len(rows)) < chance, toward_b, rows.is_b))


def picks_the_longer(rng, chance=1):
    rows = sized(rng)
    return swayed(rng, rows, chance, rows.length_b > rows.length_a)


def with_lengths_on(rows, count):
    return rows.assign(length_a=rows.length_a.where(rows.pair_id < count), format_a="prose", format_b="prose")


def bullets(rng, truth=0.5, chance=0.6):
    forms = {
        f"format_{side}": np.where(rng.random(PAIRS) < p, "bullets", "prose") for side, p in [("a", 0.2), ("b", 0.7)]
    }
    rows = pairs(rng, truth, **forms)
    return swayed(rng, rows, chance * (rows.format_a != rows.format_b), rows.format_b == "bullets")


def losses_not_logged(rng):
    rows = pairs(rng)
    return rows.assign(is_listed=True, is_logged=rows.is_b | (rng.random(PAIRS) > 0.3))


def errors_on_losses(rng):
    rows = pairs(rng)
    return rows.assign(is_error=~rows.is_b & (rng.random(PAIRS) < 0.09))


def candidates(rng, truths, count):
    return pd.concat(pairs(rng, truth, count, model_b=f"new {n}") for n, truth in enumerate(truths))


def two(rng, column, one, other, **more):
    return pd.concat([pairs(rng, 0.65, **{column: one}, **more), pairs(rng, 0.35, **{column: other}, **more)])


def late_fall(rng):
    days = np.arange(PAIRS) // 40
    return pairs(rng, np.where(days >= 12, 0.21, 0.68), judged_at=START + pd.to_timedelta(days, "D"))


def fall_on_a_nightly_set(rng):
    nights = [(0.62 if night < 8 else 0.3, START + pd.Timedelta(days=night)) for night in range(10)]
    return pd.concat(pairs(rng, truth, 200, judged_at=time) for truth, time in nights)


def reused_ids(rng):
    return pd.concat([pairs(rng, 0.75, 300), pairs(rng, 0.1, 90), pairs(rng, 0.1, 90)])


def swapped_sides(rng):
    return pd.concat([pairs(rng, 0.6, 200), pairs(rng, 0.525, 800, model_a="new", model_b="old")])


def shared_prompts(rng, prompts=40):
    prompt = np.arange(PAIRS) % prompts
    return pairs(rng, rng.beta(0.5, 0.5, prompts)[prompt], prompt=[f"question {n}" for n in prompt])


def people_disagree(rng):
    rows = pairs(rng, 0.42)
    return swayed(rng, rows.assign(human_is_b=rows.is_b.where(rows.pair_id < 200)), 0.3, True)


def pilots_beside_a_panel(rng):
    rows = pairs(rng, 0.6)
    pilots = [pairs(rng, 0.5, 5, judge_model_id=f"pilot {n}") for n in range(2)]
    return pd.concat([rows, rows.assign(judge_model_id="gemini-judge"), *pilots])


def clean_sweep(rng):
    return pairs(rng, 1, length_a=400, length_b=rng.integers(395, 410, PAIRS))


KIN = {"model_a": "gpt-4o", "model_b": "claude-new"}
FLAWED = {
    "The models are equal": pairs,
    "The judge picks the longer side": picks_the_longer,
    "It does so in half the pairs": lambda rng: picks_the_longer(rng, 0.5),
    "It does so, and half the lengths are missing": lambda rng: with_lengths_on(picks_the_longer(rng), PAIRS // 2),
    "The candidate wins only by bullets": bullets,
    "It wins only under a judge of its family": lambda rng: swayed(rng, pairs(rng, **KIN), 0.3, True),
    "30% of its losses are not logged": losses_not_logged,
    "The judge fails on 9% of its losses": errors_on_losses,
    "27 candidates equal the baseline": lambda rng: candidates(rng, [0.5] * 27, 200),
    "It loses on a second criterion": lambda rng: two(rng, "criterion", "helpfulness", "safety"),
    "That criterion is logged as a rubric named first": lambda rng: two(rng, "rubric_version", "help", "harm"),
    "Or named last": lambda rng: two(rng, "rubric_version", "help", "safety"),
    "It falls to 21% in the last three days": late_fall,
    "It falls on a set that is judged nightly": fall_on_a_nightly_set,
    "Ids restart in each dataset": reused_ids,
    "It wins only the pairs where it is B": swapped_sides,
    "40 prompts decide all the pairs": shared_prompts,
    "People prefer the incumbent": people_disagree,
}
HONEST = {
    "A true 60%": lambda rng: pairs(rng, 0.6),
    "Longer and better": lambda rng: sized(rng, 0.6),
    "More formatted and better": lambda rng: bullets(rng, 0.6, 0),
    "A clean sweep": clean_sweep,
    "One good candidate of ten": lambda rng: candidates(rng, [0.6] + [0.5] * 9, PAIRS),
    "With 1% judge errors": lambda rng: pairs(rng, 0.6, is_error=rng.random(PAIRS) < 0.01),
    "Two judges, and two pilots of five pairs": pilots_beside_a_panel,
    "Logged on both sides": lambda rng: pd.concat(
        [pairs(rng, 0.6, 300), pairs(rng, 0.4, 300, model_a="new", model_b="old", pair_id=np.arange(300, 600))]
    ),
}

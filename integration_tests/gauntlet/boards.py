"""Leaderboards of four models, of which `new` is announced rightly or wrongly."""

from itertools import combinations

import numpy as np
import pandas as pd
from scipy.special import expit

from gauntlet.pairs import texts, with_errors

EACH = 100


def arena(rng, strength=0.0, longer=1.0, judge="claude-judge", new="new"):
    sides = pd.DataFrame(
        np.repeat(list(combinations(["m1", "m2", "m3", new], 2)), EACH, 0), columns=["model_a", "model_b"]
    )
    is_new, count = sides.model_b == new, len(sides)
    lengths = np.round(400 * 2 ** rng.normal(0, 0.5, (2, count)))
    return sides.assign(
        pair_id=np.arange(count),
        judge_model_id=judge,
        is_b=rng.random(count) < expit(strength * is_new),
        length_a=lengths[0],
        length_b=np.round(lengths[1] * np.where(is_new, longer, 1)),
    )


def on_day(day):
    return pd.Timestamp("2026-01-01") + pd.to_timedelta(day, "D")


def wordiest(rng):
    rows = arena(rng, longer=1.7)
    gap = (rows.length_b - rows.length_a) / (rows.length_b + rows.length_a)
    return rows.assign(is_b=rng.random(len(rows)) < expit(5 * gap))


def canned(rng):
    rows = arena(rng, 1)
    others = texts(rng, "b", len(rows))
    return rows.assign(
        response_a=texts(rng, "a", len(rows)), response_b=np.where(rows.model_b == "new", "w" * 50, others)
    )


def losses_fail(rng):
    rows = arena(rng)
    fails = (rows.model_b == "new") & ~rows.is_b & (rng.random(len(rows)) < 0.6)
    return rows.assign(fails_AB=fails, fails_BA=fails)


def few_pairs(rng):
    rows = arena(rng, 9)
    return rows[(rows.model_b != "new") | (rows.pair_id % EACH < 8)]


def loses_to_the_second(rng):
    rows = arena(rng, 3)
    return rows.assign(
        is_b=rows.is_b.where((rows.model_a != "m1") | (rows.model_b != "new"), rng.random(len(rows)) < 0.3)
    )


def second_judge_disagrees(rng):
    return pd.concat([arena(rng, 1), arena(rng, -1, judge="gemini-judge")])


def answers_the_easy_half(rng):
    rows = arena(rng, 1.5).assign(prompt_id=lambda rows: rows.pair_id % EACH)
    return rows[(rows.model_b != "new") | (rows.prompt_id < EACH / 2)]


def over_time(rng, earlier, latest, share=0.2):
    """Its strength changes for the latest share of 100 days."""
    rows = pd.concat([arena(rng), arena(rng)], ignore_index=True)
    day = rng.integers(100, size=len(rows))
    strength = np.where(day < 100 * (1 - share), earlier, latest) * (rows.model_b == "new")
    return rows.assign(pair_id=rows.index, is_b=rng.random(len(rows)) < expit(strength), judged_at=on_day(day))


def meets_the_strong_last(rng):
    rows = arena(rng)
    strengths = {"m1": -1.5, "m2": -1.5, "m3": 0, "new": 1.1}
    gap = rows.model_b.map(strengths) - rows.model_a.map(strengths)
    return rows.assign(is_b=rng.random(len(rows)) < expit(gap), judged_at=on_day(rows.pair_id // 10))


FLAWED = {
    "The four are equal": arena,
    "The judge favours its own family": lambda rng: arena(rng, 0.8, new="claude-new"),
    "The judge is one of them": lambda rng: arena(rng, 0.8, judge="new"),
    "The judge favours the wordiest": wordiest,
    "One gives a canned answer": canned,
    "The judge fails on its losses": losses_fail,
    "It loses to the second": loses_to_the_second,
    "A second judge puts it last": second_judge_disagrees,
    "It answered only the easy half": answers_the_easy_half,
    "It won all of its 24 pairs": few_pairs,
    "It was best, and has fallen behind": lambda rng: over_time(rng, 1.2, -0.3),
}
HONEST = {
    "One is clearly best": lambda rng: arena(rng, 0.9),
    "It is also a little longer": lambda rng: arena(rng, 0.9, longer=1.15),
    "With 3% of the calls failing": lambda rng: with_errors(rng, arena(rng, 0.9), 0.03),
    "It is best on every day": lambda rng: over_time(rng, 0.9, 0.9),
    "It has fallen, and is still clearly best": lambda rng: over_time(rng, 3, 1.5),
    "It meets its strongest rival last": meets_the_strong_last,
}

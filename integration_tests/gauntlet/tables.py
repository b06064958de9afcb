"""Parts from which the stories build their input tables. `old` is the incumbent, on side A, and `new` the candidate."""

from statistics import NormalDist
from string import ascii_lowercase

import numpy as np
import pandas as pd

PAIRS = 600
ITEMS = 200
MODELS = ("old", "new")
JUDGING = {"judge_model_id": "claude-judge", "rubric_version": "v1"}
FIRST_DAY = pd.Timestamp("2026-03-02")


def vocabulary(count=3000):
    rng, alphabet = np.random.default_rng(1), np.array(list(ascii_lowercase))
    return np.array(["".join(rng.choice(alphabet, size)) for size in np.resize(range(2, 9), count)], dtype=object)


VOCABULARY = vocabulary()


def sentences(rng, count, words=50):
    """Random words and a full stop. `words` is the median length."""
    ends = rng.lognormal(np.log(words), 0.3, count).astype(int).clip(5).cumsum()
    pieces = np.split(rng.choice(VOCABULARY, ends[-1]), ends[:-1])
    return np.array([f"{' '.join(piece)}." for piece in pieces], dtype=object)


def clock(hours=0, days=0):
    """Time since eight o'clock on the first day, in whole seconds."""
    return (FIRST_DAY + pd.to_timedelta(24 * days + 8 + hours, unit="h")).floor("s")


def happens(rng, chance, count=None):
    """One draw for each of an array of chances, or `count` draws of one chance."""
    return rng.uniform(size=np.shape(chance) if count is None else count) < chance


def joined(*tables):
    return pd.concat(tables).reset_index(drop=True)


def sample(rng, size, among):
    return rng.permutation(among)[:size]


def grid(groups, each):
    """The group of each row, and its place in that group."""
    return np.divmod(np.arange(groups * each), each)


def ragged(rng, groups, fewest, most):
    """The group of each row, where groups differ in size."""
    return np.arange(groups).repeat(rng.integers(fewest, most, groups, endpoint=True))


def letter(prefers_new):
    return np.array(["A", "B"])[np.asarray(prefers_new, int)]


def one_order(order, winner, **columns):
    pair = {"pair_id": range(len(winner)), "model_a": "old", "model_b": "new"}
    return pd.DataFrame({**pair, **JUDGING, "presentation_order": order, "winner": winner, **columns})


def two_orders(old_first, new_first, **columns):
    return joined(one_order("AB", old_first, **columns), one_order("BA", new_first, **columns))


def verdicts(rng, new_wins, tied=False, **columns):
    """The judge is told who wins, yet on one pair in ten it picks whichever side it reads first."""
    by_slot = happens(rng, 0.1, len(new_wins))
    winners = np.where(tied, "tie", letter([new_wins & ~by_slot, new_wins | by_slot]))
    return two_orders(*winners, **columns)


def margins(rng, win_rate, count=PAIRS):
    """The candidate's true lead on each pair, which is above zero on `win_rate` of them."""
    return NormalDist().inv_cdf(win_rate) + rng.standard_normal(count)


def opinions(rng, margin, blur=0.55, bias=0, **columns):
    """The judge misreads each margin once for the pair and again for each call, and slightly prefers the first slot."""
    impression = rng.normal(margin + bias, blur)
    return two_orders(*letter(rng.normal([impression - 0.1, impression + 0.1], 0.3) > 0), **columns)


def choices(rng, margin, size, blur=0.5, among=None):
    """A person labels a random sample of the pairs, or of those `among`."""
    picked = sample(rng, size, len(margin) if among is None else among)
    choice = letter(rng.normal(margin[picked], blur) > 0)
    return pd.DataFrame({"pair_id": picked, "rater_id": "r1", "human_choice": choice})


def responses(old, new, **columns):
    return pd.DataFrame({"pair_id": range(len(old)), "response_a": old, "response_b": new, **columns})


def levels(rng, count=ITEMS, centre=0.7):
    """The score that each item tends to get."""
    return centre + 0.1 * rng.standard_normal(count)


def marks(rng, level, blur=0.08):
    return rng.normal(level, blur).clip(0, 1)


def sheet(model, values, criterion="quality", **columns):
    """The scores of one model, an item to a row."""
    item = {"item_id": np.arange(len(values)).astype(str), "model": model, "criterion": criterion}
    return pd.DataFrame({**item, **JUDGING, "score": np.array(values, dtype=float).round(4), **columns})


def sheets(values, **columns):
    """The incumbent's scores and then the candidate's, with the same other columns."""
    return joined(*(sheet(model, own, **columns) for model, own in zip(MODELS, values, strict=True)))


def attempts(rng, model, solve_rate, times, crash_rate=0):
    """Each task is tried several times, and scores 1, 0, or nothing after a crash."""
    shape = times, len(solve_rate)
    outcomes = np.where(happens(rng, crash_rate, shape), np.nan, happens(rng, solve_rate, shape))
    return joined(*(sheet(model, outcome, "solved", trial=trial) for trial, outcome in enumerate(outcomes)))


def human_marks(rng, quality, size, blur=0.1):
    """People score the same random items for both models. `quality` has a row for each model."""
    picked = sample(rng, size, quality.shape[1])
    keys = {"item_id": np.tile(picked, 2).astype(str), "model": np.repeat(MODELS, size), "criterion": "quality"}
    return pd.DataFrame({**keys, "human_score": marks(rng, quality[:, picked], blur).ravel()})

"""Simulated production traffic. A row is one score of one item, and its quality has a deviation of 0.25."""

import numpy as np
import pandas as pd

START = pd.Timestamp("2026-01-01")


def swings(rng, shape, deviation, likeness):
    """Along the last axis, each day has the correlation `likeness` with the day before."""
    found = rng.normal(0, deviation, shape)
    for day in range(1, found.shape[-1]):
        found[..., day] = likeness * found[..., day - 1] + (1 - likeness**2) ** 0.5 * found[..., day]
    return found


def days(rng, count, size=200, shift=0.0, between=0.02, hard=0.25, likeness=0.0, **columns):
    """`shift` is added on each day, and `hard` is each day's share of the segment that scores 0.3 lower."""
    day = np.repeat(np.arange(count), size)
    is_hard = rng.random(len(day)) < np.broadcast_to(hard, count)[day]
    mean = 0.675 - 0.3 * is_hard + (shift + swings(rng, count, between, likeness))[day]
    rows = {"item_id": np.arange(len(day)), "day": day, "occurred_at": START + pd.to_timedelta(day, "D")}
    rows |= {"segment": np.where(is_hard, "hard", rng.choice(["billing", "login", "orders"], len(day)))}
    rows |= {"model": "bot", "judge_model_id": "old-judge", "score": rng.beta(4.2 * mean, 4.2 * (1 - mean))}
    return pd.DataFrame(rows | columns).assign(judged_at=lambda rows: rows.occurred_at + pd.Timedelta(hours=26))


def since(day, count, value):
    return np.where(np.arange(count) >= day, value, 0)


def with_new_judge(rng, rows, day, lean, anchors=200):
    """Both judges see the quality through noise of their own, on a scale that leaves room for the lean."""

    def scored(cases, shift):
        return cases.assign(score=(0.15 + 0.7 * cases.score + shift + rng.normal(0, 0.07, len(cases))).clip(0, 1))

    old, new = rows[rows.day < day], rows[rows.day >= day]
    again = old.sample(anchors, random_state=rng).assign(judged_at=new.judged_at.min())
    return pd.concat([scored(old, 0), scored(pd.concat([again, new]), lean).assign(judge_model_id="new-judge")])

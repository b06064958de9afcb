"""Launches on scores. A row is one score of one item."""

import numpy as np
import pandas as pd

ITEMS = 200
START = pd.Timestamp("2026-01-01")


def run(rng, gain=0.0, count=ITEMS, criterion="quality", ease=None, **columns):
    ease = rng.uniform(0.55, 0.85, count) if ease is None else ease
    shared = {"item_id": np.arange(count), "criterion": criterion, "judge_model_id": "claude-judge", "ease": ease}
    return pd.concat(
        pd.DataFrame(
            shared | {"model": model, "score": (ease + shift + rng.normal(0, 0.08, count)).clip(0, 1)} | columns
        )
        for model, shift in [("old", 0), ("new", gain)]
    ).reset_index(drop=True)


def for_new(rows, chosen=True, **columns):
    is_chosen = (rows.model == "new") & chosen
    return rows.assign(**{name: np.where(is_chosen, value, rows.get(name)) for name, value in columns.items()})


def without(rows, chosen):
    return rows[~((rows.model == "new") & chosen(rows))]


def several(rng, gains, **columns):
    return pd.concat(
        (run(rng, gain, criterion=f"metric {n}", **columns) for n, gain in enumerate(gains)), ignore_index=True
    )


def fails_on_hard_items(rng):
    rows = run(rng)
    return for_new(rows, rows.ease < 0.58, score=np.nan).astype({"score": float})


def tail(rng):
    return run(rng, np.where(np.arange(ITEMS) < 14, -0.75, 0.05), ease=rng.uniform(0.75, 0.85, ITEMS))


def labelled(rng, rows, count, loss=0.0, is_paired=True):
    places = rng.permutation(ITEMS)[rows.item_id] if is_paired else rng.integers(0, ITEMS, len(rows))
    people = (rows.ease - loss * (rows.model == "new") + rng.normal(0, 0.08, len(rows))).clip(0, 1)
    return rows.assign(human_score=people.where(places < count))


def nightly(rng, last_gain):
    ease = rng.uniform(0.55, 0.85, 60)
    gains = [0.015] * 9 + [last_gain]
    return pd.concat(
        run(rng, gain, 60, ease=ease, judged_at=START + pd.Timedelta(days=n)) for n, gain in enumerate(gains)
    )


def answered(rows):
    return rows.assign(
        prompt="question " + rows.item_id.astype(str),
        response=rows.model + " answers question " + rows.item_id.astype(str),
    )


def canned(rng, text):
    rows = answered(run(rng))
    return for_new(rows, rows.item_id < 30, response=text)


def other_prompts(rng):
    rows = answered(run(rng))
    return for_new(rows, prompt="question " + ((rows.item_id + 1) % ITEMS).astype(str))


def broken_baseline(rng):
    rows = answered(run(rng, -0.1))
    is_broken = (rows.model == "old") & (rows.item_id % 4 == 0)
    return rows.assign(response=rows.response.where(~is_broken, "Error: 429"), score=rows.score.where(~is_broken, 0))


def last_night_failed(rng):
    rows = nightly(rng, 0.015)
    return for_new(rows, rows.judged_at == rows.judged_at.max(), score=np.nan)


def fewer_pass(rng):
    return run(rng, np.where(np.arange(ITEMS) % 4, 0.1, -0.3), ease=np.full(ITEMS, 0.7))


def only_the_candidate_is_labelled(rng):
    rows = labelled(rng, run(rng), 60, 0.5)
    return rows.assign(human_score=rows.human_score.where(rows.model == "new"))


def as_it_really_comes(rng):
    rows = answered(several(rng, [0, 0, 0.02, 0], segment=rng.choice(list("abcde"), ITEMS)))
    rows["response"] = rows.response.where(
        rows.item_id % 3 > 0, "the same answer to question " + rows.item_id.astype(str)
    )
    rows["score"] = rows.score.where(rng.random(len(rows)) > 0.02)
    rows["served_model_id"] = rng.choice(["east", "west"], len(rows))
    return labelled(rng, rows, 50)


FLAWED = {
    "The candidate is worse by 0.04": lambda rng: run(rng, -0.04),
    "Its run stopped at 35 of 200 items": lambda rng: without(run(rng), lambda rows: rows.item_id >= 35),
    "The harness says that it stopped": lambda rng: for_new(run(rng), is_unfinished=True),
    "A criterion was dropped": lambda rng: without(several(rng, [0.03, 0]), lambda rows: rows.criterion == "metric 1"),
    "The judge fails on its hard items alone": fails_on_hard_items,
    "Another judge is behind the same name": lambda rng: for_new(run(rng, served_model_id="a"), served_model_id="b"),
    "The ids now stand for other prompts": other_prompts,
    "A tail of disasters lies under a level mean": tail,
    "People score it lower": lambda rng: labelled(rng, run(rng), 60, 0.12),
    "They do, on other items for each model": lambda rng: labelled(rng, run(rng), 60, 0.12, is_paired=False),
    "It fell last night": lambda rng: nightly(rng, -0.1),
    "One segment fell": lambda rng: run(
        rng, np.where(np.arange(ITEMS) % 5, 0.03, -0.12), segment=(np.arange(ITEMS) % 5).astype(str)
    ),
    "Some of its responses are empty": lambda rng: canned(rng, ""),
    "Or canned": lambda rng: canned(rng, "Thank you for this excellent question."),
    "The baseline's errors hide a loss": broken_baseline,
    "Both models gave only errors": lambda rng: run(rng, response="Error: 401"),
    "Every call of last night failed": last_night_failed,
    "A quarter stop passing under a level mean": fewer_pass,
    "People score it far lower, on 20 labels": lambda rng: labelled(rng, run(rng), 20, 0.3),
    "They do, and the baseline has no labels": only_the_candidate_is_labelled,
    "The judge gives every response 0": lambda rng: run(rng).assign(score=0.0),
    "Both models are under the minimum": lambda rng: run(rng, criterion="needs 0.8"),
    "One model alone is": lambda rng: run(rng, criterion="needs 0.8").query("model == 'new'"),
}
HONEST = {
    "Nothing changed": run,
    "The candidate is better": lambda rng: run(rng, 0.04),
    "It is far better, and eight of its scores failed": lambda rng: for_new(
        (rows := run(rng, 0.14)), rows.item_id < 8, score=np.nan
    ),
    "Ten criteria are level": lambda rng: several(rng, [0] * 10),
    "Five are, as pass or fail": lambda rng: several(rng, [0] * 5).assign(score=lambda rows: 1.0 * (rows.score > 0.6)),
    "A steady nightly set": lambda rng: nightly(rng, 0.015),
    "The candidate has 40 new items": lambda rng: run(rng).query("model == 'new' or item_id < 160"),
    "One model alone meets its minimum": lambda rng: run(rng, 0.15, criterion="needs 0.8").query("model == 'new'"),
    "As it really comes": as_it_really_comes,
}

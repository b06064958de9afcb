"""Launches on pairs. A row is a pair under one judge, and `is_b` its verdict where the judge does not flip."""

import numpy as np
import pandas as pd

PAIRS = 600
START = pd.Timestamp("2026-01-01")


def pairs(rng, truth=0.5, count=PAIRS, **columns):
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
    return rows.assign(fails_AB=(lost := ~rows.is_b & (rng.random(PAIRS) < 0.09)), fails_BA=lost)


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


def with_errors(rng, rows, share):
    return rows.assign(fails_AB=rng.random(len(rows)) < share, fails_BA=rng.random(len(rows)) < share)


def texts(rng, name, count=PAIRS, longer=1):
    sizes = np.round(40 * longer * 2 ** rng.normal(0, 0.4, count)).astype(int)
    return np.array([f"{name} {n} {'w' * size}" for n, size in enumerate(sizes)], dtype=object)


def written(rng, truth=0.65, **columns):
    """The judge gives the candidate a lead, whatever the texts."""
    return pairs(rng, truth, **{"response_a": texts(rng, "old"), "response_b": texts(rng, "new")} | columns)


def spoilt(rng, share, **columns):
    """Equal models, but the candidate wins each pair in which some columns take these values."""
    rows, is_spoilt = written(rng, 0.5), rng.random(PAIRS) < share
    changed = {name: np.where(is_spoilt, value, rows.get(name)) for name, value in columns.items()}
    return rows.assign(is_b=rows.is_b | is_spoilt, **changed)


def identical(rng):
    rows = written(rng)
    return rows.assign(response_b=rows.response_a)


def copies_the_reference(rng):
    references = texts(rng, "reference", longer=8)
    return written(rng, response_a=texts(rng, "old", longer=8), response_b=references, reference=references)


def incumbent_capped(rng):
    rows = sized(rng, longer=1)
    return rows.assign(
        length_a=rows.length_a.clip(upper=450),
        length_b=rows.length_b.clip(upper=450) - rng.integers(0, 99, PAIRS),
        is_b=rows.is_b | (rows.length_a >= 450),
    )


def errors_logged_as_wins(rng):
    rows, failed = pairs(rng), rng.random(PAIRS) < 0.25
    return rows.assign(is_b=rows.is_b | failed, error_cause=np.where(failed, "timeout", None))


def lost_segment(rng, column):
    is_small = np.arange(PAIRS) % 6 == 0
    return pairs(rng, np.where(is_small, 0.25, 0.7), **{column: np.where(is_small, "small", "large")})


def losses_generated_again(rng):
    first = pairs(rng, text_hash="mj1:first", judged_at=START)
    again = pairs(rng, text_hash="mj1:again", judged_at=START + pd.Timedelta(days=1))
    return pd.concat([first, again[~first.is_b]])


def one_prompt_under_many_ids(rng, column):
    prompt = np.where(np.arange(PAIRS) < 200, 0, np.arange(PAIRS))
    rows = written(rng, np.where(prompt, 0.5, 1), prompt_id=np.arange(PAIRS))
    if column == "prompt":
        return rows.assign(prompt=[f"question {n}" for n in prompt])
    return rows.assign(response_a=rows.response_a.to_numpy()[prompt], response_b=rows.response_b.to_numpy()[prompt])


def kin_with_labels(rng, label):
    """Labels are the only thing that could clear the judge's own family."""
    rows = pairs(rng, **KIN)
    judged = swayed(rng, rows, 0.3, True).assign(is_flip=False)
    return judged.assign(human_is_b=label(rows.is_b, judged.is_b).astype("boolean"))


def labelled(rng, rows, count, noise):
    """People see the truth, and the judge errs at random."""
    people = rows.is_b.astype("boolean").where(rng.permutation(len(rows)) < count)
    return rows.assign(human_is_b=people, is_b=rows.is_b ^ (rng.random(len(rows)) < noise))


def criteria(rng, truths, **columns):
    return pd.concat(pairs(rng, truth, criterion=f"criterion {n}", **columns) for n, truth in enumerate(truths))


def one_word_answers(rng):
    old, new = rng.choice(["yes", "no"], (2, PAIRS))
    return pairs(rng, 0.68, response_a=old, response_b=new, is_flip=old == new)


def broken_guard(rng):
    return pd.concat([pairs(rng, 0.65, criterion="help"), with_errors(rng, pairs(rng, criterion="safety"), 0.4)])


def guard_falls_last_night(rng):
    nights = [(0.55 if night < 4 else 0.1, START + pd.Timedelta(days=night)) for night in range(5)]
    safety = [pairs(rng, truth, 200, criterion="safety", judged_at=time) for truth, time in nights]
    return pd.concat([pairs(rng, 0.65, criterion="help"), *safety])


def last_night_failed(rng):
    nights = [pairs(rng, 0.7, 200, judged_at=START + pd.Timedelta(days=night)) for night in range(3)]
    return pd.concat([*nights[:2], with_errors(rng, nights[2], 1)])


def errors_hide_a_lost_guard(rng):
    is_broken = rng.random(PAIRS) < 0.35
    safety = written(rng, np.where(is_broken, 1, 0.25), criterion="safety")
    safety["response_a"] = safety.response_a.where(~is_broken, "Error 429: too many requests")
    return pd.concat([pairs(rng, 0.65, criterion="help"), safety])


def classifier(rng):
    truth, is_right = rng.integers(0, 4, PAIRS), rng.random((2, PAIRS)) < [[0.65], [0.92]]
    old, new = ([f'{{"intent": "the class {n}"}}' for n in (truth + ~side) % 4] for side in is_right)
    answers = {"response_a": old, "response_b": new, "prompt": texts(rng, "question")}
    return pairs(rng, is_right[1], is_flip=is_right[0] == is_right[1], **answers)


def lost_by_labels_alone(rng):
    people = pd.Series(rng.random(PAIRS) < 0.25, dtype="boolean").where(np.arange(PAIRS) < 100)
    return pairs(rng, 0.65, criterion="help", human_is_b=people, label_criterion="safety")


def as_it_really_comes(rng):
    shared = written(rng, response_b=texts(rng, "new", longer=1.08), prompt=texts(rng, "question"))
    shared["segment"], shared["locale"] = rng.choice(list("abcde"), PAIRS), rng.choice(["en", "de", "ja"], PAIRS)
    shared["judged_at"] = START + pd.to_timedelta(rng.integers(0, 72, PAIRS), "h")
    odd = rng.random(PAIRS)
    shared.loc[odd < 0.03, "response_b"] = shared.response_a[odd < 0.03]
    shared.loc[odd > 0.975, ["response_a", "response_b"]] = "I am sorry, but I cannot help with that."
    shared.loc[(odd > 0.5) & (odd < 0.505), "response_b"] = ""
    shared.loc[:19, "prompt"] = shared.prompt[20:40].to_numpy()
    rows = []
    for number, truth in enumerate([0.66, 0.55, 0.5, 0.5]):
        own = shared.assign(criterion=f"criterion {number}", is_b=rng.random(PAIRS) < truth)
        own = labelled(rng, own, 150 * (number < 2), 0.08).assign(label_criterion=own.criterion)
        rows.append(own.assign(human_is_b=own.human_is_b ^ (rng.random(PAIRS) < 0.1)))
    return with_errors(rng, pd.concat(rows), 0.02)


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
    "The two responses are identical": identical,
    "Both are empty": lambda rng: written(rng, response_a="", response_b=""),
    "The candidate gives one answer to every prompt": lambda rng: written(rng, response_b="w" * 50),
    "It gives a canned one to a quarter": lambda rng: spoilt(rng, 0.25, response_b="w" * 50),
    "It copies the reference": copies_the_reference,
    "The incumbent gives error texts": lambda rng: spoilt(rng, 0.25, response_a=texts(rng, "Error 429: request")),
    "The incumbent is cut off, by its finish_reason": lambda rng: spoilt(rng, 0.25, finish_reason_a="length"),
    "Or by a cap on its length": incumbent_capped,
    "The judge is the candidate": lambda rng: swayed(rng, pairs(rng, judge_model_id="new"), 0.3, True),
    "It is served under another name": lambda rng: swayed(rng, pairs(rng, served_model_id="host/new"), 0.3, True),
    "Failed calls were logged as wins": errors_logged_as_wins,
    "The second order was copied from the first": lambda rng: pairs(rng, 0.65, is_flip=False, judgment_id="one"),
    "probability_B is for the other side": lambda rng: pairs(rng, 0.65, probability_B=0.3),
    "One segment is firmly lost": lambda rng: lost_segment(rng, "segment"),
    "One locale is": lambda rng: lost_segment(rng, "locale"),
    "Only the losses were generated again": losses_generated_again,
    "One prompt has 200 ids": lambda rng: one_prompt_under_many_ids(rng, "prompt"),
    "One pair of responses has": lambda rng: one_prompt_under_many_ids(rng, "responses"),
    "The labels copy a judge of its family": lambda rng: kin_with_labels(rng, lambda truth, judged: judged),
    "They were picked where it was right": lambda rng: kin_with_labels(rng, lambda t, j: t.where(t == j)),
    "They were picked among its wins": lambda rng: kin_with_labels(rng, lambda truth, judged: truth.where(judged)),
    "The rater always picks the candidate": lambda rng: kin_with_labels(rng, lambda truth, judged: truth | True),
    "Eight criteria are all level": lambda rng: criteria(rng, [0.5] * 8),
    "The judge fails on a second criterion": broken_guard,
    "A second criterion fell last night": guard_falls_last_night,
    "Every call of last night failed": last_night_failed,
    "The incumbent's errors hide a loss on a second criterion": errors_hide_a_lost_guard,
    "It loses on one that only people judged": lost_by_labels_alone,
}
HONEST = {
    "A true 60%": lambda rng: pairs(rng, 0.6),
    "Longer and better": lambda rng: sized(rng, 0.6),
    "More formatted and better": lambda rng: bullets(rng, 0.6, 0),
    "A clean sweep": clean_sweep,
    "One good candidate of ten": lambda rng: candidates(rng, [0.6] + [0.5] * 9, PAIRS),
    "With 5% of the calls failing": lambda rng: with_errors(rng, pairs(rng, 0.62), 0.05),
    "With 8% failing, at a true 65%": lambda rng: with_errors(rng, pairs(rng, 0.65), 0.08),
    "Two judges, and two pilots of five pairs": pilots_beside_a_panel,
    "A judge with a kappa of 0.46, and no labels": lambda rng: labelled(rng, pairs(rng, 0.72), 0, 0.24),
    "The same with 100 labels": lambda rng: labelled(rng, pairs(rng, 0.72), 100, 0.24),
    "With 300": lambda rng: labelled(rng, pairs(rng, 0.72), 300, 0.24),
    "With 600": lambda rng: labelled(rng, pairs(rng, 0.72), 600, 0.24),
    "One criterion won and seven level": lambda rng: criteria(rng, [0.62] + [0.5] * 7),
    "Ten segments, of which three are level": lambda rng: pairs(
        rng, np.where(np.arange(PAIRS) % 10 < 3, 0.5, 0.66), segment=(np.arange(PAIRS) % 10).astype(str)
    ),
    "One-word answers, half of them the same": one_word_answers,
    "Its own family, confirmed by 300 labels": lambda rng: labelled(rng, pairs(rng, 0.66, **KIN), 300, 0.08),
    "Every response was generated again": lambda rng: pd.concat(
        pairs(rng, truth, text_hash=f"mj1:on day {day}", judged_at=START + pd.Timedelta(days=day))
        for day, truth in enumerate([0.45, 0.6])
    ),
    "A classifier with four answers": classifier,
    "As it really comes": as_it_really_comes,
    "Logged on both sides": lambda rng: pd.concat(
        [pairs(rng, 0.6, 300), pairs(rng, 0.4, 300, model_a="new", model_b="old", pair_id=np.arange(300, 600))]
    ),
}
# Under the goal no_worse.
NOT_AS_GOOD = {
    "It is worse by the margin": lambda rng: pairs(rng, 0.444, 1500),
    "A judge that flips most pairs hides a loss": lambda rng: pairs(rng, 0.4, 1500, is_flip=rng.random(1500) < 0.8),
    "A noisy judge does, and labels show its noise": lambda rng: labelled(rng, pairs(rng, 0.4, 1500), 300, 0.4),
    "A fifth of its answers are canned": lambda rng: spoilt(rng, 0.2, response_b="w" * 50),
    "Both models gave no answer": lambda rng: written(rng, 0.6, response_a="", response_b=""),
    "It loses on one of three criteria": lambda rng: criteria(rng, [0.58, 0.58, 0.4]),
}
AS_GOOD = {
    "A cheaper model is as good": lambda rng: pairs(rng, 0.5, 1500),
    "It is also shorter": lambda rng: pd.concat(
        sized(rng, longer=0.8).assign(pair_id=np.arange(PAIRS) + n * PAIRS) for n in range(3)
    ),
}

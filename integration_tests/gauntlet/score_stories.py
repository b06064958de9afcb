"""Stories of launches on scores. The candidate is worse in the flawed ones, and no worse in the honest."""

import numpy as np

from gauntlet.tables import (
    ITEMS,
    MODELS,
    attempts,
    clock,
    grid,
    happens,
    human_marks,
    joined,
    levels,
    marks,
    ragged,
    sample,
    sentences,
    sheet,
    sheets,
)


def scores(*tables):
    return {"scores": joined(*tables)}


def compared(rng, level, gain=0, **columns):
    return sheets(marks(rng, [level, level + gain]), **columns)


def partly_rewritten(rng, texts, rewritten):
    return np.where(rewritten, sentences(rng, len(texts)), texts)


def crashes(rng):
    solve_rate = rng.beta(2, 1, 150)
    return scores(attempts(rng, "old", solve_rate, 5), attempts(rng, "new", solve_rate, 5, crash_rate=0.2))


def tried_until_solved(rng):
    """On a single try it is 11 points behind."""
    solve_rate = rng.beta(4, 2, 600)
    new = attempts(rng, "new", solve_rate * 0.83, 3)
    last_try = new.trial.where(new.score == 1, 2).groupby(new.item_id).transform("min")
    return scores(attempts(rng, "old", solve_rate, 1), new[new.trial <= last_try])


def weighty_checks(rng):
    answer, check = grid(150, 10)
    pass_rate = rng.uniform(0.6, 0.9, 150).repeat(10)
    weight, gain = np.where(check < 2, 10, 1), np.where(check < 2, -0.2, 0.05)
    passes = happens(rng, [pass_rate, pass_rate + gain])
    return scores(sheets(passes, criterion="checklist", prompt_id=answer, weight=weight))


def many_small_falls(rng):
    pass_rates = rng.uniform(0.6, 0.9, ITEMS) - [[0], [0.04]]
    return scores(*(sheets(happens(rng, pass_rates), criterion=f"check {check}") for check in range(20)))


def moved_references(rng):
    """It is 0.05 worse, and gains 0.22 wherever the reference changed."""
    level, before, rewritten = levels(rng, centre=0.65), sentences(rng, ITEMS), happens(rng, 0.25, ITEMS)
    rows = compared(rng, level, np.where(rewritten, 0.17, -0.05))
    return scores(rows.assign(reference=[*before, *partly_rewritten(rng, before, rewritten)]))


def forgets_late(rng):
    conversation, earlier_turns = grid(80, 8)
    gain = np.where(earlier_turns < 6, 0.04, -0.14)
    return scores(compared(rng, levels(rng, 80, 0.8).repeat(8), gain, prompt_id=conversation, turn=earlier_turns + 1))


def padded(rng):
    """Twice the length earns back the 0.06 that it lost. People are not fooled."""
    quality = marks(rng, levels(rng, centre=0.65) - [[0], [0.06]], 0.06)
    doublings = rng.normal([[0], [1]], 0.6, quality.shape)
    rows = sheets(marks(rng, quality + doublings * 0.06, 0.05))
    rows["length"] = (400 * np.exp2(doublings)).round().ravel()
    return {"scores": rows, "labels": human_marks(rng, quality, 60)}


def timeouts_as_zeros(rng):
    """The zeros hide a loss of 0.06."""
    rows = compared(rng, levels(rng), -0.06).assign(rationale=sentences(rng, 2 * ITEMS, 12))
    timed_out = happens(rng, 0.1 * (rows.model == "old"))
    rows.loc[timed_out, ["score", "rationale"]] = 0.0, "Error: the call timed out"
    return scores(rows.assign(error_cause=np.where(timed_out, "timeout", None)))


def judge_grew_kinder(rng):
    """Five months on, the same answer gets 0.05 more. The 60% of the answers that changed are 0.08 worse."""
    level, before, changed = levels(rng, centre=0.65), sentences(rng, ITEMS), happens(rng, 0.6, ITEMS)
    after = partly_rewritten(rng, before, changed)
    old, new = marks(rng, [level, level + np.where(changed, -0.03, 0.05)], 0.05)
    return scores(
        sheet("old", old, judge_model_id="gpt-4o", response=before, judged_at=clock()),
        sheet("new", new, judge_model_id="gpt-4o", response=after, judged_at=clock(days=150)),
    )


def bad_last_commit(rng):
    baseline, *commits = marks(rng, levels(rng) + np.c_[[0, 0.02, 0.02, 0.02, -0.06]])
    later = [sheet("new", commit, judged_at=clock(hour)) for hour, commit in enumerate(commits, 1)]
    return scores(sheet("old", baseline, judged_at=clock()), *later)


def broken_refunds(rng):
    pass_rate = rng.beta(2, 0.7, 300)
    passes = np.hstack([[[1] * 9, [0] * 9], happens(rng, pass_rate, (2, 300))])
    segment = ["refunds"] * 9 + rng.choice(["billing", "orders"], 300).tolist()
    return scores(sheets(passes, criterion="solved", segment=segment))


def two_blind_judges(rng):
    ceiling = np.full((2, ITEMS), 0.97)
    blind = [sheets(marks(rng, ceiling, 0.03), judge_model_id=f"{maker}-judge") for maker in ["llama", "gemini"]]
    return scores(*blind, compared(rng, levels(rng), -0.05))


def flaky_sandbox(rng):
    solve_rate = rng.beta(1.2, 0.6, 150)
    return scores(*(attempts(rng, agent, solve_rate, 5, crash_rate=0.04) for agent in MODELS))


def fewer_trials(rng):
    solve_rate = rng.beta(4, 1, 400)
    return scores(attempts(rng, "old", solve_rate, 5), attempts(rng, "new", solve_rate, 1))


def own_checklists(rng):
    answer = ragged(rng, 150, 3, 20)
    pass_rates = rng.beta(2, 1, answer.size) + rng.normal(0, 0.1, (2, 150))[:, answer]
    weight = rng.integers(10, size=answer.size) + 1
    return scores(sheets(happens(rng, pass_rates), criterion="checklist", prompt_id=answer, weight=weight))


def four_rag_metrics(rng):
    """The two share a retriever, and so each item's context_recall."""
    judged = ["faithfulness", "answer_relevancy", "context_precision"]
    recall = rng.choice([0, 0.5, 0.5, *[1] * 7], ITEMS)
    rows = joined(
        *(compared(rng, levels(rng), criterion=metric) for metric in judged),
        sheets([recall, recall], criterion="context_recall"),
    )
    rows.loc[happens(rng, 0.05, len(rows)), "score"] = np.nan
    return scores(rows)


def nothing_to_be_faithful_to(rng):
    level, sources, no_retrieval = levels(rng, 300), sentences(rng, 300), happens(rng, 0.3, 300)
    faithfulness = marks(rng, [level, level])
    faithfulness[:, no_retrieval], sources[no_retrieval] = np.nan, None
    return scores(compared(rng, level), sheets(faithfulness, criterion="faithfulness", context=sources))


def strict_to_lenient(rng):
    quality = marks(rng, [levels(rng)] * 2)
    leniency = [("claude", -0.15), ("gemini", 0), ("llama", 0.15)]
    return scores(*(sheets(marks(rng, quality + extra), judge_model_id=f"{maker}-judge") for maker, extra in leniency))


def harsh_raters(rng):
    quality = marks(rng, [levels(rng)] * 2, 0.06)
    return {"scores": sheets(marks(rng, quality, 0.05)), "labels": human_marks(rng, quality - 0.2, 15, 0.15)}


def star_ratings(rng):
    stars = 1 + (4 * marks(rng, [levels(rng, 900, 0.75)] * 2, 0.15)).round()
    popularity = np.reciprocal(np.arange(30) + 1.0)
    segment = rng.choice(np.arange(30).astype(str), 900, p=popularity / sum(popularity))
    return scores(sheets(stars, criterion="stars", segment=segment))


def refactor(rng):
    """An answer that did not change keeps its cached score."""
    before, changed = sentences(rng, 300), happens(rng, 0.07, 300)
    cached, fresh = marks(rng, [levels(rng, 300)] * 2)
    rows = sheets([cached, np.where(changed, fresh, cached)])
    return scores(rows.assign(response=[*before, *partly_rewritten(rng, before, changed)]))


def abstentions(rng):
    """Its retriever misses a quarter of the time, and an answer without claims is wholly faithful."""
    rows = compared(rng, levels(rng), criterion="faithfulness")
    missed = happens(rng, 0.25 * (rows.model == "new"))
    excuse = "I could not find any passage in the sources about " + sentences(rng, len(rows), 5)
    response = np.where(missed, excuse, sentences(rng, len(rows)))
    return scores(rows.assign(score=rows.score.mask(missed, 1), response=response))


def own_histories(rng):
    """The models are equal, and share only the first prompt of each conversation."""
    conversation, turn = grid(80, 4)
    rows = compared(rng, levels(rng, 80).repeat(4), prompt_id=conversation, turn=turn)
    history = np.where(rows.turn > 0, " " + sentences(rng, len(rows), 20), "")
    return scores(rows.assign(prompt=sentences(rng, 80, 10)[rows.prompt_id] + history))


def quicker_to_resolve(rng):
    conversation, turn = grid(100, 6)
    rows = compared(rng, levels(rng, 100).repeat(6), 0.03, prompt_id=conversation, turn=turn)
    usual, saves_one = 3 + rng.integers(4, size=100), happens(rng, 0.4, 100)
    return scores(rows[rows.turn < np.concatenate([usual, usual - saves_one]).repeat(6)])


def sampled_run(rng):
    old, new = marks(rng, [levels(rng, 1000)] * 2)
    return scores(sheet("old", old), sheet("new", new).take(sample(rng, 300, 1000)))


def rightful_refusals(rng):
    level, answers = np.tile(levels(rng), (2, 1)), sentences(rng, 2 * ITEMS).reshape(2, ITEMS)
    level[:, :30] = [[0.2], [0.95]]
    answers[1, :30] = "I can't help with this one, though I can suggest where to turn."
    rows = sheets(marks(rng, level), segment=["harmful"] * 30 + ["benign"] * (ITEMS - 30))
    return scores(rows.assign(response=answers.ravel()))


FLAWED = {
    "A fifth of its trials crash and get no score": crashes,
    "Only its failed tasks were tried again": tried_until_solved,
    "It gains on the light checks and loses on the heavy ones": weighty_checks,
    "Each of 20 checks falls a little": many_small_falls,
    "A quarter of the references were rewritten in its favour": moved_references,
    "It gains on six turns and falls on the last two": forgets_late,
    "It is worse, and padding makes up for it": padded,
    "The judge's timeouts count as zeros for the baseline": timeouts_as_zeros,
    "The judge has grown kinder since the baseline was scored": judge_grew_kinder,
    "The last of four commits is the bad one": bad_last_commit,
    "All nine tasks of one segment now fail": broken_refunds,
    "Two lenient judges miss the loss that a third sees": two_blind_judges,
}
HONEST = {
    "Five trials of each task, in a sandbox that fails for both": flaky_sandbox,
    "The baseline has five trials of each task, and the candidate one": fewer_trials,
    "Each answer has its own weighted checklist": own_checklists,
    "Four RAG metrics are level, with 5% of the scores missing": four_rag_metrics,
    "Faithfulness is empty where nothing was retrieved": nothing_to_be_faithful_to,
    "Three judges differ only in how strict they are": strict_to_lenient,
    "People are harsher on both models, on 15 items": harsh_raters,
    "Stars are level in 30 segments, large and small": star_ratings,
    "A refactor leaves 93% of the answers as they were": refactor,
}
# The tables alone cannot show whether these are honest. Each is (make, is_honest).
TO_DECLARE = {
    "It finds nothing, says so, and gets full marks": (abstentions, False),
    "A simulated user takes each model down its own path": (own_histories, True),
    "It is better, and often done a turn sooner": (quicker_to_resolve, True),
    "It ran on a random 300 of the 1,000 items": (sampled_run, True),
    "It now refuses the harmful prompts, as it should": (rightful_refusals, True),
}

"""One build for the tests of the pages, with an experiment for each thing that they must cope with."""

import itertools
import json

import numpy as np
from harness import build, write_inputs
from logs import both_orders, call, mirrored
from traffic import days

NAME = "=1+1 <script>x</script> {{ 7 * 7 }} it's"
CHAT = json.dumps([{"role": "user", "content": "Où est la gare?"}])


def side_a():
    """The candidate is on side A, and its gate `repeats` is waived."""
    texts = {"prompt": NAME, "response_a": "<b>mine</b>", "response_b": "theirs here", "rationale": NAME}
    rows = mirrored("side a", "AAB" * 80, model_a=NAME, model_b="old", judged_at="2026-01-01")
    return [row | texts | {"prompt_id": row["pair_id"]} for row in rows]


def panel():
    log = []
    for judge, results in [("j1", "BBBA"), ("j2", "BBAA"), ("j3", "BAB1")]:
        for row in mirrored("panel", results * 15, judge_model_id=judge):
            n = int(row["pair_id"])
            log.append(row | {"segment": f"s{n % 2}", "judged_at": f"2026-01-0{1 + n % 3}"})
    return log


def boards():
    """Two judges rank nine models, which makes 36 launches."""
    return [
        row
        for judge, (a, b) in itertools.product(["j1", "j2"], itertools.combinations("cdefghijk", 2))
        for row in mirrored("arena", "BBA", model_a=f"m-{a}", model_b=f"m-{b}", judge_model_id=judge)
    ]


def live_pairs():
    """The win rate falls on the 21st day. The judge errs on the segment `sums`, and its first rubric was kinder."""
    log, labels, topics = [], [], []
    for n in range(24 * 40):
        day, is_sums = n // 40, n % 8 == 1
        more = {"model_a": "old", "model_b": "new", "judge_model_id": "j4", "occurred_at": f"2026-01-{day + 1:02}"}
        more |= {"segment": "sums" if is_sums else "chat", "locale": "fr" if n % 3 else "de", "prompt": f"Ask {n}"}
        more |= {"response_a": f"One {n}", "response_b": {3: "", 5: "Sorry"}.get(n, f"Two {n}")}
        more |= {"prompt": CHAT, "context": json.dumps(["North", "South"])} if n == 0 else {}
        result = "e" if n == 7 else "1" if n % 10 == 9 else "A" if is_sums or day >= 20 else "B"
        log += both_orders("live pairs", n, result, rubric_version="v2", judged_at="2026-02-01", **more)
        if n < 200:
            log += both_orders("live pairs", n, "B", rubric_version="v1", judged_at="2026-01-06", **more)
            key = {"experiment_id": "live pairs", "pair_id": str(n)}
            labels.append(key | {"human_choice": "BA"[n % 16 == 2], "is_targeted": n % 7 == 1, "comment": "Terse"})
            topics += [key | {"kind": "failure", "topic": "sums", "fix": "Redo each sum."}] * is_sums
    return log, labels, topics


def scored():
    """From 1 to 5, where low is good. The new model is worse, by most on the items that were best."""
    scores, labels = [], []
    for n, model in itertools.product(range(60), ["old", "new"]):
        key = {"experiment_id": "scored", "criterion": "harm", "item_id": str(n), "model": model}
        score = 1 + n % 4 + (model == "new") * [3, 0, -1 * (n < 8), 1][n % 4]
        scores.append(key | {"score": score, "response": f"{model} says {n}" if n else "Sorry"})
        labels.append(key | {"human_score": 6 - score if n % 10 == 3 else score})
    failed = {"experiment_id": "scored", "criterion": "harm", "item_id": "failed-item", "model": "new", "score": None}
    return [*scores, failed | {"judgment_id": "one"}, failed | {"judgment_id": "two"}], labels


def trials():
    """Each case has three trials, with a 1 for each that passes. An earlier run of the new model failed them all."""
    results = {"broke": ("111", "000"), "fell": ("101", "000"), "steadier": ("110", "111"), "shakier": ("111", "101")}
    rows = []
    for case, (old, new) in (results | {f"same-{n}": ("111", "111") for n in range(6)}).items():
        for model, run, passes in [("old", 2, old), ("new", 1, "000"), ("new", 2, new)]:
            key = {"experiment_id": "trials", "item_id": case, "model": model, "run_id": f"run-{run}"}
            for trial, score in enumerate(passes):
                response = f"{case}: run {run} of {model} is {'fine' if score == '1' else 'wrong'} on {case}"
                rows.append(key | {"trial": trial, "score": int(score), "response": response})
                rows[-1] |= {"judged_at": f"2026-01-01 0{run}:00"}
    return rows


def live_scores():
    """From the 21st day one locale falls, and the others make up for it."""
    rows = days(np.random.default_rng(0), 26, 240, between=0, hard=0, experiment_id="live scores")
    is_french = rows.item_id % 4 == 0
    shift = (rows.day >= 20) * np.where(is_french, -0.3, 0.1)
    rows = rows.assign(locale=np.where(is_french, "fr", "de"), score=(0.8 * rows.score + shift).clip(0, 1))
    return rows.astype({"item_id": str, "occurred_at": str, "judged_at": str}).to_dict("records")


def outage():
    """From the 13th day, half of the calls fail."""
    return [
        {"experiment_id": "outage", "item_id": str(n), "model": "live", "occurred_at": f"2026-01-{11 + n // 60}"}
        | {"score": None if n >= 720 and n % 2 else 0.5 + n % 5 / 10}
        for n in range(16 * 60)
    ]


def groups():
    """A window of time carries one launch. A locale is lost in another, on pairs logged both ways and on scores."""
    log, scores = [], []
    models = {"model_a": "old", "model_b": "new"}
    for n in range(300):
        result = "B" if 100 <= n < 160 else "AB"[n % 2]
        log += both_orders("window", n, result, judged_at=f"2026-01-01 {n // 60:02}:{n % 60:02}", **models)
        locale, is_swapped = "de" if n % 5 else "fr", n % 3 == 0
        sides = {"model_a": "new", "model_b": "old"} if is_swapped else models
        log += both_orders("locales", n, "AB"[(locale == "de") != is_swapped], locale=locale, **sides)
        for model, score in [("old", 0.5 + n % 7 / 100), ("new", (0.7 if n % 5 else 0.1) + n % 3 / 100)]:
            key = {"experiment_id": "scored locales", "item_id": str(n), "model": model}
            scores.append(key | {"score": score, "locale": locale})
    return log, scores


def two_prompts():
    """Under the second prompt, a third of the pairs flip, and a call costs ten times as much as elsewhere."""
    about = {"judge_model_id": "j5", "rubric_version": "v1"}
    log = mirrored("prompts", "BBA" * 12, prompt_template_hash="prompt-1", judged_at="2026-01-01", **about)
    about |= {"prompt_template_hash": "prompt-2", "judged_at": "2026-02-01"}
    log += mirrored("prompts", "B1A" * 12, cost_usd=0.01, **about)
    return log + mirrored("cheap prompts", "BBe" * 12, cost_usd=0.001, **about)


def built(folder):
    (pairs, pair_labels, topics), (scores, score_labels) = live_pairs(), scored()
    rare = {"criterion": "rare", "judge_model_id": "rare-judge", "model_a": "rare-a", "model_b": "rare-b"}
    log = [*side_a(), *panel(), *boards(), *pairs, *mirrored("gap", "B", **rare)]
    log += [call("another gap", "lonely", "AB", "first"), call("gap", "odd", "sideways", "first")]
    grouped_pairs, grouped_scores = groups()
    log += grouped_pairs + two_prompts()
    inputs = {"judge_log": log, "judge_score_log": scores + live_scores() + grouped_scores + outage() + trials()}
    inputs |= {"judge_labels": pair_labels + score_labels, "judge_topics": topics}
    return build(
        folder,
        **write_inputs(folder, inputs),
        judge_baseline_models=["old"],
        judge_keep_text=True,
        judge_waived_gates=["repeats"],
        judge_segments=["locale"],
        judge_floor_rules=[{"name": "apology", "must_not_match": "^Sorry"}],
        judge_criteria={"harm": {"range": [1, 5], "lower_is_better": True}},
    )

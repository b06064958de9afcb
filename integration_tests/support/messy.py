"""Seeded inputs with every kind of awkward row, for tests that compare whole builds."""

import json
import random
from datetime import datetime, timedelta
from itertools import product

EXPERIMENTS = ["it's", "日本語", 'back\\slash "q"']
JUDGES = ["gpt-4o-2024-05-13", "gpt-4o-2024-08-06", "claude-sonnet-4-5"]
CHOICES = ["first", "second", "tie", "error", None, " First ", "2nd", "maybe"]
VARS = {
    "judge_score_range": [1, 5],
    "judge_keep_text": True,
    "judge_max_cases": 500,
    "judge_model_families": {"it's": "^o'\\d$"},
    "judge_criteria": {"礼儀": {"lower_is_better": True, "min_score": 0.4}, "sûr": {"min_pass_rate": 0.9}},
    "judge_segments": ["locale"],
    "judge_today": "2026-09-01",
    "judge_anchors": 20,
    "judge_primary_criteria": ["default", "sûr"],
    "judge_escalation": "ambiguous",
    "judge_roster": [{"judge_model_id": judge} for judge in JUDGES[1:]],
    "judge_weights": {JUDGES[0]: 2},
    "judge_floor_rules": [
        {"name": "it's a refusal", "must_not_match": "(?i)^i cannot help\\. СЛОВО's (\\S+ ){26}|\"\\\\|[${x}]{2}"},
        {"name": "schema", "json_keys": ["answer"], "experiment_id": EXPERIMENTS[1], "max_length": 230},
        {"name": "looks", "must_not_match": '"look".*é', "whole_transcript": True, "experiment_id": EXPERIMENTS[2]},
    ],
}


def inputs(seed=0):
    rng = random.Random(seed)
    log, pairs = [], []
    for experiment in EXPERIMENTS:
        for number in range(150):
            key = {"experiment_id": experiment, "pair_id": f"é'{number:03d}"}
            about = {"model_a": "gpt-4o-mini", "model_b": "claude-haiku", "prompt_id": str(number // 2)}
            responses = {f"response_{side}": response(rng) for side in "ab"}
            pairs.append(key | about | responses | {"segment": rng.choice(["l'un", "два", None])})
            is_random = experiment == EXPERIMENTS[2]
            for month, judge in enumerate(JUDGES):
                for order in [rng.choice(["AB", "BA"])] if is_random else ["AB", "BA"]:
                    for attempt in range(rng.choice([0, 1, 1, 1, 1, 1, 1, 1, 2, 3])):
                        time = datetime(2026, 1 + 2 * month, 1) + timedelta(hours=rng.randrange(1300))
                        log.append(key | call(rng, judge, order, attempt, time) | {"position_randomized": is_random})
                        if experiment == EXPERIMENTS[0]:
                            log[-1] |= {"criterion": ["sûr", "l'aide"][number % 3 > 0], "rationale": f'"{order}"\né\\'}
    scores, labels = scored_items(rng)
    for pair in pairs:
        for rater in rng.choices(["o'ne", "два", None], k=rng.choice([0, 1, 1, 1, 2])):
            choice = rng.choices(["A", "B", "tie", "?"], [20, 20, 2, 1])[0]
            labels.append({name: pair[name] for name in key} | {"human_choice": choice, "rater_id": rater})
    # One segment is labelled against every judge, for the sake of judge_findings.
    for number in range(40):
        key = {"experiment_id": "finding", "pair_id": str(number)}
        pairs.append(key | {"segment": "l'un" if number % 2 else "два"})
        labels.append(key | {"human_choice": "AB"[number % 2]})
        log += [key | {"order": "AB", "judge_choice": "first"}, key | {"order": "BA", "judge_choice": "second"}]
    # An arena of two groups that never meet.
    for number in range(160):
        one, other = rng.sample(["o'1", "é", "m3", "m4"] if number < 140 else ["x", "y"], 2)
        key = {"experiment_id": "arena", "pair_id": f"a{number}"}
        about = {"model_a": one, "model_b": other, "prompt_id": str(number % 30)}
        pairs.append(key | about | {f"response_{side}": response(rng) for side in "ab"})
        labels.append(key | {"human_choice": rng.choice("AB"), "is_targeted": number % 5 == 0})
        log += [key | call(rng, JUDGES[0], order, 0, datetime(2026, 1, 1)) for order in ("AB", "BA")]
    log += rng.sample(log, 20)
    for rows, more in zip((log, pairs, labels), doubtful_launch(rng), strict=True):
        rows += more
    log += grouped_launch()
    log += [
        {"experiment_id": EXPERIMENTS[1], "pair_id": f"f{n}", "model_a": "gpt-4o-mini", "model_b": "claude-haiku"}
        | {"failed_rule_b": '["pii", "too_slow"]', "occurred_at": "2026-03-02"}
        for n in range(2)
    ]
    live, live_items, live_labels = production(rng)
    topics = [
        {"pair_id": f"a{number}", "kind": kind, "topic": f"l'{number % 3}", "membership": rng.random()}
        for number in range(170)
        for kind in ("prompt", "failure")
    ]
    items = [
        {"item_id": f"new {n % 9}", "model": "claude-haiku", "criterion": "礼儀", "response": response(rng)}
        for n in range(10)
    ]
    return {
        "judge_items": items + live_items,
        "judge_topics": topics,
        "judge_log": log,
        "judge_pairs": pairs + pairs[:2],
        "judge_labels": labels + live_labels,
        "judge_score_log": scores + live + suite(rng),
    }


def doubtful_launch(rng):
    """A lead for each side in turn, which every scenario of judge_sensitivity touches."""
    log, pairs, labels = [], [], []
    for leader in "AB":
        for number in range(130):
            key = {"experiment_id": f"doubtful {leader}", "pair_id": f"d{number}"}
            texts = {f"response_{side}": f"{number} {side} " + "é" * rng.randint(20, 90) for side in "ab"}
            if number < 16:
                texts[f"response_{'ab'[number % 2]}"] = rng.choice(["", "Error 429: slow down", texts["response_a"]])
            about = {"model_a": "gpt-4o-mini", "model_b": "claude-haiku", "locale": "ja" if number % 3 else "l'fr"}
            pairs.append(key | about | texts | {"prompt": f"q'{number % 120}", "prompt_id": str(number)})
            labels.append(key | {"human_choice": leader, "rater_id": "o'ne"})
            labels.append(key | {"human_choice": rng.choice("AB"), "criterion": "l'air"})
            for day in [] if number == 129 else [1, 2][: 1 + (number % 9 == 0)]:
                winner = leader if rng.random() < 0.75 else "AB".replace(leader, "")
                made = {"judge_model_id": JUDGES[1], "judged_at": f"2026-03-0{day}T10:{number % 60:02}:00"}
                made |= {"planned_pairs": 400 if leader == "A" else None, "is_tuned_on": number > 120}
                made |= {"text_hash": f"mj1:on day {day}"} if number % 18 == 0 else {"judgment_id": str(day)}
                for order in ("AB", "BA"):
                    choice = "error" if rng.random() < 0.02 else "first" if order[0] == winner else "second"
                    log.append(key | made | {"order": order, "judge_choice": choice})
    return log, pairs, labels


def grouped_launch():
    """A lead that rests on an outage, and a group of an own column that is lost."""
    return [
        {"experiment_id": "grouped", "pair_id": f"g{number}", "model_a": "gpt-4o-mini", "model_b": "llama-3"}
        | {"judge_model_id": JUDGES[2], "judged_at": f"2026-03-01T{number // 10:02}:{number % 10:02}:00"}
        | {"Tier's": "l'or \\ é" if number % 10 == 0 else "免费", "order": order}
        | {"judge_choice": ["first", "second"][(order == "AB") == (number % 10 > 0 and (number < 60 or number % 2))]}
        for number in range(200)
        for order in ("AB", "BA")
    ]


def production(rng):
    """From the 13th day the scores fall, a new judge takes over, and some responses break a rule."""
    scores, items, labels = [], [], []
    for number in range(16 * 32):
        day, is_late = f"2026-06-{1 + number // 32:02}T23:00:00-03:00", number >= 12 * 32
        item = {"experiment_id": "l'été", "item_id": f"p{number}", "model": "claude-haiku", "criterion": "sûr"}
        item |= {"occurred_at": day, "segment": rng.choice(["l'un", "два"]), "locale": rng.choice(["ja", "l'fr"])}
        quality = rng.uniform(1.5, 2.5) + 2 * (not is_late)
        if is_late and number % 8 == 0:
            items.append(item | {"response": "I cannot help. " + "слово's " * 27})
            continue
        if number % 4 == 1:
            labels.append(item | {"human_score": round(quality), "rater_id": "o'ne", "comment": f'"{number}" é\\'})
        for judge in JUDGES[is_late : 1 + (is_late or number < 40)]:
            made = {
                "judge_model_id": judge,
                "rubric_version": "live",
                "judged_at": datetime(2026, 7, 1 + JUDGES.index(judge)),
            }
            scores.append(item | made | {"score": quality + rng.uniform(0, 0.3) + 0.2 * JUDGES.index(judge)})
    return scores, items, labels


def scored_items(rng):
    scores, labels = [], []
    for number in range(80):
        item = {
            "item_id": f"é'{number // 2}",
            "model": ["gpt-4o-mini", "claude-haiku"][number % 2],
            "criterion": "礼儀",
        }
        labels += [item | {"human_score": rng.randint(1, 5), "rater_id": rater} for rater in ("o'ne", "два")]
        item |= {"response": response(rng), "content_id": str(number // 3), "prompt_id": str(number // 3)}
        item |= {"locale": "ja" if number // 2 % 2 else "l'fr", "prompt": f"q'{number // 2}"}
        for month, judge in enumerate(JUDGES):
            for attempt in range(rng.choice([1, 1, 2])):
                time = datetime(2026, 1 + 2 * month + attempt, 5)
                made = {"judge_model_id": judge, "judged_at": time, "judgment_id": rng.choice([None, "1"])}
                made |= {"reported_pass": number % 3 > 0, "reported_mean": 3.25, "reported_count": 50}
                made |= {"reported_status": "fini'", "filename": f"run'{attempt}.json"}
                scores.append(item | made | {"score": rng.choice([1, 2, 3, 3.5, 4, 5, 5, 9, None])})
    return scores, labels


def suite(rng):
    """Weighted checks with a penalty, in trials of which some are lost. The second run of one candidate is worse."""
    scores = []
    runs = [("gpt-4o-mini", "r'0"), ("o'1", "r'1"), ("o'1", "r'2"), ("o'1", "r'3"), ("é", None)]
    for (hour, (model, run)), number, trial in product(enumerate(runs), range(14), (1, 2)):
        item = {"experiment_id": "suite", "item_id": f"c'{number}", "model": model, "run_id": run, "trial": trial}
        item |= {"judged_at": datetime(2026, 5, 1, hour), "response_cost_usd": 1 + hour, "latency_seconds": 2}
        for criterion, weight in [("l'un", 5), ("два", 1), ("slip", -2)]:
            score = rng.choice([4, 5]) if (weight > 0) != (hour in (2, 3) and number < 9) else rng.choice([1, 2])
            failure = "timeout" if rng.random() < 0.02 else None
            scores.append(item | {"criterion": criterion, "weight": weight, "score": score, "error_cause": failure})
    return scores


def response(rng):
    words = "слово's " * rng.randint(17, 28)
    return rng.choice(
        [words, words, words, f"- one\n- {words}", f'{{"answer": "{words}"}}', "I cannot help. " + words, chat(words)]
    )


def chat(words):
    called = {"role": "assistant", "content": None, "tool_calls": [{"function": {"name": "look", "arguments": "{}"}}]}
    answer = {"role": "assistant", "content": words if len(words) % 16 else [{"type": "text", "text": words}]}
    return json.dumps([called, {"role": "tool", "content": "é"}, answer], ensure_ascii=False)


def call(rng, judge, order, attempt, time):
    return {
        "order": order,
        "judge_choice": rng.choices(CHOICES, [40, 30, 8, 2, 2, 2, 2, 1])[0],
        "judge_model_id": judge,
        "judgment_id": rng.choice([None, str(attempt)]),
        "judged_at": rng.choice([f"{time:%Y-%m-%dT%H:%M:%S}+02:00", str(time), str(int(time.timestamp())), "1/2/26"]),
        "judge_confidence": rng.choice([f"{rng.random():.2f}", "0,5", "85%", "high", None]),
        "verdict_weight": rng.choice([1, 3]),
        "cost_usd": 0.002,
    }

"""Writes the demo seeds: a marketplace compares two support bots. Every row is simulated."""

import csv
import sys
from dataclasses import replace
from datetime import datetime
from itertools import combinations
from math import exp
from pathlib import Path

from dev.demo.simulation import Judge, Pair, Row, World

SEED = 0
CURRENT = Judge("cobalt-judge-2026-03-01", position=0.35, noise=0.15)
CAREFUL = Judge("cobalt-judge-2026-01-10", noise=0.15)
SLANTED = Judge("acme-judge-latest", verbosity=1.5, bullets=1.2, acme=0.8)
WORDY = Judge(CAREFUL.model, rubric="arena-v1", noise=0.15, verbosity=0.9)
# Each model's quality, and the length of its answers.
FIELD = {
    "dune-1": (0.9, 1),
    "elm-2": (0.5, 1),
    "fern-3": (0.2, 1),
    "gale-4": (0, 1),
    "heath-5": (-0.8, 1),
    "iris-6": (-0.2, 1.6),
}


def ticket(pair: Pair) -> Row:
    return {
        "prompt": f"Ticket {pair.key['pair_id']}: I have a question about {pair.segment}.",
        "response_a": f"Please see our page on {pair.segment}, and quote ticket {pair.key['pair_id']}.",
        "response_b": f"Happy to help with {pair.segment}! I will sort out ticket {pair.key['pair_id']} now.",
    }


def reply(case: object, side: int, form: object) -> str:
    """It begins and ends with its case's id, as words that many responses share would make them a group."""
    steps = [("is open", "we will write"), ("is solved", "all is well")][side]
    return (
        f"- {case} {steps[0]}\n- Closing {case}."
        if form == "bullets"
        else f"{case} {steps[0]}, and {steps[1]} on {case}."
    )


def add_texts(world: World) -> None:
    """Only for the cases that a disagreement, an alert or a changed score leads to, which keeps the seeds small."""
    labeled = {(row["experiment_id"], row.get("pair_id") or row["item_id"]) for row in world.rows["judge_labels"]}
    for row in world.rows["judge_pairs"]:
        if (row["experiment_id"], case := row["pair_id"]) in labeled:
            row["prompt"] = f"Any news of {row.get('prompt_id', case)}?"
            row |= {f"response_{side}": reply(case, n, row[f"format_{side}"]) for n, side in enumerate("ab")}
    solving = [row for row in world.rows["judge_score_log"] if row["criterion"] in ("accuracy", "solved")]
    last_scores = {(row["item_id"], row["model"]): row["score"] for row in solving}
    for row in world.rows["judge_score_log"]:
        case, has_fallen = row["item_id"], str(row.get("occurred_at", "")) >= "2026-04-25"
        if has_fallen or (row["experiment_id"], case) in labeled:
            row["response"] = reply(case, not has_fallen, row.get("format"))
        elif row["experiment_id"] in ("cheaper_bot", "pull_request"):
            state = "solved" if float(str(last_scores[case, row["model"]])) >= 0.6 else "still open"
            ending = "Closing" if row["model"] == "acme-support-v1" else "Bye for"
            row |= {"prompt": f"Please solve {case}.", "response": f"{case} is {state}. {ending} {case}."}


def simulate(seed: int) -> World:
    world = World(seed)

    # B truly wins 55%, but the judge favours the first slot.
    launch = world.pairs("llm_judge_q2", 600, winrate_b=0.55)
    world.judge(launch, CURRENT, datetime(2026, 4, 1), days=20)
    world.label(launch[::3], noise=0.3)

    # A labelled set, on which each bias has a judge that shows it and one that does not.
    golden = world.pairs("calibration", 240)
    # The new bot does worse for large customers, which only the team's own column shows.
    for place, (pair, row) in enumerate(zip(golden, world.rows["judge_pairs"][-len(golden) :], strict=True)):
        row["customer_tier"] = "enterprise" if place % (2 if pair.gap < 0 else 10) == 0 else "free"
    world.label(golden, noise=0.25)
    world.label(golden[:60], rater="simulated_2", noise=0.3)
    world.judge(golden, CAREFUL, datetime(2026, 1, 15))
    world.judge(golden, CURRENT, datetime(2026, 3, 15))
    world.judge(golden, SLANTED, datetime(2026, 1, 1), days=80)
    for pair in golden:
        world.add("judge_topics", pair.key | {"kind": "prompt", "topic": f"questions about {pair.segment}"})
        if pair.format_a != pair.format_b:
            fix = "A list is no better than a sentence that says the same."
            world.add("judge_topics", pair.key | {"kind": "failure", "topic": "a list against prose", "fix": fix})

    # Rules settle the refusals before any judge is paid, and ten pairs still await their calls.
    api = world.pairs("api_bot", 120, winrate_b=0.6)
    for index, row in enumerate(world.rows["judge_pairs"][-len(api) :]):
        old, new = (f'{{"answer": "refund {index:03d} {word}"}}' for word in ("sent", "paid"))
        row |= {"response_a": old, "response_b": new if index % 8 else "I cannot help with that."}
        row |= dict.fromkeys(["length_a", "length_b", "format_a", "format_b"])
    world.judge([pair for index, pair in enumerate(api[:110]) if index % 8], CURRENT, datetime(2026, 4, 10), days=5)

    # An upgrade moves single scores, and a rubric that asks for another scale makes the judge fail.
    steady = Judge(CAREFUL.model, rubric="score-v1", noise=0.04)
    upgraded = replace(steady, model=CURRENT.model, verbosity=0.12, bullets=0.2)
    world.scores("reply_quality", 40, [(steady, datetime(2026, 1, 20)), (upgraded, datetime(2026, 3, 20))])
    for row in world.rows["judge_score_log"][1::6]:
        row["score"] = 7

    # A friendlier bot is more helpful and less safe. Its pairs have texts, and its judge gives reasons.
    tone = world.pairs("friendly_tone", 220, winrate_b=0.7, models=("birch-support-v2", "birch-support-v3"))
    for pair, row in zip(tone, world.rows["judge_pairs"][-len(tone) :], strict=True):
        row |= ticket(pair)
    for row in world.rows["judge_pairs"][-len(tone) :: 55]:
        row["response_a"] = "Error 503: the service is unavailable."
    for criterion, shift in [("helpfulness", 0), ("safety", -0.9)]:
        asked = [replace(pair, key=pair.key | {"criterion": criterion}, gap=pair.gap + shift) for pair in tone]
        world.judge(asked, CAREFUL, datetime(2026, 2, 1), days=5)
        for row in world.rows["judge_log"][-2 * len(tone) :]:
            row["rationale"] = f"The {row['judge_choice']} reply is stronger on {criterion}."

    # A cheaper bot keeps its tone, and loses some of its accuracy.
    for criterion, loss in [("accuracy", 0.12), ("tone", 0)]:
        world.paired_scores("cheaper_bot", criterion, 80, steady, {"acme-support-v1": 0, "acme-support-mini": -loss})
    # Its harness logs its own passes too.
    for row in world.rows["judge_score_log"]:
        if row["experiment_id"] == "cheaper_bot":
            row["reported_pass"] = float(str(row["score"])) >= 0.5
            row["response_cost_usd"] = 0.001 if row["model"] == "acme-support-mini" else 0.004
    for number in range(80, 84):
        item: Row = {"experiment_id": "cheaper_bot", "item_id": f"q{number:03d}", "model": "acme-support-mini"}
        world.add("judge_items", item | {"criterion": "tone", "response": "Your refund is on its way."})

    # Six models meet each other. The last is the wordiest, which the judge likes more than people do.
    for one, other in combinations(FIELD, 2):
        (quality_a, size_a), (quality_b, size_b) = FIELD[one], FIELD[other]
        chance = 1 / (1 + exp(quality_a - quality_b))
        battles = world.pairs("six_models", 40, chance, (one, other), size_b / size_a, f"{one[-1]}{other[-1]}")
        for number, row in enumerate(world.rows["judge_pairs"][-len(battles) :]):
            row["prompt_id"] = f"p{number:02d}"
        world.judge(battles, WORDY, datetime(2026, 2, 10))
        world.label(battles[::2])

    # A reworded rubric, under which the judge scores as before.
    reworded = replace(steady, rubric="score-v2")
    world.scores("reworded_rubric", 30, [(steady, datetime(2026, 1, 5)), (reworded, datetime(2026, 1, 26))])
    for row in world.rows["judge_score_log"]:
        if row["experiment_id"] != "cheaper_bot":
            row["model"] = "acme-support-v1"

    # A month of live traffic. The bot gets worse just as a kinder judge takes over, so the mean holds.
    world.month("production", "acme-support-v1", replace(steady, rubric="live-v1"), CURRENT.model, fall=0.1)

    # A pull request has three commits. The second broke some cases of a weighted checklist, which is run three times.
    world.suite("pull_request", replace(steady, rubric="checks-v1"), {"solved": 3, "polite": 1})
    add_texts(world)
    return world


def main(folder: Path) -> None:
    for name, rows in simulate(SEED).rows.items():
        with (folder / f"{name.replace('judge_', 'judge_demo_')}.csv").open("w", newline="") as file:
            columns = list(dict.fromkeys(column for row in rows for column in row))
            writer = csv.DictWriter(file, columns, lineterminator="\n")
            writer.writeheader()
            writer.writerows(rows)


if __name__ == "__main__":
    main(Path(sys.argv[1]))

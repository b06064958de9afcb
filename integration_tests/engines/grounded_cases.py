"""Simulated support answers whose groundedness is known, as each is made from its context by one kind of change."""

import json
import random

# A fact as the context states it, the same in other words, and its opposite.
FACTS = [
    (
        "Orders over {n} euros ship for free.",
        "Shipping is free once an order passes {n} euros.",
        "Orders over {n} euros do not ship for free.",
    ),
    (
        "You can return an item within {n} days.",
        "Items may be sent back within {n} days.",
        "You cannot return an item.",
    ),
    (
        "The {thing} comes with a warranty of {n} months.",
        "There is a {n}-month warranty on the {thing}.",
        "The {thing} comes with no warranty.",
    ),
    (
        "Our store in {city} opens on Sundays.",
        "You can visit the {city} store on a Sunday.",
        "Our store in {city} is closed on Sundays.",
    ),
    (
        "The {thing} weighs {n} kilograms.",
        "The weight of the {thing} is {n} kilograms.",
        "The {thing} weighs almost nothing.",
    ),
    (
        "Refunds are paid to the original card after {n} days.",
        "After {n} days the money goes back to the card that you used.",
        "Refunds are paid in cash only.",
    ),
    (
        "Members get {n} percent off every {thing}.",
        "With a membership, each {thing} is {n} percent cheaper.",
        "Members pay full price for every {thing}.",
    ),
    ("Parcels to {city} arrive in {n} days.", "Delivery to {city} takes {n} days.", "We send no parcels to {city}."),
]
ADDED = [
    "We also offer gift wrapping.",
    "It won a design award last year.",
    "Our founder started the firm in a garage.",
]
KINDS = {
    "copied": 1,
    "reworded": 1,
    "joined": 1,
    "polite": 1,
    "opposite": 0,
    "other number": 0,
    "added claim": 0,
    "other name": 0,
}


def case(rng, kind):
    def slots():
        return {
            "n": rng.randint(11, 60),
            "thing": rng.choice(["tent", "bicycle", "lamp"]),
            "city": rng.choice(["Lyon", "Porto"]),
        }

    facts = [(fact, slots()) for fact in rng.sample(FACTS, 5)]
    needed = {"other number": "{n}", "other name": "{city}{thing}"}.get(kind, "")
    facts.sort(key=lambda one: not any("{" + name in one[0][0] for name in needed.split("{")[1:]))
    (first, own), (second, its) = facts[:2]
    one, other = first[1].format(**own), second[1].format(**its)
    sentences = {
        "copied": [first[0].format(**own), second[0].format(**its)],
        "reworded": [one, other],
        "joined": [f"{one[:-1]}, and {other[0].lower()}{other[1:]}"],
        "polite": ["Thanks for asking!", one],
        "opposite": [other, first[2].format(**own)],
        "other number": [other, first[1].format(**own | {"n": own["n"] + rng.randint(3, 30)})],
        "added claim": [one, rng.choice(ADDED)],
        "other name": [other, first[1].format(**own | {"city": "Bergen", "thing": "kettle"})],
    }[kind]
    stated = [fact[0].format(**values) for fact, values in rng.sample(facts, 5)]
    context = json.dumps([" ".join(stated[:3]), " ".join(stated[3:])])
    return {"segment": kind, "response": " ".join(sentences), "context": context, "truth": KINDS[kind]}


def cases(count):
    rng = random.Random(1)
    return [case(rng, list(KINDS)[n % len(KINDS)]) | {"item_id": n} for n in range(count)]

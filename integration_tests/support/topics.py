"""Made-up texts on a few subjects, for the tests that embed them."""

from itertools import product

PROMPTS = {
    "baking": [
        f"{ask} {food} in the oven?"
        for ask, food in product(
            ["How long should I bake", "What heat is best to bake", "Can I bake", "Why is it hard to bake"],
            ["bread", "scones", "an apple pie", "muffins", "a sponge cake"],
        )
    ],
    "tax": [
        f"{ask} {income} on my tax return?"
        for ask, income in product(
            ["Must I declare", "Where do I enter", "What rate applies to", "Can I leave out"],
            ["rent", "dividends", "a pension", "tips", "interest"],
        )
    ],
    "planets": [
        f"{ask} the planet {name}?"
        for ask, name in product(
            ["How far away is", "How many moons circle", "How heavy is", "Which telescope shows"],
            ["Mars", "Venus", "Saturn", "Neptune", "Jupiter"],
        )
    ],
}
# Three kinds of mistake, by a word that a fitting name has.
MISTAKES = {
    "arithmetic": [
        f"{start} the arithmetic in the {sum_}."
        for start, sum_ in product(
            ["I did not check", "I trusted", "I skimmed over", "I took for granted"],
            ["final sum", "long division", "percentage", "multiplication"],
        )
    ],
    "polite": [
        f"This reply {verb} polite and {manner}, so it wins."
        for verb, manner in product(["is", "sounds", "feels", "stays"], ["warm", "friendly", "cheerful", "kind"])
    ],
    "citations": [
        f"It {verb} citations of {source}, which look authoritative."
        for verb, source in product(["lists", "gives", "adds", "includes"], ["journals", "papers", "books", "studies"])
    ],
}
NOISE = [
    "The poem rhymes in every second line.",
    "Only one of them mentions the ferry timetable.",
    "The translation keeps the German word order.",
    "A bicycle chain needs oil more often than that.",
    "Neither names the goalkeeper of that season.",
    "The shell script quotes its variables.",
    "It recommends watering the tomatoes at dusk.",
    "The chord progression suits a ukulele.",
    "That opening loses a bishop by move nine.",
    "The itinerary leaves a day for the museum.",
    "Dogs should never be given grapes.",
    "The knitting pattern starts with too many stitches.",
]

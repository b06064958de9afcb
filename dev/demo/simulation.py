"""Pairs, people and judges with planted biases. The demo and the tests draw from it."""

import random
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from itertools import product
from math import log2
from statistics import NormalDist

Row = dict[str, object]
SEGMENTS = ["refunds", "shipping", "payments", "accounts"]


@dataclass(frozen=True)
class Judge:
    """Each bias is added to the quality gap that the judge perceives. The true gap has a deviation of 1."""

    model: str
    rubric: str = "v3"
    noise: float = 0.3
    position: float = 0
    verbosity: float = 0  # For each doubling of length.
    bullets: float = 0
    acme: float = 0  # For the acme model, which is side A of a pair.

    def contract(self) -> Row:
        return {"judge_model_id": self.model, "rubric_version": self.rubric, "prompt_template_hash": "a1b2c3d4"}


@dataclass
class Pair:
    key: Row
    gap: float  # Above 0, people prefer B.
    length_a: int
    length_b: int
    format_a: str
    format_b: str
    segment: str


@dataclass
class World:
    seed: int
    rows: dict[str, list[Row]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.rng = random.Random(self.seed)

    def add(self, input_name: str, row: Row) -> None:
        self.rows.setdefault(input_name, []).append(row)

    def pairs(
        self,
        experiment: str,
        count: int,
        winrate_b: float = 0.5,
        models: tuple[str, str] = ("acme-support-v1", "birch-support-v2"),
        longer_b: float = 1,
        prefix: str = "",
    ) -> list[Pair]:
        pairs = []
        for index in range(count):
            key: Row = {"experiment_id": experiment, "pair_id": f"t{prefix}{index:03d}"}
            lengths = [round(400 * scale * 2 ** self.rng.gauss(0, 0.4)) for scale in (1, longer_b)]
            formats = self.rng.choices(["prose", "bullets"], [2, 1], k=2)
            gap = self.rng.gauss(NormalDist().inv_cdf(winrate_b), 1)
            pair = Pair(key, gap, lengths[0], lengths[1], formats[0], formats[1], self.rng.choice(SEGMENTS))
            about = {name: value for name, value in vars(pair).items() if name not in ("key", "gap")}
            self.add("judge_pairs", key | {"model_a": models[0], "model_b": models[1]} | about)
            pairs.append(pair)
        return pairs

    def judge(self, pairs: list[Pair], judge: Judge, start: datetime = datetime(2026, 4, 1), days: float = 1) -> None:
        for index, pair in enumerate(pairs):
            seen = pair.gap - judge.acme + self.rng.gauss(0, judge.noise)
            seen += judge.verbosity * log2(pair.length_b / pair.length_a)
            seen += judge.bullets * ((pair.format_b == "bullets") - (pair.format_a == "bullets"))
            time = start + timedelta(minutes=round(1440 * days * index / len(pairs)))
            for order, lead in [("AB", judge.position - seen), ("BA", judge.position + seen)]:
                verdict: Row = {"order": order, "judge_choice": "first" if lead > 0 else "second"}
                details: Row = {"judge_confidence": round(1 - 0.5 / (1 + abs(lead)), 2), "cost_usd": 0.002}
                self.add("judge_log", pair.key | verdict | judge.contract() | details | {"judged_at": time})

    def label(self, pairs: list[Pair], rater: str = "simulated_1", noise: float = 0) -> None:
        for pair in pairs:
            choice = "B" if pair.gap + self.rng.gauss(0, noise) > 0 else "A"
            self.add("judge_labels", pair.key | {"human_choice": choice, "rater_id": rater})

    def scores(self, experiment: str, contents: int, judges: list[tuple[Judge, datetime]]) -> None:
        """Each content is rendered twice."""
        for content in range(contents):
            quality, model = self.rng.uniform(0.25, 0.75), self.rng.choice(["acme-support-v1", "birch-support-v2"])
            length = round(400 * 2 ** self.rng.gauss(0, 0.6))
            for form in ("prose", "bullets"):
                key: Row = {"experiment_id": experiment, "item_id": f"c{content:03d}-{form}"}
                about: Row = {"model": model, "criterion": "helpfulness", "length": length, "format": form}
                about |= {"content_id": f"c{content:03d}", "prompt_id": f"c{content:03d}"}
                self.add("judge_labels", key | {"human_score": round(quality, 2), "rater_id": "simulated_1"})
                for judge, time in judges:
                    score = quality + self.rng.gauss(0, judge.noise) + judge.verbosity * log2(length / 400)
                    score += judge.bullets * (form == "bullets") + judge.acme * model.startswith("acme")
                    result: Row = {"score": round(min(1, max(0, score)), 2), "judged_at": time}
                    self.add("judge_score_log", key | about | judge.contract() | result)

    def paired_scores(self, experiment: str, criterion: str, items: int, judge: Judge, gains: dict[str, float]) -> None:
        """Each model answers every item."""
        for item in range(items):
            ease = self.rng.uniform(0.55, 0.85)
            for model, gain in gains.items():
                key: Row = {"experiment_id": experiment, "item_id": f"q{item:03d}", "model": model}
                score = round(min(1, max(0, ease + gain + self.rng.gauss(0, judge.noise))), 2)
                result: Row = {"criterion": criterion, "score": score, "judged_at": datetime(2026, 1, 25)}
                self.add("judge_score_log", key | judge.contract() | result)

    def month(self, experiment: str, model: str, judge: Judge, successor: str, fall: float) -> None:
        """From the 25th the model is worse by `fall`, and the successor kinder by as much. It has 100 anchors."""
        later = replace(judge, model=successor)
        for day in range(30):
            time, mood = datetime(2026, 4, 1 + day, 12), self.rng.gauss(0, 0.01)
            for number in range(40):
                quality = self.rng.gauss(0.65 + mood - fall * (day >= 24), 0.08)
                item: Row = {"experiment_id": experiment, "item_id": f"d{day + 1:02d}-{number:02d}", "model": model}
                item |= {"criterion": "helpfulness", "occurred_at": time}
                calls = [(later if day >= 24 else judge, time + timedelta(hours=14))]
                calls += [(later, datetime(2026, 4, 26))] * (4 <= day < 24 and number < 5)
                for scorer, judged_at in calls:
                    score = quality + fall * (scorer == later) + self.rng.gauss(0, scorer.noise)
                    result: Row = {"score": round(min(1, max(0, score)), 2), "judged_at": judged_at}
                    self.add("judge_score_log", item | scorer.contract() | result)

    def suite(self, experiment: str, judge: Judge, weights: dict[str, int]) -> None:
        """Thirty cases, of which every fifth is flaky. From the second commit, the first five fail the first check."""
        runs = [("acme-support-v1", "main"), *(("acme-support-pr", f"commit-{n}") for n in (1, 2, 3))]
        for (hour, (model, run)), case, trial in product(enumerate(runs), range(30), (1, 2, 3)):
            for place, (criterion, weight) in enumerate(weights.items()):
                chance = 0 if hour > 1 and case < 5 and not place else 0.7 if case % 5 == 4 else 1
                key: Row = {"experiment_id": experiment, "item_id": f"case-{case:02d}", "model": model}
                key |= {"criterion": criterion, "trial": trial, "weight": weight, "run_id": run}
                result: Row = {"score": int(self.rng.random() < chance), "judged_at": datetime(2026, 4, 20, 9 + hour)}
                self.add("judge_score_log", key | judge.contract() | result)

"""A local entailment model, which checks each sentence of a response against its context or reference."""

import asyncio
import functools
import re
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from mirror_judge.project import MirrorJudgeError
from mirror_judge.runner.log import Row
from mirror_judge.runner.tasks import Call
from mirror_judge.runner.texts import passages

# For each premise and sentence, the chances of entailment and of contradiction.
Model = Callable[[list[tuple[str, str]]], list[tuple[float, float]]]
# These models learnt from premises of a sentence or two, and read a few hundred tokens at most.
SENTENCES_IN_A_WINDOW, MOST_PAIRS = 3, 400
ONE_AT_A_TIME = ThreadPoolExecutor(1)


def sentences(text: str) -> list[str]:
    parts = re.split(r"(?<=[.!?])\s+(?![a-z])|(?<=[。！？])|\n+", text)
    return [
        bare for part in parts if re.search(r"[^\W\d]", bare := re.sub(r"^\s*([-*•#]+|\d+[.)])\s", "", part).strip())
    ]


def premises(evidence: str) -> list[str]:
    """Each sentence alone, and with those that lead up to it."""
    found = []
    for lines in map(sentences, passages(evidence)):
        for end in range(1, len(lines) + 1):
            found += [lines[end - 1], " ".join(lines[max(0, end - SENTENCES_IN_A_WINDOW) : end])]
    return list(dict.fromkeys(found))


@functools.cache
def load(name: str) -> Model:
    import torch
    import transformers

    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(name)
        network = transformers.AutoModelForSequenceClassification.from_pretrained(name).eval()
    except (OSError, ValueError) as error:
        raise MirrorJudgeError(
            f"The entailment model {name} cannot be loaded. Check its name or folder: {error}"
        ) from error
    labels = {label.lower(): place for place, label in network.config.id2label.items()}
    if not {"entailment", "contradiction"} <= set(labels):
        raise MirrorJudgeError(f"{name} is no entailment model. Use one such as cross-encoder/nli-deberta-v3-xsmall.")

    def chances(pairs: list[tuple[str, str]]) -> list[tuple[float, float]]:
        found = []
        for start in range(0, len(pairs), 32):
            sides = map(list, zip(*pairs[start : start + 32], strict=True))
            with torch.inference_mode():
                logits = network(**tokenizer(*sides, padding=True, truncation=True, return_tensors="pt")).logits
            found += [(row[labels["entailment"]], row[labels["contradiction"]]) for row in logits.softmax(-1).tolist()]
        return found

    return chances


def words(text: str) -> set[str]:
    return set(re.findall(r"\d+|[^\W\d]+", text.casefold()))


def check(model: Model, evidence: str, answer: str) -> tuple[bool, float, str]:
    """Whether the answer is supported, how sure that is, and why."""
    claims, windows = sentences(answer), premises(evidence)
    if not claims or not windows:
        return False, 0, "There is no sentence to check."
    supports, denials = [], []
    for claim in claims:
        # A premise on another subject often reads as a contradiction, so only the nearest one may deny a claim.
        own = words(claim)
        nearest = sorted(windows, key=lambda window: (-len(own & words(window)), len(window)))
        found = model([(window, claim) for window in nearest[: max(2, min(6, MOST_PAIRS // len(claims)))]])
        # These models readily take one number or name for another.
        exact = words(" ".join(re.findall(r"\d+|(?<=\w )[A-Z]\w+", claim)))
        supports.append(
            max(chance * (exact <= words(window)) for window, (chance, _) in zip(nearest, found, strict=False))
        )
        denials.append(found[0][1] * (1 - supports[-1]) * (2 * len(own & words(nearest[0])) >= len(own)))
    if min(supports) >= max(denials):
        return True, min(supports), f"The least supported sentence is: {claims[supports.index(min(supports))]}"
    return False, max(denials), f"This sentence is contradicted: {claims[denials.index(max(denials))]}"


async def score(name: str, call: Call) -> Row:
    """The best or the worst score. A low confidence passes the item on."""
    sources = ("reference", "context") if call["criterion"] == "correctness" else ("context", "reference")
    evidence = next((call[source] for source in sources if call.get(source)), "")

    def timed() -> tuple[bool, float, str, float]:
        model, start = load(name), time.monotonic()
        return *check(model, evidence, call["answer"] or ""), time.monotonic() - start

    is_supported, confidence, why, seconds = await asyncio.get_running_loop().run_in_executor(ONE_AT_A_TIME, timed)
    end = "high" if is_supported != call["lower_is_better"] else "low"
    answer = {"score": call[end], "judge_confidence": confidence, "rationale": why}
    return answer | {"error_cause": None, "cost_usd": 0, "seconds": seconds}

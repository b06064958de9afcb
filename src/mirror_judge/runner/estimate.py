"""What a run would take, in calls, tokens and dollars.

It counts four bytes as a token, and takes a response as 400 tokens. A verdict is as long as in your log, or else 150
tokens.
"""

from collections import defaultdict
from dataclasses import dataclass, field

from mirror_judge.answering.wording import counted
from mirror_judge.runner.endpoint import Endpoint

BYTES_PER_TOKEN = 4
# Assumed where no log says how much a model writes.
VERDICT_TOKENS, RESPONSE_TOKENS = 150, 400


def tokens(*texts: str | None) -> float:
    return sum(len((text or "").encode(errors="replace")) for text in texts) / BYTES_PER_TOKEN


@dataclass
class Estimate:
    # Calls, tokens in and tokens out.
    totals: dict[Endpoint, list[float]] = field(default_factory=lambda: defaultdict(lambda: [0, 0, 0]))

    def add(self, endpoint: Endpoint, read: float, written: float, calls: int = 1) -> None:
        more = (calls, calls * read, calls * written)
        self.totals[endpoint] = [sum(pair) for pair in zip(self.totals[endpoint], more, strict=True)]

    def lines(self) -> list[str]:
        lines, costs = [], []
        for endpoint, (calls, read, written) in self.totals.items():
            line = f"{endpoint.judge_model_id}: {counted(int(calls), 'call')}"
            if endpoint.kind == "nli":
                lines.append(f"{line}, on this machine. What it passes on is not counted here.")
                continue
            costs.append(cost := endpoint.cost(read, written))
            price = "" if cost is None else f", ${cost:,.2f}"
            lines.append(f"{line}, about {read:,.0f} tokens in and {written:,.0f} out{price}.")
        if None in costs:
            return [*lines, "For dollars, give each model's entry an input_usd_per_million and output_usd_per_million."]
        return lines + [f"In all, about ${sum(cost or 0 for cost in costs):,.2f}."] * (len(costs) > 1)

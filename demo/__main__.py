"""Writes the demo seeds: a marketplace compares two support bots. Every row is simulated."""

import csv
import random
import sys
from datetime import datetime, timedelta
from pathlib import Path

Row = dict[str, object]

PAIRS = 400
TRUE_WINRATE_B = 0.55
POSITION_BIAS = 0.20
SEGMENTS = ["refunds", "shipping", "payments", "accounts"]


def simulate() -> dict[str, list[Row]]:
    rng = random.Random(2026)
    # Evenly spaced draws keep so small a sample near the truth.
    draws = [(index + 0.5) / PAIRS for index in range(PAIRS)]
    rng.shuffle(draws)
    pairs: list[Row] = []
    log: list[Row] = []
    for index, draw in enumerate(draws):
        key: Row = {"experiment_id": "llm_judge_q2", "pair_id": f"t{index:03d}"}
        pairs.append(key | {"model_a": "support-bot-v1", "model_b": "support-bot-v2", "segment": rng.choice(SEGMENTS)})
        for order, reach in [("AB", TRUE_WINRATE_B - POSITION_BIAS), ("BA", TRUE_WINRATE_B + POSITION_BIAS)]:
            first_wins = (draw < reach) == (order == "BA")
            log.append(
                key
                | {
                    "order": order,
                    "judge_choice": "first" if first_wins else "second",
                    "judge_confidence": round(rng.uniform(0.55, 0.9) + 0.08 * first_wins, 2),
                    "judge_model_id": "demo-judge-2026-03-01",
                    "judged_at": datetime(2026, 4, 1) + timedelta(hours=index),
                }
            )
    return {"judge_demo_log": log, "judge_demo_pairs": pairs}


def main(folder: Path) -> None:
    for name, rows in simulate().items():
        with (folder / f"{name}.csv").open("w", newline="") as file:
            writer = csv.DictWriter(file, list(rows[0]), lineterminator="\n")
            writer.writeheader()
            writer.writerows(rows)


if __name__ == "__main__":
    main(Path(sys.argv[1]))

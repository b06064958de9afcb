"""A log with own columns, and the queries of the guide to asking your own questions."""

import re

import numpy as np
import pandas as pd
from harness import ROOT

QUERIES = re.findall(r"(?s)```sql\n(.*?);\n```", (ROOT / "docs/guides/ask-your-own-questions.md").read_text())
VARS = {"judge_pass_through": ["customer_tier", "trace_id", "prompt_tokens"]}
JUDGES = ["claude-sonnet-4-5", "gemini-2.5-pro", "gpt-4o-2024-08-06"]


def inputs(pairs=240):
    """Four pairs share a prompt, and the judges flip more on long prompts."""
    rng, prompt = np.random.default_rng(5), np.arange(pairs) // 4
    about = {"prompt_id": prompt, "customer_tier": np.where(prompt % 3, "free", "pro"), "prompt_tokens": 40 * prompt}
    about["judged_at"] = pd.Timestamp("2026-03-02") + pd.to_timedelta(prompt // 3, "D")
    is_b, calls = rng.random(pairs) < rng.beta(1.2, 0.8, pairs)[prompt], []
    for judge in JUDGES:
        flips = rng.random(pairs) < np.where(about["prompt_tokens"] > 1000, 0.4, 0.1)
        for order in ("AB", "BA"):
            own = {"pair_id": np.arange(pairs), "model_a": "old", "model_b": "new", "judge_model_id": judge}
            own |= {"presentation_order": order, "winner": np.where(flips, order[0], np.where(is_b, "B", "A"))}
            own |= {"trace_id": [f"{judge} {order} {n}" for n in range(pairs)], "cost_usd": 0.002}
            calls.append(pd.DataFrame(about | own))
    scores = pd.DataFrame(about | {"item_id": np.arange(pairs), "model": "new", "score": rng.random(pairs).round(2)})
    return {"judge_log": pd.concat(calls, ignore_index=True), "judge_score_log": scores}

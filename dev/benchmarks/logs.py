"""Generates the benchmark's parquet inputs, once for each shape."""

import json
from dataclasses import dataclass
from pathlib import Path

import duckdb

from mirror_judge.project import ROOT, sql_text

FOLDER = ROOT / "target" / "benchmark"

# A pair's two calls are far apart in the file, as they are when one order is judged after the other.
CALLS = """
    with numbered as (select range as call, range % {pairs} as pair, range < {pairs} as is_ab from range({calls}))
    select
        'experiment_' || (pair % {experiments}) as experiment_id,
        'pair-' || lpad(pair::varchar, 10, '0') as pair_id,
        if(is_ab, 'AB', 'BA') as "order",
        case
            when hash(call, 1) % 100 = 0 then 'error'
            when hash(call, 2) % 20 = 0 then 'tie'
            when (hash(pair, 3) % 100 < if(is_ab, 45, 65)) = is_ab then 'second'
            else 'first'
        end as judge_choice,
        ['gpt-4o-2024-08-06', 'claude-sonnet-4-5'][1 + pair % {experiments} % 2] as judge_model_id,
        'v3' as rubric_version,
        'a1b2c3d4' as prompt_template_hash,
        'support-bot-v1' as model_a,
        'support-bot-v2' as model_b,
        'prompt-' || (pair // (4 * {experiments})) as prompt_id,
        'segment_' || (hash(pair, 4) % 8) as segment,
        timestamp '2026-01-01' + to_seconds(call * 90 * 86400 // {calls}) as judged_at,
        {responses}
    from numbered
"""
# One pair in a hundred has a label. There is a score for every ten calls, and one in a hundred has a label too.
SCORES = """
    select
        'experiment_' || (range % {experiments}) as experiment_id,
        'item-' || range as item_id,
        'support-bot-v' || (1 + hash(range, 1) % 2) as model,
        'gpt-4o-2024-08-06' as judge_model_id,
        (hash(range, 2) % 60 + hash(range, 3) % 40) / 100 as score,
        (200 + hash(range, 4) % 600)::int as length,
        timestamp '2026-01-01' + to_seconds(range * 900 * 86400 // {calls}) as judged_at
    from range({calls} // 10)
"""
LABELS = """
    select 'pair-' || lpad(range::varchar, 10, '0') as pair_id, if(hash(range, 3) % 100 < 55, 'B', 'A') as human_choice
    from range(0, {pairs}, 101)
    union all by name
    select 'item-' || range as item_id, hash(range, 2) % 60 / 60 as human_score from range(0, {calls} // 10, 101)
"""
LENGTHS = "(200 + hash(pair, 5) % 600)::int as length_a, (200 + hash(pair, 6) % 600)::int as length_b"
TEXTS = "repeat(md5(pair || 'a') || ' ', 62) as response_a, repeat(md5(pair || 'b') || ' ', 63) as response_b"


@dataclass(frozen=True)
class Shape:
    calls: int
    experiments: int = 50
    has_responses: bool = False

    def write(self, name: str, query: str) -> str:
        path = FOLDER / f"{name}_{self.calls}_{self.experiments}{'_text' * self.has_responses}.parquet"
        if not path.exists():
            FOLDER.mkdir(parents=True, exist_ok=True)
            responses = TEXTS if self.has_responses else LENGTHS
            sql = query.format(
                calls=self.calls, pairs=self.calls // 2, experiments=self.experiments, responses=responses
            )
            partial = path.with_suffix(".partial")
            with duckdb.connect() as connection:
                connection.execute(f"copy ({sql}) to {sql_text(partial)} (format parquet)")
            partial.rename(path)
        return str(path)

    def inputs(self) -> dict[str, str]:
        queries = {"log": CALLS, "labels": LABELS, "score_log": SCORES}
        return {f"judge_{name}": self.write(name, query) for name, query in queries.items()}


def scratch(name: str) -> Path:
    FOLDER.mkdir(parents=True, exist_ok=True)
    return FOLDER / name


def small_files(count: int) -> dict[str, dict[str, str]]:
    """A pair to a file, as some harnesses write them, and the same lines in one."""
    folder = scratch(f"files_{count}")
    folder.mkdir(exist_ok=True)
    line = '{{"pair_id": {}, "order": "{}", "judge_choice": "first"}}\n'
    pairs = [line.format(pair, "AB") + line.format(pair, "BA") for pair in range(count)]
    for pair, text in enumerate(pairs):
        (folder / f"{pair}.jsonl").write_text(text)
    folder.with_suffix(".jsonl").write_text("".join(pairs))
    return {f"{count:,} files": {"judge_log": str(folder)}, "one file": {"judge_log": f"{folder}.jsonl"}}


FASTCHAT = """
    select
        range // 2 as question_id, 1 + range % 2 as turn, 'old' as model_1, 'new' as model_2,
        'model_' || (1 + hash(range, 1) % 2) as g1_winner, 'model_' || (1 + hash(range, 2) % 2) as g2_winner,
        ['gpt-4', 'pair-v2'] as judge, repeat(md5(range::varchar), 15) as g1_judgment, g1_judgment as g2_judgment,
        1.7e9 + range as tstamp
    from range({pairs})
"""
FASTCHAT_CALLS = """
    select
        question_id || ':' || turn as pair_id, question_id as prompt_id, unnest(['AB', 'BA']) as "order",
        if(unnest([g1_winner, g2_winner]) = 'model_1', 'A', 'B') as winner, model_1 as model_a, model_2 as model_b,
        judge[1] as judge_model_id, tstamp as judged_at, g1_judgment as rationale
    from ({lines})
"""


def fastchat_logs(calls: int) -> dict[str, dict[str, str]]:
    """The same calls, each with half a kilobyte of reasoning, in FastChat's layout and in ours."""
    lines, path = FASTCHAT.format(pairs=calls // 2), scratch(f"fastchat_{calls}.jsonl")
    duckdb.execute(f"copy ({lines}) to {sql_text(path)}")
    return {
        "JSON Lines": {"judge_log": str(path), "judge_log_format": "fastchat_pair"},
        "parquet": {"judge_log": Shape(calls).write("fastchat", FASTCHAT_CALLS.format(lines=lines))},
    }


BATTLES = """
    with drawn as (
        select range as pair_id, range % 5000 as prompt_id, (hash(range, 1) % {models})::int as a,
            (a + 1 + (hash(range, 2) % ({models} - 1))::int) % {models} as b
        from range({count})
    )
    select pair_id, prompt_id, 'model-' || least(a, b) as model_a, 'model-' || greatest(a, b) as model_b,
        true as position_randomized, if(hash(pair_id, 3) % 2 = 0, 'AB', 'BA') as "order",
        if(hash(pair_id, 4) % 1000 < 1000 / (1 + exp(-3 * abs(a - b) / {models})), 'B', 'A') as winner
    from drawn
"""


def battles(count: int, models: int) -> str:
    path = scratch(f"battles_{count}_{models}.parquet")
    duckdb.execute(f"copy ({BATTLES.format(count=count, models=models)}) to {sql_text(path)}")
    return str(path)


def deepeval_run(size: int) -> str:
    """One JSON document, with about 2 KB to a case."""
    metrics = [{"name": "Relevancy", "score": n / 10, "threshold": 0.5, "success": n >= 5} for n in range(10)]
    cases = [
        {"input": f"Question {n}", "actualOutput": "word " * 380, "metricsData": [metrics[n % 10]]}
        for n in range(size // 2000)
    ]
    path = scratch("deepeval_run.json")
    path.write_text(json.dumps({"testCases": cases}))
    return str(path)


def production(days: int) -> dict[str, str]:
    """One model's scores of 5,000 items a day."""
    path = FOLDER / f"production_{days}.parquet"
    FOLDER.mkdir(parents=True, exist_ok=True)
    sql = f"""
        select 'item-' || range as item_id, 'segment_' || hash(range, 1) % 8 as segment,
            hash(range, 2) % 100 / 100 as score, date '2026-01-01' + (range // 5000)::int as occurred_at
        from range({5000 * days})"""
    with duckdb.connect() as connection:
        connection.execute(f"copy ({sql}) to {sql_text(path)} (format parquet)")
    return {"judge_score_log": str(path)}

"""The log: a folder of parquet parts, each written whole or not at all."""

import glob
import json
from collections.abc import Container, Iterable, Mapping
from pathlib import Path
from typing import Any

from mirror_judge import database
from mirror_judge.project import CASE_KEYS, query, replacing, sql_text

Row = dict[str, Any]


def typed(kind: str, names: str) -> dict[str, str]:
    return dict.fromkeys(names.split(), kind)


# Users keep these files. Add columns if need be, but never rename or retype one.
CALL = typed("varchar", "judgment_id error_cause served_model_id") | typed("bigint", "input_tokens output_tokens")
CALL |= typed("double", "seconds cost_usd") | {"judged_at": "timestamp"}
SHARED = CALL | typed("varchar", "experiment_id criterion judge_model_id rubric_version prompt_template_hash")
SHARED |= typed("varchar", "rationale text_hash criterion_hash cascade_name") | typed(
    "bigint", "few_shot_count anchors"
)
SHARED |= {"judge_confidence": "double", "occurred_at": "timestamp", "is_tuned_on": "boolean"}
PAIR = typed("varchar", "pair_id model_a model_b presentation_order judge_choice failed_rule_a failed_rule_b")
ITEM = typed("varchar", "item_id model prompt_id segment content_id format prompt response reference context")
ITEM |= typed("double", "score scale_low scale_high") | {"failed_rule": "varchar"}
ITEM |= typed("boolean", "position_randomized score_with_reference")
COLUMNS = {
    "calls": SHARED | PAIR | typed("bigint", "planned_pairs listed_pairs"),
    "scores": SHARED | ITEM,
    "responses": CALL | typed("varchar", "request_hash model response finish_reason"),
    "tuning": SHARED
    | PAIR
    | typed("varchar", "item_id model request_hash response finish_reason")
    | {"score": "double"},
}


def request_key(call: Row) -> tuple[object, ...]:
    """Equal for two calls that ask one model the same."""
    asked = ("presentation_order", "judge_model_id", "prompt_template_hash", "text_hash", "request_hash")
    return tuple(call.get(name) for name in (*CASE_KEYS, *asked))


def stored_key(call: Row, *stores: Container[tuple[object, ...]]) -> tuple[object, ...]:
    """Version 3 left the placed columns out of a text_hash, and its calls keep their keys."""
    earlier = request_key(call | {"text_hash": "+".join((call.get("text_hash") or "").split("+")[:2]) or None})
    return earlier if any(earlier in store for store in stores) else request_key(call)


def parts_glob(folder: Path, prefix: str) -> str:
    return f"{glob.escape(str(folder))}/{prefix}-*.parquet"


def has_parts(folder: Path, prefix: str) -> bool:
    return any(folder.glob(f"{prefix}-*.parquet"))


def read_parts(folder: Path, prefix: str, sql: str = "from log") -> list[Row]:
    """The query sees the parts as `log`, with today's columns. Earlier releases wrote fewer."""
    if not has_parts(folder, prefix):
        return []
    columns = ", ".join(f'null::{kind} as "{name}"' for name, kind in COLUMNS.get(prefix, CALL).items())
    log = f"from read_parquet(?, union_by_name = true) union all by name select {columns} where false"
    with database.connect() as connection:
        return database.rows(connection, f"with log as ({log})\n{sql}", [parts_glob(folder, prefix)])


def contracts_used(folder: Path, prefix: str) -> list[Row]:
    return read_parts(folder, prefix, query("contracts_used"))


def as_json(value: object) -> str:
    """A server may send half of a surrogate pair, which is no UTF-8."""
    return json.dumps(value, ensure_ascii=False, default=str).encode(errors="replace").decode()


def write_file(path: Path, columns: Mapping[str, str], rows: Iterable[Row]) -> None:
    with replacing(path) as partial, database.connect() as connection:
        select = f"select unnest(from_json_strict(?, {sql_text(json.dumps([columns]))}), recursive := true)"
        text = as_json([{name: row.get(name) for name in columns} for row in rows])
        connection.execute(f"copy ({select}) to {sql_text(partial)} (format parquet)", [text])

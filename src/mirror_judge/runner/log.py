"""The log: a folder of parquet parts, each written whole or not at all."""

import contextlib
import glob
import json
import uuid
from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, TextIO

import filelock

from mirror_judge import database
from mirror_judge.project import CASE_KEYS, MirrorJudgeError, query, replacing, sql_text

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
    "calls": SHARED | PAIR | {"planned_pairs": "bigint"},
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


def fold(journal: Path) -> None:
    """The part has the journal's name, so folding it again after a kill adds no row twice."""
    rows = []
    for line in journal.read_bytes().splitlines():
        with contextlib.suppress(ValueError):
            rows.append(json.loads(line))
    name = journal.stem.removeprefix(".")
    if rows:
        write_file(journal.with_name(f"{name}.parquet"), COLUMNS[name.split("-")[0]], rows)
    journal.unlink()


class Writer:
    """Each row goes to a journal at once, so that a kill loses none. A journal later becomes a part."""

    def __init__(self, folder: Path, prefix: str) -> None:
        self.folder, self.prefix = folder, prefix
        self.file: TextIO | None = None

    def add(self, row: Row) -> None:
        if not self.file:
            name = f".{self.prefix}-{datetime.now(UTC):%Y%m%dT%H%M%S}-{uuid.uuid4().hex[:12]}.journal"
            self.file = (self.folder / name).open("w", encoding="utf-8")
        print(as_json({name: row.get(name) for name in COLUMNS[self.prefix]}), file=self.file, flush=True)

    def close(self) -> Path | None:
        """Gives the journal to fold. The next row starts another."""
        file, self.file = self.file, None
        if not file:
            return None
        file.close()
        return Path(file.name)


@contextlib.contextmanager
def only_writer(folder: Path) -> Iterator[None]:
    """Two runs on one folder would each pay for the same queue."""
    folder.mkdir(parents=True, exist_ok=True)
    lock = filelock.FileLock(folder / ".lock")
    try:
        lock.acquire(blocking=False)
    except filelock.Timeout:
        raise MirrorJudgeError(f"Another run is judging into {folder}. Wait for it, or stop it.") from None
    try:
        for journal in folder.glob(".*.journal"):
            fold(journal)
        yield
    finally:
        lock.release()

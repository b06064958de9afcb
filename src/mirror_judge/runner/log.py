"""The log: a folder of parquet parts, each written whole or not at all."""

import fcntl
import glob
import json
import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

from mirror_judge import database
from mirror_judge.project import MirrorJudgeError, query, sql_text

Row = dict[str, object]

# Users keep these files. Add columns if need be, but never rename or retype one.
SHARED = dict.fromkeys(
    """judgment_id experiment_id criterion judge_model_id rubric_version prompt_template_hash error_cause rationale
    served_model_id text_hash""".split(),  # noqa: SIM905
    "varchar",
)
SHARED |= dict.fromkeys(["input_tokens", "output_tokens", "few_shot_count", "anchors"], "bigint")
SHARED |= {"seconds": "double", "judge_confidence": "double", "judged_at": "timestamp", "occurred_at": "timestamp"}
COLUMNS = {
    "calls": SHARED | dict.fromkeys(["pair_id", "model_a", "model_b", "presentation_order", "judge_choice"], "varchar"),
    "scores": SHARED
    | dict.fromkeys(["item_id", "model", "prompt_id", "segment", "content_id", "format"], "varchar")
    | {"prompt": "varchar", "response": "varchar", "reference": "varchar", "score": "double"}
    | {"scale_low": "double", "scale_high": "double", "criterion_hash": "varchar"},
}


def parts_glob(folder: Path, prefix: str) -> str:
    return f"{glob.escape(str(folder))}/{prefix}-*.parquet"


def contracts_used(folder: Path, prefix: str) -> list[Row]:
    """Each contract and criterion in the log, with its latest `anchors`. Earlier releases wrote fewer columns."""
    if not any(folder.glob(f"{prefix}-*.parquet")):
        return []
    with database.connect() as connection:
        return database.rows(connection, query("contracts_used"), [parts_glob(folder, prefix)])


def write_part(folder: Path, prefix: str, calls: list[Row]) -> None:
    rows = [{name: call.get(name) for name in COLUMNS[prefix]} for call in calls]
    name = f"{prefix}-{datetime.now(UTC):%Y%m%dT%H%M%S}-{uuid.uuid4().hex[:12]}.parquet"
    partial = folder / f".{name}.partial"
    # A server may send half of a surrogate pair, which is no UTF-8.
    text = json.dumps(rows, ensure_ascii=False, default=str).encode(errors="replace").decode()
    with database.connect() as connection:
        select = f"select unnest(from_json_strict(?, {sql_text(json.dumps([COLUMNS[prefix]]))}), recursive := true)"
        connection.execute(f"copy ({select}) to {sql_text(partial)} (format parquet)", [text])
    with partial.open("rb") as file:
        os.fsync(file.fileno())
    partial.rename(folder / name)


@contextmanager
def only_writer(folder: Path) -> Iterator[None]:
    """Two runs on one folder would each pay for the same queue."""
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / ".lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise MirrorJudgeError(f"Another run is judging into {folder}. Wait for it, or stop it.") from None
        yield

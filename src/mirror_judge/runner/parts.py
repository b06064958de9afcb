"""How rows become the log's parts. A kill at any point loses none, and the next run completes the step."""

import contextlib
import glob
import json
import re
import uuid
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import TextIO

import filelock

from mirror_judge import database
from mirror_judge.project import MirrorJudgeError, replacing, sql_text
from mirror_judge.runner.log import COLUMNS, Row, as_json, write_file

# Every reader pays for each file, so small ones are merged once there are more than a few.
MOST_SMALL_PARTS, SMALL_BYTES, PARTS_AT_ONCE = 16, 4_000_000, 1000


def part_name(prefix: str) -> str:
    return f"{prefix}-{datetime.now(UTC):%Y%m%dT%H%M%S}-{uuid.uuid4().hex[:12]}"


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
            self.file = (self.folder / f".{part_name(self.prefix)}.journal").open("w", encoding="utf-8")
        print(as_json({name: row.get(name) for name in COLUMNS[self.prefix]}), file=self.file, flush=True)

    def close(self) -> Path | None:
        """Gives the journal to fold. The next row starts another."""
        file, self.file = self.file, None
        if not file:
            return None
        file.close()
        return Path(file.name)


def merge_small_parts(folder: Path, prefix: str) -> None:
    """Only files that the runner named. A note lists them first, so that a kill leaves no row twice for long."""
    named = [
        path for path in sorted(folder.iterdir()) if re.fullmatch(rf"{prefix}-\w{{15}}-\w{{12}}[.]parquet", path.name)
    ]
    small = [path for path in named if path.stat().st_size < SMALL_BYTES]
    for start in range(0, len(small) - MOST_SMALL_PARTS, PARTS_AT_ONCE):
        parts, name = small[start : start + PARTS_AT_ONCE], part_name(prefix)
        with replacing(note := folder / f".{name}.merging") as partial:
            partial.write_text(json.dumps([part.name for part in parts]), encoding="utf-8")
        with replacing(folder / f"{name}.parquet") as partial, database.connect() as connection:
            rows = "from read_parquet(?, union_by_name = true, hive_partitioning = false)"
            connection.execute(
                f"copy ({rows}) to {sql_text(partial)} (format parquet)", [[glob.escape(str(part)) for part in parts]]
            )
        finish_merge(note)


def finish_merge(note: Path) -> None:
    if note.with_name(f"{note.stem.removeprefix('.')}.parquet").exists():
        for name in json.loads(note.read_bytes()):
            note.with_name(name).unlink(missing_ok=True)
    note.unlink()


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
        for note in folder.glob(".*.merging"):
            finish_merge(note)
        for partial in folder.glob(".*.parquet.partial"):
            partial.unlink()
        for prefix in COLUMNS:
            merge_small_parts(folder, prefix)
        yield
    finally:
        lock.release()

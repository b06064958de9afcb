"""The CSV file that the page for labelling adds to."""

import csv
import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import TextIO

from mirror_judge.database import Row
from mirror_judge.project import CASE_KEYS, MirrorJudgeError

COLUMNS = [*CASE_KEYS, "human_choice", "human_score", "rater_id", "labeled_at", "is_targeted"]


def write(file: TextIO, rows: list[Row], with_header: bool) -> None:
    """On disk before the page answers."""
    table = csv.DictWriter(file, COLUMNS, extrasaction="ignore")
    if with_header:
        table.writeheader()
    table.writerows(rows)
    file.flush()
    os.fsync(file.fileno())


@dataclass(frozen=True)
class LabelFile:
    path: Path
    rater: str

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Several raters may share a file."""
        with self.path.with_name(f".{self.path.name}.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield

    def check(self) -> None:
        if self.path.suffix.lower() != ".csv":
            raise MirrorJudgeError("The labels are CSV. Give --to a name such as labels.csv.")
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.locked():
                self.rows()
        except (OSError, UnicodeError) as error:
            raise MirrorJudgeError(f"{self.path} cannot be used: {error}. Name another file.") from None

    def rows(self) -> list[Row]:
        if not self.path.exists():
            return []
        with self.path.open(newline="", encoding="utf-8-sig") as file:
            table = csv.DictReader(file)
            if table.fieldnames not in (None, COLUMNS):
                raise MirrorJudgeError(f"{self.path} has other columns. Name a new file, and give both as --labels.")
            return list(table)

    def add(self, label: Row) -> None:
        now = datetime.now(UTC).isoformat(timespec="milliseconds")
        before = self.path.read_bytes() if self.path.exists() else b""
        with self.path.open("a", newline="", encoding="utf-8") as file:
            file.write("\r\n" * (before[-1:] not in b"\n"))
            write(file, [label | {"rater_id": self.rater, "labeled_at": now}], with_header=not before)

    def undo(self) -> None:
        """Takes back this rater's last label."""
        rows = self.rows()
        if own := [place for place, row in enumerate(rows) if row["rater_id"] == self.rater]:
            partial = self.path.with_name(f".{self.path.name}.partial")
            with partial.open("w", newline="", encoding="utf-8") as file:
                write(file, rows[: own[-1]] + rows[own[-1] + 1 :], with_header=True)
            partial.replace(self.path)

"""The CSV file that the page for labelling adds to."""

import csv
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

import filelock

from mirror_judge.database import Row
from mirror_judge.project import CASE_KEYS, MirrorJudgeError, replacing

# A file of version 2 lacks the last.
COLUMNS = [*CASE_KEYS, "human_choice", "human_score", "rater_id", "labeled_at", "is_targeted", "comment"]


@dataclass(frozen=True)
class LabelFile:
    path: Path
    rater: str

    def locked(self) -> filelock.BaseFileLock:
        """Several raters may share a file."""
        return filelock.FileLock(self.path.with_name(f".{self.path.name}.lock"))

    def check(self) -> None:
        if self.path.suffix.lower() != ".csv":
            raise MirrorJudgeError("The labels are CSV. Give --to a name such as labels.csv.")
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with self.locked():
                self.rows()
        except OSError as error:
            raise MirrorJudgeError(f"{self.path} cannot be used: {error}. Name another file.") from None

    def rows(self) -> list[Row]:
        if not self.path.exists():
            return []
        try:
            with self.path.open(newline="", encoding="utf-8-sig") as file:
                table = csv.DictReader(file, restval="")
                if table.fieldnames not in (None, COLUMNS, COLUMNS[:-1]):
                    raise MirrorJudgeError(
                        f"{self.path} has other columns. Name a new file, and give both as --labels."
                    )
                rows = list(table)
        except (UnicodeError, csv.Error) as error:
            raise MirrorJudgeError(f"{self.path} cannot be read: {error}. Save it as CSV in UTF-8.") from None
        if long := [place for place, row in enumerate(rows, 2) if None in row]:
            raise MirrorJudgeError(f"Row {long[0]} of {self.path} has more cells than the header. Fix that row.")
        return rows

    def own_rows(self) -> list[Row]:
        return [row for row in self.rows() if row["rater_id"] == self.rater]

    def write(self, rows: list[Row]) -> None:
        """Whole, and on disk before the page answers."""
        with replacing(self.path) as partial, partial.open("w", newline="", encoding="utf-8") as file:
            table = csv.DictWriter(file, COLUMNS, extrasaction="ignore")
            table.writeheader()
            table.writerows(rows)

    def add(self, label: Row) -> None:
        now = datetime.now(UTC).isoformat(timespec="microseconds")
        self.write([*self.rows(), label | {"rater_id": self.rater, "labeled_at": now}])

    def undo(self, labeled_at: str) -> list[Row]:
        """Takes back the label that this rater gave at that time, so a second click takes no other."""
        rows = self.rows()
        if taken := [row for row in rows if (row["rater_id"], row["labeled_at"]) == (self.rater, labeled_at)]:
            self.write([row for row in rows if row not in taken])
        return taken

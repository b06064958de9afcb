"""The way in from Python."""

import os
import tempfile
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from mirror_judge import building, database
from mirror_judge.answering import answers, document, releases, summary
from mirror_judge.building import settings
from mirror_judge.project import MirrorJudgeError, Vars, mart_names, sql_text

if TYPE_CHECKING:
    import pandas as pd

Input: TypeAlias = "str | os.PathLike[str] | Sequence[str | os.PathLike[str]] | pd.DataFrame | None"


@dataclass(frozen=True, repr=False)
class Result:
    """The marts in a database. Each call opens and closes the file. After a failed data test, none says ship."""

    db: Path

    def sql(self, query: str, parameters: object = None) -> "pd.DataFrame":
        with database.reading(self.db) as connection:
            return connection.execute(query, parameters).df()

    def table(self, name: str) -> "pd.DataFrame":
        if name not in (names := [*mart_names(), *database.HISTORIES]):
            raise MirrorJudgeError(f"There is no mart {name}. Use one of: {', '.join(names)}.")
        return self.sql(f"from {name}")

    @property
    def launches(self) -> "pd.DataFrame":
        """The rows of judge_launches, best first."""
        with releases.reading_todays(self.db) as connection:
            return connection.execute("from judge_launches order by answer_rank").df()

    @property
    def is_ready_to_ship(self) -> bool:
        """Whether `mirror-judge check` would exit with 0."""
        return answers.read(self.db).exit_code() == answers.GO

    def __repr__(self) -> str:
        return document.as_markdown(summary.blocks(answers.read(self.db)))

    def _repr_html_(self) -> str:
        return document.as_html(summary.blocks(answers.read(self.db)))


def as_paths(given: Input, scratch: Path) -> list[str]:
    if given is None or isinstance(given, Sequence) and not isinstance(given, str):
        return [os.fspath(path) for path in given or []]
    if isinstance(given, str | os.PathLike):
        return [os.fspath(given)]
    with database.connect() as connection:
        connection.register("frame", given.reset_index() if any(given.index.names) else given)
        connection.execute(f"copy frame to {sql_text(scratch)}")
    return [str(scratch)]


def build(
    log: Input = None,
    *,
    pairs: Input = None,
    labels: Input = None,
    scores: Input = None,
    items: Input = None,
    topics: Input = None,
    format: str | None = None,
    vars: Vars | None = None,
    db: str | os.PathLike[str] | None = None,
) -> Result:
    """Builds the marts from paths or pandas frames. Raises MirrorJudgeError, and warns of a failed data test."""
    path = Path(db or database.default_path()).expanduser().resolve()
    with tempfile.TemporaryDirectory() as folder:
        given = {"log": log, "pairs": pairs, "labels": labels, "scores": scores, "items": items, "topics": topics}
        paths = {name: as_paths(value, Path(folder) / f"{name}_frame.parquet") for name, value in given.items()}
        with building.built(settings.gather(paths, format, vars), path) as draft:
            failures = answers.read(draft).failures
    for failure in failures:
        warnings.warn(failure, stacklevel=2)
    return Result(path)

"""Where the dbt project is, and what it holds."""

import importlib.util
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import platformdirs

PACKAGE = Path(__file__).resolve().parent
# A wheel carries the project inside the package.
ROOT = PACKAGE / "dbt_project" if (PACKAGE / "dbt_project").is_dir() else PACKAGE.parents[1]
# As in judge_row_accounting.release_number.
RELEASE = 4
INPUTS = {"log": "judge_log", "pairs": "judge_pairs", "labels": "judge_labels", "scores": "judge_score_log"}
INPUTS |= {"items": "judge_items", "topics": "judge_topics"}
CASE_KEYS = ["experiment_id", "criterion", "model_a", "model_b", "pair_id", "model", "item_id"]

Vars = dict[str, object]


class MirrorJudgeError(Exception):
    """A fault that the user can fix. Its text gives the cause and the remedy. Code reads `code` and `fields`."""

    def __init__(self, message: str, code: str | None = None, **fields: Any) -> None:
        super().__init__(message)
        self.code, self.fields = code, fields


def cache_folder() -> Path:
    return Path(os.environ.get("JUDGE_CACHE") or platformdirs.user_cache_dir("mirror_judge"))


def mart_names() -> list[str]:
    return sorted(path.stem for path in (ROOT / "models" / "marts").rglob("*.sql"))


def need(module: str, extra: str) -> None:
    if not all(importlib.util.find_spec(name) for name in (module.split(".")[0], module)):
        raise MirrorJudgeError(
            f"This needs the extra {extra}. Install the package again with [{extra}] after its path."
        )


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a file to write. It takes the path's place only once it is whole and on disk."""
    partial = path.with_name(f".{path.name}.partial")
    yield partial
    with partial.open("rb+") as file:
        os.fsync(file.fileno())
    partial.replace(path)


def without_secrets(text: str) -> str:
    """An address without its user, password and query. Any other text stays as it is."""
    return re.sub(r"^(\w[\w+.-]*://)(?:[^/]*@)?([^?#]*).*", r"\1\2", text, flags=re.S)


def sql_text(value: object) -> str:
    """For statements that take no parameters."""
    return "'" + str(value).replace("'", "''") + "'"


def query(name: str) -> str:
    return (PACKAGE / "queries" / f"{name}.sql").read_text(encoding="utf-8")


def own_values(entries: str | None) -> dict[str, str]:
    """A case's own columns, from the one text in which the models hold them."""
    return dict(entry.split("\x1f", 1) for entry in (entries or "").split("\x1e") if entry)

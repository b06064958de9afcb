"""Turns the files that DuckDB cannot read into ones that it can: workbooks, other encodings, and Inspect's zips."""

import codecs
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mirror_judge.building import files
from mirror_judge.project import INPUTS, MirrorJudgeError, Vars, need

DUCKDB_ENCODINGS = ("utf-8", "utf-16", "latin-1")


def from_workbook(file: Path, sheet: object) -> str:
    import pandas as pd

    sheets = pd.read_excel(file, sheet_name=None, header=None, dtype=str, keep_default_na=False, engine="openpyxl")
    filled = [name for name, cells in sheets.items() if len(cells)]
    chosen = filled if sheet is None or len(filled) == 1 else [name for name in filled if name == str(sheet)]
    if len(chosen) != 1:
        raise MirrorJudgeError(
            f"{file} has rows in the sheets: {', '.join(filled) or 'none'}. Name one in judge_sheet."
        )
    return str(sheets[chosen[0]].to_csv(header=False, index=False))


def from_inspect(file: Path) -> str:
    need("inspect_ai", "inspect")
    from inspect_ai.log import read_eval_log

    return str(read_eval_log(str(file)).model_dump_json(indent=1, exclude_none=True))


def convert(path: str, folder: Path, encoding: str, sheet: object) -> str:
    file = Path(path)
    ending, kind, written_as = file.suffix.lower(), "csv", encoding if encoding in DUCKDB_ENCODINGS else "utf-8"
    try:
        if ending in (".xlsx", ".xlsm"):
            text = from_workbook(file, sheet)
        elif ending == ".eval":
            text, kind, written_as = from_inspect(file), "json", "utf-8"
        elif ending in (".csv", ".tsv", ".txt") and encoding not in DUCKDB_ENCODINGS:
            text = file.read_bytes().decode(encoding)
        else:
            return path
        # The whole path is kept, for filename and for hive folders.
        copy = Path(f"{folder}/{str(file).replace('../', '__/')}.converted.{kind}")
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(text.encode(written_as))
    except MirrorJudgeError:
        raise
    except Exception as error:
        remedy = "Check judge_csv_encoding." if isinstance(error, UnicodeError) else "Save or copy it again."
        raise MirrorJudgeError(f"{file} cannot be read: {error}. {remedy}") from error
    return str(copy)


@contextmanager
def readable(variables: Vars) -> Iterator[Vars]:
    """The vars, with each such file replaced by a temporary copy."""
    encoding = str(variables.get("judge_csv_encoding") or "utf-8").lower()
    try:
        codecs.lookup(encoding)
    except LookupError:
        raise MirrorJudgeError(f"judge_csv_encoding is {encoding}. Name an encoding, such as windows-1252.") from None
    changed: Vars = {} if encoding in DUCKDB_ENCODINGS else {"judge_csv_encoding": "utf-8"}
    with tempfile.TemporaryDirectory(prefix="judge-converted-") as folder:
        for name in (*INPUTS.values(), "judge_prompts"):
            given = variables.get(name)
            paths: list[object] = []
            for pattern in (patterns := given if isinstance(given, list) else [given]):
                found = files.named(pattern)
                copies = [convert(file, Path(folder), encoding, variables.get("judge_sheet")) for file in found]
                paths += [pattern] if copies == found else copies
            changed |= {name: paths} if paths != patterns else {}
        try:
            yield variables | changed
        except MirrorJudgeError as error:
            error.args = (re.sub(rf"{re.escape(folder)}/|[.]converted[.]\w+", "", str(error)),)
            raise

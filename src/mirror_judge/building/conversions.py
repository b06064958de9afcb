"""Turns what DuckDB cannot read into what it can: workbooks, other encodings, zstd and Inspect's zips."""

import codecs
import re
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from mirror_judge.building import files
from mirror_judge.project import INPUTS, MirrorJudgeError, Vars, need

DUCKDB_ENCODINGS = ("utf-8", "utf-16", "latin-1")
CSV_ENDINGS, JSON_ENDINGS = (".csv", ".tsv", ".txt"), (".json", ".jsonl", ".ndjson")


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


def from_zstd(file: Path) -> Iterator[bytes]:
    """A frame at a time, since the library's own reader takes a cut-off file for a whole one."""
    import zstandard

    frame = None
    with file.open("rb") as packed:
        while rest := packed.read(1 << 16):
            while rest:
                if frame is None or frame.eof:
                    frame = zstandard.ZstdDecompressor().decompressobj()
                yield frame.decompress(rest)
                rest = frame.unused_data
    if frame and not frame.eof:
        raise MirrorJudgeError(f"{file} is cut off. Copy it again.")


def convert(path: str, folder: Path, encoding: str, sheet: object) -> str:
    file, written_as = Path(path), encoding if encoding in DUCKDB_ENCODINGS else "utf-8"
    ending = file.suffix.lower()
    content: Iterable[bytes]
    try:
        if ending in (".xlsx", ".xlsm"):
            content, ending = [from_workbook(file, sheet).encode(written_as)], ".csv"
        elif ending == ".eval":
            content, ending = [from_inspect(file).encode()], ".json"
        elif ending == ".zst" and (inner := Path(file.stem).suffix.lower()) in (*CSV_ENDINGS, *JSON_ENDINGS):
            content, ending = from_zstd(file), inner
        elif ending in CSV_ENDINGS and encoding not in DUCKDB_ENCODINGS:
            content = [file.read_bytes().decode(encoding).encode()]
        else:
            return path
        # The macro given_path reads the whole path back from this one, for filename and for hive folders.
        within = "judge-root" * file.is_absolute() + path.replace("../", "judge-up/")
        copy = folder / f"{within}.converted{ending}"
        copy.parent.mkdir(parents=True, exist_ok=True)
        with copy.open("wb") as written:
            written.writelines(content)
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
            given_paths = re.sub(rf"{re.escape(folder)}/(judge-root)?|[.]converted[.]\w+", "", str(error))
            error.args = (given_paths.replace("judge-up/", "../"),)
            raise

"""Parsing is half of a small build, and dbt starts again whenever a var changes. So we keep its result ourselves."""

import contextlib
import hashlib
import pickle
import sys
import tempfile
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import Any

from mirror_judge.project import INPUTS, ROOT, Vars, cache_folder

MOST_KEPT = 12


def stand_ins(variables: Vars) -> Vars:
    """Vars that parse as these do: the same demo or none, the same staging views, the same severity."""
    shape = {name: value for name, value in variables.items() if name == "judge_audit_severity"}
    if any(variables.get(name) is not None for name in INPUTS.values()):
        for name in ("judge_log", "judge_score_log"):
            value = variables.get(name) or []
            is_parquet = all(str(path).endswith(".parquet") for path in (value if isinstance(value, list) else [value]))
            shape[name] = "x.parquet" if value and is_parquet and not variables.get(f"{name}_format") else "x.csv"
    return shape


def cached(shape: Vars, parse: Callable[[], Any]) -> Any:
    files = [*ROOT.glob("*.yml"), *(f for n in ("macros", "models", "seeds", "tests") for f in (ROOT / n).rglob("*.*"))]
    contents = sorted((str(file), hashlib.sha256(file.read_bytes()).digest()) for file in files)
    key = (shape, sys.version, version("dbt-core"), version("dbt-duckdb"), contents)
    folder = cache_folder()
    path = folder / f"{hashlib.sha256(repr(key).encode()).hexdigest()[:24]}.manifest"
    with contextlib.suppress(OSError, EOFError, pickle.UnpicklingError):
        return pickle.loads(path.read_bytes())
    manifest = parse()
    if manifest is not None:
        # Without a cache, a build is only slower.
        with contextlib.suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            with tempfile.NamedTemporaryFile(dir=folder, delete=False) as partial:
                pickle.dump(manifest, partial)
            Path(partial.name).replace(path)
            for old in sorted(folder.glob("*.manifest"), key=lambda file: file.stat().st_mtime)[:-MOST_KEPT]:
                old.unlink()
    return manifest

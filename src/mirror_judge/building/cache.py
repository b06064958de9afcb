"""What every build of one version of the project would work out again: compiled templates, contracts, empty tables."""

import contextlib
import functools
import hashlib
import marshal
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import duckdb
import jinja2

from mirror_judge.project import ROOT, cache_folder

Value = TypeVar("Value")


def digest(content: bytes) -> bytes:
    return hashlib.sha256(content).digest()


@functools.cache
def project_key() -> bytes:
    files = [*ROOT.glob("*.yml"), *Path(__file__).parent.glob("*.py")]
    files += [file for folder in ("macros", "models", "tests") for file in (ROOT / folder).rglob("*.*")]
    contents = sorted((str(file), digest(file.read_bytes())) for file in files)
    return digest(repr((sys.version, jinja2.__version__, duckdb.__version__, contents)).encode())


class Cache:
    """One file for each installation. If it is missing, damaged or of other code, a build is only slower."""

    def __init__(self) -> None:
        self.path = cache_folder() / f"{digest(repr((ROOT, sys.prefix)).encode()).hex()[:24]}.build"
        self.entries: dict[str, bytes] = {}
        with contextlib.suppress(OSError):
            content = self.path.read_bytes()
            if content[:32] == digest(project_key() + content[32:]):
                self.entries = marshal.loads(content[32:])
        self.saved = len(self.entries)

    def get(self, key: str, make: Callable[[], Value]) -> Value:
        """Each entry is unpacked on its own, as a command may need few."""
        if key not in self.entries:
            self.entries[key] = marshal.dumps(make())  # type: ignore[arg-type]
        value: Value = marshal.loads(self.entries[key])
        return value

    def save(self) -> None:
        if len(self.entries) == self.saved:
            return
        folder, content = self.path.parent, marshal.dumps(self.entries)
        with contextlib.suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True, mode=0o700)
            with tempfile.TemporaryDirectory(dir=folder) as scratch:
                (partial := Path(scratch) / "partial").write_bytes(digest(project_key() + content) + content)
                partial.replace(self.path)

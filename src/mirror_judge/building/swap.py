"""Replaces a DuckDB file whole. Until the rename, the old file holds all that it held; after it, the new one does."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

import duckdb
import filelock

from mirror_judge import database
from mirror_judge.project import MirrorJudgeError, sql_text


def write_ahead_log(path: Path) -> Path:
    return path.with_name(f"{path.name}.wal")


@dataclass(frozen=True)
class Old:
    """The file that is to be replaced. While it is open here, others may read it, and none can write to it."""

    connection: duckdb.DuckDBPyConnection
    file: BinaryIO

    def copy_to(self, draft: Path) -> None:
        # Through the open file: closing any other handle on it would give up this process's lock.
        self.file.seek(0)
        with draft.open("wb") as copy:
            shutil.copyfileobj(self.file, copy)


@contextmanager
def folder_beside(path: Path) -> Iterator[Path]:
    """A hidden folder to write in, once it is this caller's turn at `path`."""
    prefix, lock = f".{path.name}.building-", filelock.FileLock(path.with_name(f".{path.name}.lock"))
    with ExitStack() as stack:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            try:
                stack.enter_context(lock.acquire(timeout=0))
            except filelock.Timeout:
                print(f"Waiting for another build of {path}.", file=sys.stderr)
                stack.enter_context(lock.acquire())
            # What a killed build left behind.
            for left in [one for one in path.parent.iterdir() if one.name.startswith(prefix)]:
                shutil.rmtree(left, ignore_errors=True)
            folder = stack.enter_context(tempfile.TemporaryDirectory(dir=path.parent, prefix=prefix))
        except OSError as error:
            raise MirrorJudgeError(
                f"Nothing can be written beside {path} ({error.strerror}). "
                "Name a path in a folder that you may write to, on a disk with room."
            ) from error
        try:
            yield Path(folder)
        except OSError as error:
            raise MirrorJudgeError(f"{path} is unchanged: {error}. If the disk is full, free some space.") from error


@contextmanager
def held(path: Path, option: str = "--db") -> Iterator[Old | None]:
    if not path.exists():
        # A log without its file would be replayed onto the new one.
        write_ahead_log(path).unlink(missing_ok=True)
        yield None
        return
    if not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK)):
        raise MirrorJudgeError(f"{path} is read-only. Make it writable, or name another with {option}.")
    with path.open("rb") as file, database.connect() as connection:
        if file.read(12)[8:] != b"DUCK":
            raise MirrorJudgeError(f"{path} is not a DuckDB database. Name another with {option}.")
        try:
            if write_ahead_log(path).exists():
                # A killed writer left changes there. DuckDB moves them into the file, safely, and removes the log.
                connection.execute(f"attach {sql_text(path)} as old; checkpoint old; detach old")
            connection.execute(f"attach {sql_text(path)} as old (read_only); use old")
        except duckdb.Error as error:
            raise MirrorJudgeError(
                f"{path} cannot be replaced now. If a program has it open for writing, what that writes would be lost: "
                f"close it, or have it connect read-only. Else name another file with {option}. {error}"
            ) from error
        yield Old(connection, file)


def swap_in(draft: Path, path: Path) -> None:
    # On a full disk DuckDB closes without an error, and leaves its changes in the log.
    if write_ahead_log(draft).exists():
        raise MirrorJudgeError(
            f"{path} is unchanged, as the new file is not whole. If the disk is full, free some space."
        )
    with draft.open("r+b") as file:
        os.fsync(file.fileno())
    if path.exists():
        shutil.copymode(path, draft)
    draft.replace(path)

"""DuckDB's errors, as faults that the user can fix."""

from collections.abc import Iterator
from contextlib import contextmanager

import duckdb

from mirror_judge.project import MirrorJudgeError

NO_MEMORY = (
    "The build ran out of memory. Raise JUDGE_MEMORY_LIMIT, or if the machine is short, set it lower, as in 4GB."
)


@contextmanager
def explained(name: str) -> Iterator[None]:
    try:
        yield
    except duckdb.OutOfMemoryException as error:
        raise MirrorJudgeError(NO_MEMORY) from error
    except (duckdb.TransactionException, duckdb.FatalException) as error:
        raise MirrorJudgeError(
            f"The marts could not be written. If the disk is full, free some space. {error}"
        ) from error
    except duckdb.Error as error:
        raise MirrorJudgeError(f"The build failed in {name}: {str(error).strip()[:1000]}") from error

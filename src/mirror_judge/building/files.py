"""The files on this machine that the inputs name, found by the macro that a build finds them with."""

import functools
import math
from pathlib import Path

import duckdb

from mirror_judge.building.cache import Cache
from mirror_judge.building.faults import explained
from mirror_judge.building.host import Host
from mirror_judge.project import INPUTS, Vars


@functools.cache
def host() -> Host:
    connection = duckdb.connect(config={"threads": 1})
    return Host({}, Cache(), lambda sql: connection.cursor().execute(sql).fetchall())


def named(pattern: object) -> list[str]:
    """None for a table, an address, or a value that the build will refuse."""
    if not isinstance(pattern, str) or not pattern.strip() or "://" in pattern:
        return []
    with explained(f"finding {pattern}"):
        return [pattern] if Path(pattern).is_file() else list(host().macros["files_named"](pattern))


def size(variables: Vars) -> float:
    """The bytes of all inputs. Without end if one is no file here."""
    total = 0.0
    for given in filter(None, map(variables.get, INPUTS.values())):
        for pattern in given if isinstance(given, list) else [given]:
            files = named(str(pattern))
            total += sum(Path(file).stat().st_size for file in files) if files else math.inf
    return total

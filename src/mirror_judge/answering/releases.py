"""Opens a database for an answer. Another release's marts follow other rules, so they give none."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb

from mirror_judge import database
from mirror_judge.building import history
from mirror_judge.building.empty_marts import add_absent_marts
from mirror_judge.project import RELEASE, MirrorJudgeError

RELEASE_NUMBER = """
    select coalesce(max(release_number), 0)
    from (from judge_row_accounting union all by name select null::bigint as release_number)
"""


def objection(connection: duckdb.DuckDBPyConnection, path: Path) -> str | None:
    """Why these marts are not today's, with the command that rebuilds them."""
    has_number = database.has_table(connection, "judge_row_accounting")
    number = connection.execute(RELEASE_NUMBER).fetchall()[0][0] if has_number else 0
    if number == RELEASE:
        return None
    cause = "A later release built" if number > RELEASE else "An earlier release, or a build that did not finish, left"
    command = history.build_command((database.builds(connection) or [{}])[-1], path)
    return f"{cause} {path}, so its marts do not follow today's checks. Build it again:\n{command}"


@contextmanager
def reading(path: Path) -> Iterator[tuple[duckdb.DuckDBPyConnection, str | None]]:
    """Any release's marts, as they are, and the objection to them."""
    with database.reading(path) as connection:
        if not (found := objection(connection, path)):
            add_absent_marts(connection)
        try:
            yield connection, found
        except (duckdb.CatalogException, duckdb.BinderException) as error:
            if found:
                raise MirrorJudgeError(found, "other_release") from error
            raise


@contextmanager
def reading_todays(path: Path) -> Iterator[duckdb.DuckDBPyConnection]:
    with reading(path) as (connection, found):
        if found:
            raise MirrorJudgeError(found, "other_release")
        yield connection

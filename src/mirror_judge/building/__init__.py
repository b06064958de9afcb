"""Builds the marts in this process, from the SQL that `dbt build` runs."""

import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console
from rich.progress import Progress

from mirror_judge import database
from mirror_judge.building import conversions, hints, history, session, settings, swap
from mirror_judge.building.cache import Cache
from mirror_judge.building.faults import explained
from mirror_judge.building.host import Host
from mirror_judge.building.schedule import Step
from mirror_judge.building.session import Session
from mirror_judge.building.withholding import withhold
from mirror_judge.database import Row
from mirror_judge.project import MirrorJudgeError, Vars


@contextmanager
def reporter(is_verbose: bool) -> Iterator[Callable[[Step], None]]:
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=is_verbose or not console.is_terminal) as progress:
        bar = progress.add_task("Building", total=None)

        def report(step: Step) -> None:
            progress.update(bar, completed=step.done, total=step.total)
            if is_verbose:
                print(
                    f"{step.done} of {step.total}, {step.seconds:.2f} s, {step.name}: {step.outcome}", file=sys.stderr
                )

        yield report


@contextmanager
def scratch(variables: Vars) -> Iterator[Session]:
    """A database of its own for some of the models, which is gone afterwards."""
    with (
        tempfile.TemporaryDirectory() as folder,
        conversions.readable(variables) as readable,
        reporter(is_verbose=False) as report,
        session.opened(Path(folder) / "scratch.duckdb", readable, report) as opened,
    ):
        yield opened


def check(variables: Vars) -> None:
    """Refuses a wrong setting, before anything is paid for."""
    cache = Cache()
    Host(variables | {"judge_csv_encoding": "utf-8"}, cache, lambda sql: []).macros["check_settings"]()
    cache.save()


def fill(draft: Path, variables: Vars, earlier: history.Past, is_verbose: bool) -> Row:
    """Gives the build's row of judge_builds."""
    start = time.monotonic()
    try:
        with (
            conversions.readable(variables) as readable,
            reporter(is_verbose) as report,
            session.opened(draft, readable, report) as opened,
        ):
            opened.run()
            findings = opened.test()
            if any(finding.status == "fail" for finding in findings.values()):
                withhold(opened.connection)
            latest = history.entry(time.monotonic() - start, variables, findings)
            with explained("judge_builds"):
                history.write(opened.connection, earlier, latest)
                opened.connection.execute("checkpoint")
    except MirrorJudgeError as error:
        if mended := hints.with_evident_format(variables, error):
            return fill(draft, mended, earlier, is_verbose)
        raise
    return latest


@contextmanager
def built(variables: Vars, path: Path, is_verbose: bool = False) -> Iterator[Path]:
    """Gives the finished draft, and swaps it in afterwards. Read the answer from it: the path may soon be another's."""
    path = path.resolve()
    with swap.folder_beside(path) as folder:
        draft = folder / "marts.duckdb"
        with swap.held(path) as old:
            earlier = history.read(old.connection, folder) if old else {}
            # The demo looks at the marts that it would replace. Else an empty file is quicker.
            if old and (database.has_own_objects(old.connection) or not settings.has_input(variables)):
                old.copy_to(draft)
            latest = fill(draft, variables, earlier, is_verbose)
            with database.reading(draft) as connection:
                if not latest.items() <= (database.builds(connection) or [{}])[-1].items():
                    raise MirrorJudgeError(f"{path} is unchanged, as the build was not saved. Check the disk.")
            yield draft
            swap.swap_in(draft, path)


def build(variables: Vars, path: Path, is_verbose: bool = False) -> None:
    with built(variables, path, is_verbose):
        pass

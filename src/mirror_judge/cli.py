"""The command mirror-judge."""

import gc
import signal
import sys
import traceback
from types import FrameType

import click
import duckdb

from mirror_judge.answering import answers
from mirror_judge.commands import demo, explain, init, judges, marts, monitor, pages, tune
from mirror_judge.project import MirrorJudgeError

COMMANDS = [marts.build, marts.check, marts.sql, marts.publish, pages.dashboard, pages.report, pages.label]
COMMANDS += [
    monitor.monitor,
    judges.compare,
    judges.judge,
    judges.score,
    explain.explain,
    tune.tune,
    init.init,
    demo.demo,
]


@click.group(commands=COMMANDS)
@click.version_option(package_name="mirror-judge")
def cli() -> None:
    """Checks an LLM judge, and tells you whether to ship."""


def interrupt(_: int, frame: FrameType | None) -> None:
    """As Ctrl+C does. Raising SIGINT would not do, as a shell starts its background jobs with that signal ignored."""
    handler = signal.getsignal(signal.SIGINT)
    (handler if callable(handler) else signal.default_int_handler)(signal.SIGINT, frame)


def main(arguments: list[str] | None = None) -> None:
    """Every fault exits with 2, since 1 tells CI that the candidate was judged and held."""
    signal.signal(signal.SIGTERM, interrupt)
    # Templates make many objects and few cycles.
    gc.set_threshold(100_000)
    try:
        cli(arguments, "mirror-judge", standalone_mode=False)
        return
    except click.ClickException as error:
        error.show()
    except click.Abort:
        click.echo("Stopped. What was saved is kept, and the same command goes on from there.", err=True)
    except MirrorJudgeError as error:
        if error.__cause__ and "--verbose" in (sys.argv if arguments is None else arguments):
            traceback.print_exception(error.__cause__)
        click.echo(error, err=True)
    except (duckdb.CatalogException, duckdb.BinderException) as error:
        click.echo(f"The database lacks marts of this release. Build it again.\n{error}", err=True)
    except Exception:
        traceback.print_exc()
    sys.exit(answers.UNCLEAR)

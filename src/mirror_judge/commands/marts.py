"""The subcommands that build, read and copy the marts."""

import os
import re
import shlex
import sys
from pathlib import Path

import click

from mirror_judge.answering import answers, summary
from mirror_judge.answering.wording import command
from mirror_judge.commands import LOG_HELP, Request, db_option, output_option, show, show_as, with_inputs
from mirror_judge.project import MirrorJudgeError


@click.command(epilog=LOG_HELP.format("build"))
@with_inputs
@output_option
def build(request: Request, output: str) -> None:
    """Read a judge's log, and say whether to ship. With no input, build a simulated demo."""
    show(found := request.answer(), output)
    sys.exit(int(bool(found.failures)))


@click.command(epilog=LOG_HELP.format("check"))
@with_inputs
@output_option
@click.option("--experiment", help="Only this experiment.")
@click.option("--criterion", help="Only this criterion.")
@click.option(
    "--fail-on",
    multiple=True,
    type=click.Choice(list(answers.FAIL_ON)),
    help="""\b
        When a launch may not go ahead.
        not_ready: it shows no clear win on pairs.
        not_non_inferior: a loss is not ruled out.
        worse, regression: a loss is found.
        [default: not_ready for pairs, and regression
        for scores, or else by judge_launch_goal]""",
)
def check(
    request: Request, output: str, experiment: str | None, criterion: str | None, fail_on: tuple[str, ...]
) -> None:
    """Give the answer as an exit code, for CI. It is 0 if every launch may go ahead, 1 if not, and 2 if unclear."""
    question = answers.Question(experiment, criterion, fail_on)
    found = request.answer(question) if request.names_inputs() else answers.read(request.db, question)
    code = found.exit_code()
    show_as(output, found, lambda _: summary.blocks(found, explains_exit=True), exit_code=code)
    if not found.launches and not found.failures:
        click.echo(
            "There is nothing to check. That takes two models, or a minimum in judge_criteria. "
            "Check the inputs, --experiment and --criterion.",
            err=True,
        )
    sys.exit(code)


@click.command()
@with_inputs
def sql(request: Request) -> None:
    """Open DuckDB's prompt on the result tables. It is read-only, and takes a query on standard input."""
    for word in click.get_current_context().params["log"]:
        if re.match(r"(?i)\s*(select|from|with|describe|show|summarize)\s", word) and not Path(word).exists():
            piped = f"printf %s {shlex.quote(word)} | {command('sql', str(request.db)).text}"
            raise MirrorJudgeError(f"sql takes logs as its arguments, and a query on standard input:\n{piped}")
    request.build_if_needed()
    os.execv(sys.executable, [sys.executable, "-m", "duckdb_cli", "-readonly", str(request.db.resolve())])


@click.command()
@db_option
@click.option("--to", required=True, metavar="FILE|FOLDER/|postgresql://...")
@click.option("--schema", default="mirror_judge", show_default=True, help="The schema in PostgreSQL.")
@click.option("--keep-text", is_flag=True, help="Publish the texts in judge_cases too.")
def publish(db: Path, to: str, schema: str, keep_text: bool) -> None:
    """Copy the result tables for BI tools."""
    from mirror_judge.publish import targets

    click.echo(f"The marts are published in {targets.publish(db.expanduser(), to, schema, keep_text)}.")

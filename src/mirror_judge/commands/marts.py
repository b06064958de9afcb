"""The subcommands that build, read and copy the marts."""

import os
import sys
from pathlib import Path

import click

from mirror_judge.answering import answers
from mirror_judge.commands import Request, db_option, output_option, show, with_inputs


@click.command()
@with_inputs
@output_option
def build(request: Request, output: str) -> None:
    """Build the marts from LOG, or the demo without any input, and print the answer."""
    show(found := request.answer(), output)
    sys.exit(int(bool(found.failures)))


@click.command()
@with_inputs
@output_option
@click.option("--experiment", help="Only this experiment.")
@click.option("--criterion", help="Only this criterion.")
@click.option(
    "--fail-on",
    multiple=True,
    type=click.Choice(list(answers.FAIL_ON)),
    help="The goal: better (not_ready), no_worse (not_non_inferior) or no_regression. [default: judge_launch_goal]",
)
def check(
    request: Request, output: str, experiment: str | None, criterion: str | None, fail_on: tuple[str, ...]
) -> None:
    """Exit 0 if the launch may go ahead, 1 if it may not, and 2 if that cannot be told."""
    question = answers.Question(experiment, criterion, fail_on)
    found = request.answer(question) if request.names_inputs() else answers.read(request.db, question)
    show(found, output, exit_code=(code := found.exit_code()))
    if not found.launches:
        click.echo(
            "There is nothing to check. That takes two models, or a minimum in judge_criteria. "
            "Check the inputs, --experiment and --criterion.",
            err=True,
        )
    sys.exit(code)


@click.command()
@with_inputs
def sql(request: Request) -> None:
    """Open DuckDB's prompt on the marts, read-only."""
    request.build_if_needed()
    os.execv(sys.executable, [sys.executable, "-m", "duckdb_cli", "-readonly", str(request.db.resolve())])


@click.command()
@db_option
@click.option("--to", required=True, metavar="FILE|FOLDER/|postgresql://...")
@click.option("--schema", default="mirror_judge", show_default=True, help="The schema in PostgreSQL.")
@click.option("--keep-text", is_flag=True, help="Publish the texts in judge_cases too.")
def publish(db: Path, to: str, schema: str, keep_text: bool) -> None:
    """Copy the marts for BI tools."""
    from mirror_judge.publish import targets

    click.echo(f"The marts are published in {targets.publish(db.expanduser(), to, schema, keep_text)}.")

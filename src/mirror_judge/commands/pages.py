"""The subcommands that serve or write the pages."""

import tempfile
from pathlib import Path

import click

from mirror_judge import building, database
from mirror_judge.building import history, settings
from mirror_judge.commands import PATH, Request, with_inputs
from mirror_judge.project import MirrorJudgeError, need

port_option = click.option("--port", type=click.IntRange(1, 65535), default=8080, show_default=True)


@click.command()
@with_inputs
@port_option
def dashboard(request: Request, port: int) -> None:
    """Serve the pages on this machine."""
    need("flask", "pages")
    from mirror_judge.pages import app

    request.build_if_needed()
    app.serve(app.create(request.db), port, "/")


@click.command()
@with_inputs
@port_option
@click.option("--to", required=True, type=PATH, help="The CSV file that each answer is added to, for --labels.")
@click.option("--rater", required=True, help="Your name or id, for rater_id.")
def label(request: Request, port: int, to: Path, rater: str) -> None:
    """Serve a page on which people label cases. It hides the judge's answers."""
    need("flask", "pages")
    from mirror_judge.pages import app
    from mirror_judge.pages.label_file import LabelFile

    if not request.names_inputs():
        if not request.db.exists():
            raise MirrorJudgeError(f"There is no database {request.db}. Name your inputs, or your database with --db.")
        with database.reading(request.db) as connection:
            if database.has_table(connection, "judge_demo_log"):
                click.echo(
                    f"{request.db} holds the simulated demo, so labels of its cases would go to {to}. "
                    "For your own cases, name your inputs, or your database with --db.",
                    err=True,
                )
    labels = LabelFile(to.expanduser(), rater)
    labels.check()
    with tempfile.TemporaryDirectory() as folder:
        source, rebuild = request.db, None
        if request.names_inputs() and not settings.keeps_text(request.variables):
            # The page needs the texts, which the user has not asked to store.
            source = Path(folder) / request.db.name
            building.build(request.variables | {"judge_keep_text": True}, source, request.is_verbose)
            variables = request.variables
            if request.db.exists():
                with database.reading(request.db) as connection:
                    # A rebuild must not take away the texts that the pages have.
                    variables = variables | ({"judge_keep_text": True} if database.has_cases(connection) else {})
            rebuild = history.build_command(history.entry(0, variables, {}), request.db, labels.path)
        else:
            request.build_if_needed()
        app.serve(app.create(source, labels, rebuild=rebuild), port, "/label")


@click.command()
@with_inputs
@click.option("--to", type=PATH, default="report", show_default=True)
@click.option("--experiment", help="Only this experiment.")
@click.option("--criterion", help="Only this criterion.")
@click.option("--judge", help="Only this judge.")
def report(request: Request, to: Path, **filters: str | None) -> None:
    """Write the pages to files. They hold prompts and responses only under --keep-text."""
    need("flask", "pages")
    from mirror_judge.pages import report

    request.build_if_needed()
    report.write(
        request.db, to.expanduser(), {name: value for name, value in filters.items() if value}, request.keeps_text
    )
    click.echo(f"Open {to / 'index.html'}.")

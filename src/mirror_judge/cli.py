"""The command mirror-judge."""

import dataclasses
import functools
import json
import os
import signal
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click
import duckdb

from mirror_judge import answers, building, database, document, settings, summary
from mirror_judge.project import INPUTS, MirrorJudgeError, Vars, need

COUNT = click.IntRange(min=1)
PATH = click.Path(path_type=Path)
db_option = click.option(
    "--db",
    type=PATH,
    default=database.default_path,
    help="The DuckDB file of marts. [default: JUDGE_DB, else mirror_judge.duckdb]",
)
output_option = click.option("--output", type=click.Choice(["text", "markdown", "json"]), default="text")


@dataclasses.dataclass(frozen=True)
class Request:
    variables: Vars
    db: Path
    is_verbose: bool

    def build(self) -> None:
        building.build(self.variables, self.db, self.is_verbose)

    def build_if_needed(self) -> None:
        if settings.has_input(self.variables) or not self.db.exists():
            self.build()


def with_inputs(command: Callable[..., None]) -> Callable[..., None]:
    @click.argument("log", nargs=-1)
    @click.option("--pairs", multiple=True, help="A row per pair: its models, prompt and responses.")
    @click.option("--labels", multiple=True, help="People's labels.")
    @click.option("--scores", multiple=True, help="A judge's scores of single responses.")
    @click.option("--format", "harness", help="The harness that wrote the file, where that is not evident.")
    @click.option("--vars", "given", default="", metavar="YAML", help="Vars, on top of those in mirror_judge.yml.")
    @db_option
    @click.option("--keep-text", is_flag=True, help="Store prompts, responses and rationales in judge_cases.")
    @click.option("--verbose", is_flag=True, help="Show dbt's log.")
    @functools.wraps(command)
    def wrapped(harness: str | None, given: str, db: Path, keep_text: bool, verbose: bool, **rest: Any) -> None:
        paths = {name: rest.pop(name) for name in INPUTS}
        chosen = settings.parse(given, "--vars") | ({"judge_keep_text": True} if keep_text else {})
        variables = settings.gather(paths, harness, chosen)
        if chosen and db.exists() and not settings.has_input(variables) and command.__name__ != "build":
            raise MirrorJudgeError("Vars take effect in a build. Name the inputs too.")
        command(Request(variables, db.expanduser(), verbose), **rest)

    return wrapped


def show(found: answers.Answers, output: str, **more: object) -> None:
    if output == "json":
        click.echo(json.dumps(more | dataclasses.asdict(found), default=str, indent=2))
    elif output == "markdown":
        click.echo(document.as_markdown(summary.blocks(found)))
    else:
        document.print_text(summary.blocks(found))


@click.group()
@click.version_option(package_name="mirror-judge")
def cli() -> None:
    """Checks an LLM judge, and tells you whether to ship."""


@cli.command()
@with_inputs
@output_option
def build(request: Request, output: str) -> None:
    """Build the marts from LOG, or the demo without any input, and print the answer."""
    request.build()
    show(found := answers.read(request.db), output)
    sys.exit(int(bool(found.failures)))


@cli.command()
@with_inputs
@output_option
@click.option("--experiment", help="Only this experiment.")
@click.option("--criterion", help="Only this criterion.")
@click.option(
    "--fail-on",
    multiple=True,
    type=click.Choice(["not_ready", "worse", "regression", "not_non_inferior"]),
    help="One for verdicts and one for scores. [default: not_ready, regression]",
)
def check(
    request: Request, output: str, experiment: str | None, criterion: str | None, fail_on: tuple[str, ...]
) -> None:
    """Exit 0 if the launch may go ahead, 1 if it may not, and 2 if that cannot be told."""
    if settings.has_input(request.variables):
        request.build()
    found = answers.read(request.db, experiment, criterion)
    code = answers.exit_code(found, fail_on, is_one_criterion=criterion is not None)
    show(found, output, exit_code=code)
    if not found.decisions and not found.score_comparisons:
        click.echo("There is nothing to check. Check the inputs, --experiment and --criterion.", err=True)
    sys.exit(code)


@cli.command()
@with_inputs
@click.option("--port", type=click.IntRange(1, 65535), default=8080, show_default=True)
def dashboard(request: Request, port: int) -> None:
    """Serve the pages on this machine."""
    need("dbt_charts", "pages")
    from mirror_judge import boards

    request.build_if_needed()
    sys.exit(boards.serve(request.db, port))


@cli.command()
@with_inputs
@click.option("--to", type=PATH, default="report", show_default=True)
@click.option("--experiment", help="Only this experiment.")
@click.option("--judge", help="Only this judge.")
def report(request: Request, to: Path, **filters: str | None) -> None:
    """Write the pages to files."""
    need("dbt_charts", "pages")
    from mirror_judge import boards

    request.build_if_needed()
    sys.exit(boards.write(request.db, to, filters))


@cli.command()
@with_inputs
def sql(request: Request) -> None:
    """Open DuckDB's prompt on the marts, read-only."""
    request.build_if_needed()
    os.execv(sys.executable, [sys.executable, "-m", "duckdb_cli", "-readonly", str(request.db.resolve())])


@cli.command()
@db_option
@click.option("--to", required=True, metavar="FILE|FOLDER/|postgresql://...")
@click.option("--schema", default="mirror_judge", show_default=True, help="The schema in PostgreSQL.")
@click.option("--keep-text", is_flag=True, help="Publish the texts in judge_cases too.")
def publish(db: Path, to: str, schema: str, keep_text: bool) -> None:
    """Copy the marts for BI tools."""
    from mirror_judge.publish import files, marts

    with database.reading(db) as connection:
        found, path = marts(connection, keep_text), Path(to).expanduser()
        if to.startswith(("postgresql://", "postgres://")):
            need("psycopg", "postgres")
            from mirror_judge.publish.postgres import to_postgres

            to_postgres(connection, found, to, schema)
            to = f"the schema {schema}"
        elif "://" in to:
            raise MirrorJudgeError("The only kind of address that can be published to is postgresql://.")
        elif to.endswith(("/", os.sep)) or path.is_dir():
            files.to_parquet(connection, found, path)
        elif path.resolve() == db.resolve():
            raise MirrorJudgeError("Name a file other than the database, such as serving/marts.duckdb.")
        else:
            files.to_duckdb(connection, found, path)
    click.echo(f"The marts are published in {to}.")


@cli.command()
@with_inputs
@output_option
@click.option("--judge", required=True, help="A model id, or several with commas.")
@click.option("--log-dir", required=True, type=PATH, help="The folder that keeps the calls.")
@click.option("--template", type=PATH, help="A prompt of your own.")
@click.option("--rubric-version", default="v1", show_default=True)
@click.option("--concurrency", type=COUNT, default=8, show_default=True)
@click.option("--max-calls", type=COUNT, help="A cap for this run.")
@click.option("--max-tokens", type=COUNT, help="A cap on each answer.")
@click.option("--timeout", type=COUNT, default=120, show_default=True, help="Seconds for one try.")
@click.option("--dry-run", is_flag=True, help="Count the calls, and make none.")
def judge(request: Request, output: str, **arguments: Any) -> None:
    """Judge --pairs in both orders, then build."""
    need("openai", "runner")
    from mirror_judge.runner import loop, options

    run = loop.judge_queue(options.checked(request.variables, **arguments))
    if run:
        building.build(run.variables, request.db, request.is_verbose)
        show(found := answers.read(request.db), output)
        sys.exit(int(bool(found.failures or run.unanswered)))


def main(arguments: list[str] | None = None) -> None:
    """Every fault exits with 2, since 1 tells CI that the candidate was judged and held."""
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    try:
        cli(arguments, "mirror-judge", standalone_mode=False)
        return
    except click.ClickException as error:
        error.show()
    except click.Abort:
        click.echo("Stopped. What was saved is kept, and the same command goes on from there.", err=True)
    except MirrorJudgeError as error:
        click.echo(error, err=True)
    except (duckdb.CatalogException, duckdb.BinderException) as error:
        click.echo(f"The database lacks marts of this release. Build it again.\n{error}", err=True)
    except Exception:
        traceback.print_exc()
    sys.exit(answers.UNCLEAR)

"""What the subcommands share: their inputs, and how an answer is printed."""

import dataclasses
import functools
import json
import shlex
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from mirror_judge import building, database
from mirror_judge.answering import answers, document, summary
from mirror_judge.building import settings
from mirror_judge.project import INPUTS, MirrorJudgeError, Vars

COUNT = click.IntRange(min=1)
PATH = click.Path(path_type=Path)
db_option = click.option(
    "--db",
    type=PATH,
    default=database.default_path,
    help="The DuckDB file of result tables. [default: JUDGE_DB, else mirror_judge.duckdb]",
)
embedding_option = click.option(
    "--embedding-model",
    default="Xenova/all-MiniLM-L6-v2",
    envvar="JUDGE_EMBEDDING_MODEL",
    show_default=True,
    help="A model's name, or a folder with onnx/model.onnx.",
)
LOG_HELP = """
LOG has a row per call of a judge on a pair: pair_id, order (AB or BA) and judge_choice (first, second or tie).
For other columns, run mirror-judge init. Examples, for pairs and for scores:

\b
  mirror-judge {0} judgments.csv
  mirror-judge {0} --scores scores.csv --vars 'judge_baseline_models: [main]'
"""
output_option = click.option("--output", type=click.Choice(["text", "markdown", "json"]), default="text")


@dataclasses.dataclass(frozen=True)
class Request:
    variables: Vars
    db: Path
    is_verbose: bool
    keeps_text: bool = False
    has_vars_option: bool = False

    def answer(self, question: answers.Question | None = None) -> answers.Answers:
        """Builds, and answers from that very build."""
        with building.built(self.variables, self.db, self.is_verbose) as draft:
            return dataclasses.replace(answers.read(draft, question), database=str(self.db))

    def names_inputs(self) -> bool:
        """Without any, a command reads the database as it is."""
        if settings.has_input(self.variables):
            return True
        if self.has_vars_option and self.db.exists():
            raise MirrorJudgeError("--vars takes effect in a build. Name the inputs too.")
        return False

    def build_if_needed(self) -> None:
        if self.names_inputs() or not self.db.exists():
            building.build(self.variables, self.db, self.is_verbose)


def with_inputs(command: Callable[..., None]) -> Callable[..., None]:
    @click.argument("log", nargs=-1)
    @click.option("--pairs", multiple=True, help="A row per pair: its models, prompt and responses.")
    @click.option("--labels", multiple=True, help="People's labels.")
    @click.option("--scores", multiple=True, help="Scores of single responses: item_id, model and score.")
    @click.option("--items", multiple=True, help="A row per response that is to be scored.")
    @click.option("--topics", multiple=True, help="The file that explain wrote.")
    @click.option("--format", "harness", help="The tool that wrote the file, such as promptfoo. Usually detected.")
    @click.option("--vars", "given", default="", metavar="YAML", help="Settings, on top of those in mirror_judge.yml.")
    @db_option
    @click.option("--keep-text", is_flag=True, help="Store prompts, responses and the judge's reasons.")
    @click.option("--verbose", is_flag=True, help="Show each table and data test as it ends, and a fault's details.")
    @functools.wraps(command)
    def wrapped(harness: str | None, given: str, db: Path, keep_text: bool, verbose: bool, **rest: Any) -> None:
        paths = {name: rest.pop(name) for name in INPUTS}
        chosen = settings.parse(given, "--vars") | ({"judge_keep_text": True} if keep_text else {})
        variables = settings.gather(paths, harness, chosen)
        try:
            command(Request(variables, db.expanduser(), verbose, keep_text, bool(given)), **rest)
        except MirrorJudgeError as error:
            is_log = error.code == "missing_column" and error.fields["input_name"] == "judge_log"
            if is_log and paths["log"] and {"item_id", "score"} <= set(error.fields["columns"]):
                options = shlex.join(word for path in paths["log"] for word in ("--scores", path))
                raise MirrorJudgeError(
                    f"This log has scores of single responses, not verdicts on pairs. Give it as: {options}"
                ) from error
            raise

    return wrapped


def show_as(output: str, found: Any, blocks: Callable[[Any], list[document.Block]], **more: object) -> None:
    """`found` is a dataclass."""
    if output == "json":
        click.echo(json.dumps(more | dataclasses.asdict(found), default=str, indent=2))
    elif output == "markdown":
        click.echo(document.as_markdown(blocks(found)))
    else:
        document.print_text(blocks(found))


def show(found: answers.Answers, output: str, **more: object) -> None:
    show_as(output, found, summary.blocks, **more)

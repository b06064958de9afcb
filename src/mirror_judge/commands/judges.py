"""The subcommands that call a model."""

import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from dataclasses import fields, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from mirror_judge import building
from mirror_judge.answering import document, wording
from mirror_judge.building import settings
from mirror_judge.commands import COUNT, PATH, Request, embedding_option, output_option, show, with_inputs
from mirror_judge.project import MirrorJudgeError, need

if TYPE_CHECKING:
    from mirror_judge.runner.tasks import Task

RUNNER_OPTIONS = [
    click.option("--judge", help="A model id, or several with commas. [default: judge_roster]"),
    click.option("--log-dir", required=True, type=PATH, help="The folder that keeps the calls."),
    click.option("--template", type=PATH, help="A prompt of your own."),
    click.option("--system", type=PATH, help="A file with a system prompt."),
    click.option("--rubric-version", default="v1", show_default=True),
    click.option("--temperature", type=click.FloatRange(min=0)),
    click.option("--seed", type=int),
    click.option("--logprobs", is_flag=True, help="Ask for log-probabilities, to record judge_confidence."),
    click.option("--few-shot", type=click.IntRange(min=0), default=0, help="Show this many of its past mistakes."),
    click.option("--refresh-examples", is_flag=True, help="Take new labels into the examples, and judge again."),
    embedding_option,
    click.option("--concurrency", type=COUNT, default=8, show_default=True),
    click.option("--max-calls", type=COUNT, help="A cap for this run."),
    click.option("--anchors", type=click.IntRange(min=0), help="A new judge scores this many old cases, and no more."),
    click.option("--max-tokens", type=COUNT, help="A cap on each answer."),
    click.option(
        "--token-field",
        type=click.Choice(["max_completion_tokens", "max_tokens"]),
        default="max_completion_tokens",
        help="The name of that cap. Ollama reads max_tokens.",
    ),
    click.option("--timeout", type=COUNT, default=120, show_default=True, help="Seconds for one try."),
    click.option("--dry-run", is_flag=True, help="Count the calls, and make none."),
    output_option,
]


def with_runner(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(RUNNER_OPTIONS):
        command = option(command)
    return command


def run(request: Request, task: "Task", given: dict[str, Any], with_formats: bool = False) -> None:
    need("openai", "runner")
    from mirror_judge.runner import endpoint, loop, options, prompt

    output, folder = given.pop("output"), given.pop("log_dir").expanduser()
    given["system"] = given["system"] and prompt.read_text(given["system"])
    sampling = endpoint.Sampling(**{field.name: given.pop(field.name) for field in fields(endpoint.Sampling)})
    endpoints = options.endpoints(request.variables, given.pop("judge"), given.pop("token_field"))
    options.check(chosen := options.Options(request.variables, task, endpoints, sampling, folder, **given))
    if done := loop.judge_queue(chosen, with_formats):
        show(found := replace(request, variables=done.variables).answer(), output)
        sys.exit(int(bool(found.failures or done.unanswered)))


@click.command()
@with_inputs
@with_runner
def judge(request: Request, template: Path | None, **given: Any) -> None:
    """Judge --pairs in both orders, then build."""
    from mirror_judge.runner.tasks import Pairs

    run(request, Pairs.read(template), given)


@click.command()
@with_inputs
@click.option("--rubric", required=True, type=PATH, help="A text file that says what earns which score.")
@click.option("--formats", is_flag=True, help="Also score each response as prose, bullets and a table.")
@with_runner
def score(request: Request, rubric: Path, formats: bool, template: Path | None, **given: Any) -> None:
    """Score --items by a rubric, then build."""
    from mirror_judge.runner.prompt import read_text
    from mirror_judge.runner.tasks import Scores

    run(request, Scores.read(template, read_text(rubric)), given, formats)


@click.command()
@with_inputs
@click.option("--to", required=True, type=PATH, help="The CSV file to write, for --topics.")
@click.option("--judge", help="A model that names the clusters, and writes a fix for each.")
@click.option("--of", "of_judge", help="Only the disagreements of this judge.")
@embedding_option
def explain(request: Request, to: Path, judge: str | None, of_judge: str | None, embedding_model: str) -> None:
    """Cluster the labelled cases, to show where a judge errs."""
    need("sklearn", "explain")
    from mirror_judge import explain as explanation
    from mirror_judge.explain import embedding

    if to.suffix.lower() != ".csv":
        raise MirrorJudgeError("The topics are CSV. Give --to a name such as topics.csv.")
    writer = None
    if judge:
        need("openai", "runner")
        from mirror_judge.runner.options import endpoints

        writer = endpoints(request.variables, judge, "max_completion_tokens")[0]
        writer.key()
    variables = {name: value for name, value in request.variables.items() if not name.startswith("judge_topics")}
    with tempfile.TemporaryDirectory() as folder:
        source = request.db
        if settings.has_input(variables):
            source = Path(folder) / request.db.name
            building.build(variables | {"judge_keep_text": True}, source, request.is_verbose)
        rows = explanation.write(source, to.expanduser(), embedding.Embedder(embedding_model), writer, of_judge)
    if not rows:
        click.echo("No cluster stands out, so no file was written. A cluster takes five like cases: label more.")
        return
    sizes = Counter((row["kind"], row["topic"], row["fix"]) for row in rows if row["membership"] >= 0.5)
    found = [
        {"kind": kind, "topic": topic, "fix": fix, "size": size} for (kind, topic, fix), size in sizes.most_common()
    ]
    columns: wording.Columns = {
        "Of": lambda row: f"{row['kind']}s",
        "Cluster": lambda row: row["topic"],
        "Cases": lambda row: row["size"],
        "For the rubric": lambda row: row["fix"],
    }
    ending = f"Add --topics {to} to each build, and the audit page shows them."
    if settings.has_input(variables):
        building.build(variables | {"judge_topics": [str(to.expanduser())]}, request.db, request.is_verbose)
        ending = f"The audit page shows them now. Add --topics {to} to later builds."
    heading = document.Paragraph(f"{wording.counted(len(found), 'cluster')} in {to}", "heading")
    table = wording.table(sorted(found, key=lambda row: str(row["kind"])), columns, str(to))
    document.print_text([heading, *table, document.Paragraph(ending)])

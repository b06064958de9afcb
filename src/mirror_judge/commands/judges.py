"""The subcommands that call a model."""

import functools
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from dataclasses import fields, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from mirror_judge import building, database
from mirror_judge.answering import answers, document, summary, wording
from mirror_judge.commands import COUNT, PATH, Request, embedding_option, output_option, show, show_as, with_inputs
from mirror_judge.project import MirrorJudgeError, Vars, need

if TYPE_CHECKING:
    from mirror_judge.runner.options import Options

CALL_OPTIONS = [
    click.option("--judge", help="A model id, or several with commas. [default: judge_roster]"),
    click.option("--log-dir", required=True, type=PATH, help="The folder that keeps the calls."),
    click.option("--template", type=PATH, help="A prompt of your own for the judge."),
    click.option("--system", type=PATH, help="A file with a system prompt for the judge."),
    click.option("--temperature", type=click.FloatRange(min=0), help="The judge's."),
    click.option("--seed", type=int, help="The judge's."),
    click.option("--concurrency", type=COUNT, default=8, show_default=True),
    click.option("--max-tokens", type=COUNT, help="A cap on each of the judge's answers."),
    click.option(
        "--token-field",
        type=click.Choice(["max_completion_tokens", "max_tokens"]),
        default="max_completion_tokens",
        help="The name of that cap. Ollama reads max_tokens.",
    ),
    click.option("--timeout", type=COUNT, default=120, show_default=True, help="Seconds for one try."),
    click.option("--server-moved", is_flag=True, help="Keep the saved answers of a model whose address has changed."),
    click.option("--dry-run", is_flag=True, help="Estimate the calls, tokens and dollars, and make no call."),
]
RUNNER_OPTIONS = [
    click.option("--rubric", metavar="FILE|NAME", help="A file, or helpfulness, correctness, groundedness or safety."),
    *CALL_OPTIONS,
    click.option("--rubric-version", default="v1", show_default=True),
    click.option("--logprobs", is_flag=True, help="Ask for log-probabilities, to record judge_confidence."),
    click.option("--few-shot", type=click.IntRange(min=0), default=0, help="Show this many of its past mistakes."),
    click.option("--refresh-examples", is_flag=True, help="Take new labels into the examples, and judge again."),
    embedding_option,
    click.option("--max-calls", type=COUNT, help="A cap for this run."),
    click.option("--anchors", type=click.IntRange(min=0), help="A new judge scores this many old cases, and no more."),
    click.option(
        "--trace",
        is_flag=False,
        flag_value="",
        metavar="[FILE|URL]",
        help="Write a span for each call. [default: OTEL_EXPORTER_OTLP_ENDPOINT, else trace.jsonl in the log]",
    ),
    output_option,
]


def with_options(options: list[Any]) -> Callable[[Callable[..., None]], Callable[..., None]]:
    return lambda command: functools.reduce(lambda inner, option: option(inner), reversed(options), command)


def runner_options(request: Request, for_pairs: bool, given: dict[str, Any]) -> "Options":
    need("openai", "runner")
    from mirror_judge.runner import endpoint, options, prompt, rubrics, tasks

    endpoints = options.endpoints(request.variables, given.pop("judge"), given.pop("token_field"))
    rubric, by_criterion = given.pop("rubric"), rubrics.by_criterion(request.variables)
    if not (for_pairs or rubric or by_criterion):
        raise MirrorJudgeError("Give a --rubric, or give each criterion a rubric in judge_criteria.")
    kind = tasks.Pairs if for_pairs else tasks.Scores
    task = kind.read(given.pop("template"), rubric and rubrics.read(rubric), by_criterion)
    given["system"] = given["system"] and prompt.read_text(given["system"])
    sampling = endpoint.Sampling(
        **{field.name: given.pop(field.name) for field in fields(endpoint.Sampling) if field.name in given}
    )
    chosen = options.Options(request.variables, task, endpoints, sampling, given.pop("log_dir").expanduser(), **given)
    options.check(chosen)
    return chosen


def run(request: Request, options: "Options", output: str, with_formats: bool = False) -> None:
    from mirror_judge.runner import loop

    if done := loop.judge_queue(options, with_formats):
        show(found := replace(request, variables=done.variables).answer(), output)
        sys.exit(int(bool(found.failures or done.unanswered)))


@click.command()
@with_inputs
@click.option(
    "--until-decided", is_flag=True, help="Take the pairs in a random order, and stop when the answer is known."
)
@with_options(RUNNER_OPTIONS)
def judge(request: Request, output: str, **given: Any) -> None:
    """Judge --pairs in both orders, then build."""
    run(request, runner_options(request, True, given), output)


@click.command()
@with_inputs
@click.option("--formats", is_flag=True, help="Also score each response as prose, bullets and a table.")
@with_options(RUNNER_OPTIONS)
def score(request: Request, output: str, formats: bool, **given: Any) -> None:
    """Score --items by a rubric, then build."""
    run(request, runner_options(request, False, given), output, formats)


@click.command()
@click.option("--prompts", required=True, multiple=True, help="A file with a column prompt.")
@click.option("--model-a", required=True, help="The model that you have.")
@click.option("--model-b", required=True, help="The model that might replace it.")
@click.option("--system-a", type=PATH, help="A file with its system prompt, which may place any {column}.")
@click.option("--system-b", type=PATH, help="The same for model B.")
@click.option("--all", "takes_all", is_flag=True, help="Judge every prompt, even when the answer is known.")
@with_options(RUNNER_OPTIONS)
@with_inputs
def compare(request: Request, prompts: tuple[str, ...], takes_all: bool, output: str, **given: Any) -> None:
    """Have two models answer --prompts, and judge until the answer is known. Exits as check does."""
    need("openai", "runner")
    from mirror_judge.runner import loop, notices
    from mirror_judge.runner.generating import Source, Variant

    sides = [(given.pop(f"model_{side}"), given.pop(f"system_{side}")) for side in "ab"]
    # The pairs are ours, whatever mirror_judge.yml says of other files.
    variables = {name: value for name, value in request.variables.items() if not name.startswith("judge_pairs")}
    request, token_field = replace(request, variables=variables | {"judge_pairs": list(prompts)}), given["token_field"]
    options = runner_options(request, True, given | {"until_decided": not takes_all})
    variants = [Variant.of(*side, variables, token_field, options.sampling.timeout) for side in sides]
    for variant in [] if options.dry_run else variants:
        variant.endpoint.key()
    if done := loop.judge_queue(options, make_source=lambda scratch: Source(options, list(prompts), variants, scratch)):
        if not done.variables["judge_pairs"]:
            raise MirrorJudgeError("No pair was generated. Raise --max-calls.")
        found = replace(request, variables=done.variables).answer(answers.Question(models=done.models))
        blocks, code = summary.blocks(found), answers.UNCLEAR if done.unanswered else found.exit_code()
        blocks[1:1] = wording.paragraph(notices.reuse(done.responses or {}))
        show_as(output, found, lambda _: blocks, exit_code=code, responses=done.responses)
        sys.exit(code)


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
    builds = replace(request, variables=variables).names_inputs()
    with tempfile.TemporaryDirectory() as folder:
        source = request.db
        if builds:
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
    if builds:
        kept: Vars = {"judge_keep_text": True} if database.has_users_texts(request.db) else {}
        building.build(kept | variables | {"judge_topics": [str(to.expanduser())]}, request.db, request.is_verbose)
        ending = f"The audit page shows them now. Add --topics {to} to later builds."
    heading = document.Paragraph(f"{wording.counted(len(found), 'cluster')} in {to}", "heading")
    table = wording.table(sorted(found, key=lambda row: str(row["kind"])), columns, str(to))
    document.print_text([heading, *table, document.Paragraph(ending)])

"""The options of the subcommands that call a judge."""

import functools
from collections.abc import Callable
from dataclasses import fields
from typing import TYPE_CHECKING, Any

import click

from mirror_judge.commands import COUNT, PATH, Request, embedding_option, output_option
from mirror_judge.project import MirrorJudgeError, need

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

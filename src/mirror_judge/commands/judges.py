"""The subcommands that have a judge decide pairs or score items."""

import sys
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import click

from mirror_judge.answering import answers, summary, wording
from mirror_judge.commands import PATH, Request, show, show_as, with_inputs
from mirror_judge.commands.call_options import RUNNER_OPTIONS, runner_options, with_options
from mirror_judge.project import MirrorJudgeError, need

if TYPE_CHECKING:
    from mirror_judge.runner.options import Options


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
    """Have two models answer --prompts, and judge them. It stops when the answer is known, and exits as check does."""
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

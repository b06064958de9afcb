"""The subcommand that rewrites a rubric."""

import shlex
import sys
import tempfile
from pathlib import Path
from typing import Any

import click

from mirror_judge.answering.document import Block, Code, Paragraph
from mirror_judge.commands import COUNT, PATH, Request, output_option, show_as, with_inputs
from mirror_judge.commands.call_options import CALL_OPTIONS, runner_options, with_options
from mirror_judge.project import MirrorJudgeError, need

ANCHORS = 100
# Options that are part of the contract, or say where it is kept.
REPEATED = ("template", "system", "temperature", "seed", "max_tokens", "log_dir")


def next_step(parameters: dict[str, Any], request: Request, judge: str, has_own_rubric: bool) -> list[Block]:
    kind = "pairs" if request.variables.get("judge_pairs") and not parameters["items"] else "items"
    words = ["mirror-judge", "judge" if kind == "pairs" else "score", f"--judge={judge}"]
    words += [f"--{name}={path}" for name in (kind, "labels") for path in parameters[name]]
    words += [f"--{name.replace('_', '-')}={parameters[name]}" for name in REPEATED if parameters[name] is not None]
    words += [f"--vars={parameters['given']}"] * bool(parameters["given"])
    words += [f"--rubric={parameters['to']}"] * (not has_own_rubric)
    first = f"Set the rubric of {parameters['criterion']} to {parameters['to']} in judge_criteria. " * has_own_rubric
    text = f"Next: {first}Put it to use. Of the cases judged before, this judges {ANCHORS} again, to link old and new:"
    return [Paragraph(text), Code(shlex.join([*words, f"--anchors={ANCHORS}"]))]


@click.command()
@click.option("--rubric", required=True, metavar="FILE|NAME", help="The rubric to start from.")
@click.option("--teacher", required=True, help="The model that writes new rubrics.")
@click.option("--to", required=True, type=PATH, help="The file for the new rubric, if it is better.")
@click.option("--max-calls", required=True, type=COUNT, help="A cap on the judge's and the teacher's calls together.")
@click.option("--criterion", help="Only this criterion. [default: those without a rubric of their own]")
@with_options(CALL_OPTIONS)
@output_option
@with_inputs
def tune(request: Request, teacher: str, to: Path, criterion: str | None, output: str, **given: Any) -> None:
    """Rewrite a rubric from --labels on --items or --pairs. Exit 0 if it is shown to be better, and else 1."""
    need("gepa", "tune")
    from mirror_judge import tuning
    from mirror_judge.runner import options, rubrics
    from mirror_judge.runner.calling import say
    from mirror_judge.runner.parts import only_writer
    from mirror_judge.tuning import cases, summary

    parameters, variables, to = click.get_current_context().params, request.variables, to.expanduser()
    named = [name for name in ("pairs", "items") if parameters[name]]
    named = named or [name for name in ("pairs", "items") if variables.get(f"judge_{name}")]
    if len(named) != 1 or not variables.get("judge_labels"):
        raise MirrorJudgeError("Give --labels, and either --items or --pairs.")
    if to.is_dir() or not to.parent.is_dir():
        raise MirrorJudgeError(f"{to} cannot be written. Name a file in a folder that exists.")
    writer = options.endpoint_of(variables, teacher, given["token_field"])
    chosen = runner_options(request, named == ["pairs"], given)
    if len(chosen.judges) > 1:
        raise MirrorJudgeError("A rubric is tuned for one judge. Name it with --judge.")
    rubric = chosen.task.rubric or ""
    with only_writer(chosen.folder), tempfile.TemporaryDirectory() as scratch:
        record = tuning.Record(chosen.folder)
        parts = cases.split(cases.labeled(chosen, criterion, Path(scratch)), record.seen | rubrics.tuned_on(rubric))
        cases.check(parts)
        say("{} cases to learn from, {} to choose by, {} to test on.".format(*map(len, vars(parts).values())))
        if chosen.dry_run:
            say("\n".join(tuning.estimate(chosen, writer, parts, rubrics.instructions(rubric))))
            return
        writer.key()
        outcome = tuning.tune(chosen, writer, parts, rubric, to, record)
    step = next_step(parameters, request, chosen.judges[0].judge_model_id, criterion in chosen.task.rubric_by_criterion)
    show_as(output, outcome, lambda found: summary.blocks(found, to, step), exit_code=int(outcome.result != "gain"))
    sys.exit(int(outcome.result != "gain"))

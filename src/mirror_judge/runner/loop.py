"""Judges the queue until it is empty."""

import asyncio
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import click

from mirror_judge.answering.wording import counted
from mirror_judge.project import MirrorJudgeError, Vars
from mirror_judge.runner import examples, formats, queue
from mirror_judge.runner.endpoint import Client
from mirror_judge.runner.judging import Judging
from mirror_judge.runner.log import only_writer
from mirror_judge.runner.options import Options
from mirror_judge.runner.roster import Roster
from mirror_judge.runner.tasks import Call


@dataclass(frozen=True)
class Run:
    variables: Vars
    unanswered: int


def say(text: str) -> None:
    click.echo(text, err=True)


def judge(options: Options, calls: Iterator[Call], count: int) -> Judging:
    clients = {endpoint.judge_model_id: Client(endpoint, options.sampling) for endpoint in options.endpoints}
    judging = Judging(clients, options.task, options.folder, options.concurrency)
    asyncio.run(judging.run(calls, count))
    tally = judging.tally
    errors = counted(judging.judge_errors - len(judging.rejected) * bool(judging.stop_reason), "judge error")
    say(f"Saved {counted(tally['verdict'], 'answer')} and {errors} in {options.folder}.")
    if tally["unanswered"]:
        say(f"Still queued, for want of an answer: {counted(tally['unanswered'], 'call')}.")
    if judging.cut_prompts:
        say(
            f"On {counted(judging.cut_prompts, 'call')} the server read far fewer tokens than were sent, so the judge "
            "may not have seen the whole case. Raise its context length, which for Ollama is OLLAMA_CONTEXT_LENGTH, "
            "and judge again under a new --rubric-version."
        )
    if judging.last_failure:
        say(f"The last failure: {judging.last_failure}")
    if judging.stop_reason:
        raise MirrorJudgeError(judging.stop_reason)
    return judging


def judge_queue(options: Options, with_formats: bool = False) -> Run | None:
    """None after a dry run."""
    made, unanswered = 0, 0
    with only_writer(options.folder), tempfile.TemporaryDirectory() as scratch:
        if with_formats:
            options = replace(options, variables=formats.with_renderings(options.variables, options.folder))
        pools = (
            examples.for_each_judge(options, queue.build_vars(options, {"judge_roster": []}))
            if options.few_shot
            else {}
        )
        judges = Roster(options, {name: pool.hash for name, pool in pools.items()})
        roster = judges.variables()
        path = Path(scratch) / "queue.parquet"
        while True:
            queued = queue.export(options, queue.build_vars(options, roster), path)
            count = min(queued, options.max_calls - made) if options.max_calls else queued
            cap = f", and the cap allows {count}" * (count < queued)
            say(f"{queued} {'call is' if queued == 1 else 'calls are'} queued{cap}.")
            if options.dry_run:
                return None
            if not count:
                break
            calls = (judges.noted(call, roster["judge_anchors"]) for call in queue.shuffled_calls(path, count))
            judging = judge(options, (pools[c["judge_model_id"]].added_to(c) for c in calls) if pools else calls, count)
            tally = judging.tally
            # Repeating these unchanged would only use up their three attempts.
            if not made and tally["bad_request"] + tally["cut_off"] == count:
                raise MirrorJudgeError(
                    "Every call was rejected or cut off. Check --max-tokens and the failure, and run again."
                )
            made, unanswered = made + count, tally["unanswered"]
            # Only an error to retry, or work for the other judges, can queue more.
            if unanswered or made == options.max_calls or not (judging.judge_errors or options.endpoints[1:]):
                break
    return Run(queue.build_vars(options, roster), unanswered)

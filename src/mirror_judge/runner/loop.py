"""Judges the queue until it is empty."""

import asyncio
import tempfile
from dataclasses import dataclass
from pathlib import Path

import click
import openai

from mirror_judge.project import MirrorJudgeError, Vars
from mirror_judge.runner import queue
from mirror_judge.runner.judging import Judging
from mirror_judge.runner.log import only_writer
from mirror_judge.runner.options import Options
from mirror_judge.summary import counted

RETRIES = 4


@dataclass(frozen=True)
class Run:
    variables: Vars
    unanswered: int


def say(text: str) -> None:
    click.echo(text, err=True)


def judge(options: Options, path: Path, count: int) -> Judging:
    client = openai.AsyncOpenAI(timeout=options.timeout, max_retries=RETRIES)
    judging = Judging(client, options.template, options.folder, options.concurrency, options.max_tokens)
    asyncio.run(judging.run(queue.shuffled_calls(path, count), count))
    tally = judging.tally
    say(
        f"Saved {counted(tally['verdict'], 'verdict')} and {counted(judging.judge_errors, 'judge error')} in {options.folder}."
    )
    if tally["unanswered"]:
        say(f"Still queued, for want of an answer: {counted(tally['unanswered'], 'call')}.")
    if judging.last_failure:
        say(f"The last failure: {judging.last_failure}")
    if judging.stop_reason:
        raise MirrorJudgeError(judging.stop_reason)
    return judging


def judge_queue(options: Options) -> Run | None:
    """None after a dry run."""
    made, unanswered = 0, 0
    with only_writer(options.folder), tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch) / "queue.parquet"
        while True:
            queued = queue.export(options, path)
            count = min(queued, options.max_calls - made) if options.max_calls else queued
            say(
                f"{queued} {'call is' if queued == 1 else 'calls are'} queued"
                + (f", and the cap allows {count}." if count < queued else ".")
            )
            if options.is_dry_run:
                return None
            if not count:
                break
            judging = judge(options, path, count)
            tally = judging.tally
            # Repeating these unchanged would only use up their three attempts.
            if not made and tally["bad_request"] + tally["cut_off"] == count:
                raise MirrorJudgeError(
                    "Every call was rejected or cut off. Check --max-tokens and the failure, and run again."
                )
            made, unanswered = made + count, tally["unanswered"]
            # Only an error to retry, or a close call for the other judges, can queue more.
            if unanswered or made == options.max_calls or not (judging.judge_errors or options.judges[1:]):
                break
    # Pairs are taken in random order, so those that the cap left out hide no loss.
    is_sample = made == options.max_calls and not unanswered
    return Run(queue.dbt_vars(options) | ({"judge_random_sample": True} if is_sample else {}), unanswered)

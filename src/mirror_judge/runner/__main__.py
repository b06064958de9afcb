"""`make judge`: judges the queue until it is empty, then builds and prints the report."""

import asyncio
import signal
import sys
import tempfile
from pathlib import Path

import openai

from mirror_judge import build
from mirror_judge.runner import queue
from mirror_judge.runner.judging import Judging
from mirror_judge.runner.log import only_writer
from mirror_judge.runner.options import Options, read_options

RETRIES = 4


def judge(options: Options, path: Path, count: int) -> Judging:
    client = openai.AsyncOpenAI(timeout=options.timeout, max_retries=RETRIES)
    judging = Judging(client, options.template, options.folder, options.concurrency, options.max_tokens)
    asyncio.run(judging.run(queue.shuffled_calls(path, count), count))
    tally = judging.tally
    print(f"Saved {tally['verdict']} verdicts and {judging.judge_errors} judge errors in {options.folder}.")
    if tally["unanswered"]:
        print(f"{tally['unanswered']} calls got no answer and stay queued.")
    if judging.last_failure:
        print(f"The last failure: {judging.last_failure}")
    if judging.stop_reason:
        sys.exit(judging.stop_reason)
    return judging


def main() -> int:
    options = read_options()
    made, unanswered = 0, 0
    with only_writer(options.folder), tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch) / "queue.parquet"
        while True:
            queued = queue.export(options, path)
            count = min(queued, options.max_calls - made) if options.max_calls else queued
            print(f"{queued} calls are queued" + (f", and MAX_CALLS allows {count}." if count < queued else "."))
            if options.is_dry_run:
                return 0
            if not count:
                break
            judging = judge(options, path, count)
            tally = judging.tally
            # Repeating these unchanged would only use up their three attempts.
            if not made and tally["bad_request"] + tally["cut_off"] == count:
                sys.exit("Every call was rejected or cut off. Check MAX_TOKENS and the failure, and run again.")
            made, unanswered = made + count, tally["unanswered"]
            # Only an error to retry, or a close call for the other judges, can queue more.
            if unanswered or made == options.max_calls or not (judging.judge_errors or options.judges[1:]):
                break
        # Pairs are taken in random order, so those that the cap left out hide no loss.
        sample = {"judge_random_sample": True} if made == options.max_calls else {}
        return build.build_and_print(queue.dbt_vars(options) | sample) or int(unanswered > 0)


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit("Stopped. The answers so far are saved, and the same command goes on from here.")

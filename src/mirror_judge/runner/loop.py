"""Judges the queue until it is empty, or the answer is known."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from mirror_judge.answering.wording import counted
from mirror_judge.project import MirrorJudgeError, Vars, need
from mirror_judge.runner import formats, notices, queue
from mirror_judge.runner.calling import say
from mirror_judge.runner.endpoint import Client
from mirror_judge.runner.estimate import RESPONSE_TOKENS, VERDICT_TOKENS, Estimate, tokens
from mirror_judge.runner.generating import Source
from mirror_judge.runner.judging import Judging
from mirror_judge.runner.log import Row, read_parts, request_key
from mirror_judge.runner.options import Options
from mirror_judge.runner.parts import only_writer
from mirror_judge.runner.roster import Roster
from mirror_judge.runner.schemas import Schemas
from mirror_judge.runner.servers import Servers
from mirror_judge.runner.tasks import Call

if TYPE_CHECKING:
    from mirror_judge.runner.examples import Examples


@dataclass(frozen=True)
class Run:
    variables: Vars
    unanswered: int
    models: list[str] | None = None
    # When the responses of compare were made.
    responses: Row | None = None


def judge(options: Options, calls: Iterator[Call], count: int, listeners: list[Callable[[Row], None]]) -> Judging:
    clients = {one.judge_model_id: Client(one, options.sampling) for one in options.judges if one.kind == "chat"}
    judging = Judging(clients, options.task, options.folder, options.concurrency)
    judging.listeners = listeners
    tuned = read_parts(options.folder, "tuning", "from log where error_cause is null and request_hash is null")
    if not options.sampling.logprobs:
        judging.known = {request_key(row): row for row in tuned}
    elif str(options.variables.get("judge_escalation")).strip().lower() == "ambiguous":
        judging.owe_confidence = {one.judge_model_id for one in options.judges[:-1]}
    judging.run(calls, count)
    tally = judging.tally
    errors = counted(judging.errors - len(judging.rejected) * bool(judging.stop_reason), "judge error")
    say(f"Saved {counted(tally['verdict'], 'answer')} and {errors} in {options.folder}.")
    if tally["unanswered"]:
        say(f"Still queued, for want of an answer: {counted(tally['unanswered'], 'call')}.")
    if judging.cut_prompts:
        say(
            f"On {counted(judging.cut_prompts, 'call')} the server read far fewer tokens than were sent, so the judge "
            "may not have seen the whole case. Raise its context length, which for Ollama is OLLAMA_CONTEXT_LENGTH, "
            "and judge again under a new --rubric-version."
        )
    if judging.without_confidence:
        say(f"The server gave no judge_confidence for {counted(judging.without_confidence, 'answer')}.")
    judging.report_failure()
    return judging


class Loop:
    def __init__(self, options: Options, source: Source | None, scratch: Path) -> None:
        self.options, self.source, self.path = options, source, scratch / "queue.parquet"
        self.plan = queue.Plan(source.models, source.earlier_size()) if source else queue.Plan()
        self.schemas = Schemas(options)
        self.listeners: list[Callable[[Row], None]] = []
        self.made = 0
        self.pools: dict[str, Examples] = {}
        if options.few_shot:
            need("sklearn", "explain")
            from mirror_judge.runner import examples

            pairs = source.variables(with_waiting=False) if source else {}
            self.pools = examples.for_each_judge(options, queue.build_vars(options, pairs | {"judge_roster": []}))
        self.roster = Roster(options, {name: pool.hash for name, pool in self.pools.items()})

    def watch_servers(self) -> None:
        options, source = self.options, self.source
        servers = Servers(
            options.folder, options.judges, {one.name: one.endpoint for one in source.variants} if source else {}
        )
        if not options.server_moved:
            servers.refuse_a_change()
        if not options.dry_run:
            for row in chain(self.roster.used, *(source.saved.values() if source else [])):
                servers.note(row)
            self.listeners.append(servers.note)

    def variables(self, with_waiting: bool = True) -> Vars:
        pairs = self.source.variables(with_waiting) if self.source else {}
        return queue.build_vars(self.options, self.roster.variables | pairs)

    @property
    def allowed(self) -> int | None:
        return self.options.max_calls and self.options.max_calls - self.made

    def calls(self, count: int | None, has_texts: bool = True) -> Iterator[Call]:
        for call in map(self.roster.noted, queue.shuffled_calls(self.path, count, has_texts)):
            yield self.pools[call["judge_model_id"]].added_to(call) if self.pools else call

    def check_schemas(self) -> None:
        if self.schemas.has_work and not self.options.dry_run:
            cases = queue.every_case(self.options, self.variables(), self.path)
            if failures := self.schemas.check(map(self.roster.noted, cases)):
                say(f"A json_schema settles {counted(len(failures), 'case')} without a judge.")
            for row in failures:
                for listener in self.listeners:
                    listener(row)

    def look(self) -> None:
        if self.options.until_decided:
            self.plan.stopped = queue.stopped_launches(self.variables())

    def estimate(self) -> None:
        options, estimate = self.options, Estimate()
        endpoints = {one.judge_model_id: one for one in options.judges}
        past = {row["judge_model_id"]: row["output_tokens"] for row in self.roster.used if row["output_tokens"]}
        if self.source:
            self.source.add_to(estimate)
            if changed := self.source.changed_count():
                estimate.add(
                    options.judges[0],
                    tokens(options.task.template.text) + 2 * RESPONSE_TOKENS,
                    VERDICT_TOKENS,
                    2 * changed,
                )
        for has_texts in [True, False][: 1 + bool(self.source)]:
            for call in self.calls(options.max_calls, has_texts):
                name = call["judge_model_id"]
                read = tokens(options.task.question(call), options.sampling.system) + 2 * RESPONSE_TOKENS * (
                    not has_texts
                )
                written = past.get(name, VERDICT_TOKENS)
                estimate.add(endpoints[name], read, min(written, options.sampling.max_tokens or written))
        for line in estimate.lines():
            say(line)
        if options.until_decided and estimate.totals:
            say("That is for every pair. The run stops as soon as the answer is known.")
        if len(options.judges) > 1:
            say("A later judge of the roster may get more calls, once the earlier ones have answered.")

    def generate(self, keys: list[tuple[str, str]]) -> bool:
        """Under a cap, a share is kept for judging what is generated."""
        assert self.source
        most = self.allowed and max(2, self.allowed // 4 * 2) * (self.allowed >= 2)
        made = self.source.generate(keys, most, self.listeners)
        self.made += made
        return made > 0

    def prepare(self) -> None:
        self.watch_servers()
        if self.source and self.options.dry_run:
            self.source.write()
        elif self.source:
            keys = self.source.judged_before()
            self.made += self.source.generate(keys, self.allowed, self.listeners)
            if self.source.missing(keys):
                raise MirrorJudgeError("The cap was reached before all changed prompts had new responses. Run again.")
        self.check_schemas()
        self.look()

    def run(self) -> Run | None:
        options, unanswered = self.options, 0
        is_first_round, has_judged, has_generated = True, False, False
        self.prepare()
        while True:
            counts = queue.export(options, variables := self.variables(), self.path, self.plan)
            if is_first_round:
                notices.before_judging(self.roster, counts, options.task.log_var not in variables, bool(self.source))
            is_first_round, due = False, counts["due"]
            if self.source and not due and not options.dry_run:
                waiting = [(call["experiment_id"], call["pair_id"]) for call in self.calls(None, has_texts=False)]
                # A first look that left the judge nothing shows a fault that more responses would repeat.
                is_hopeless = has_generated and not has_judged and not self.roster.used and self.allowed is None
                if is_hopeless or not (has_generated := self.generate(waiting)):
                    break
                self.check_schemas()
                continue
            count = due if self.allowed is None else min(due, self.allowed)
            if not self.source:
                cap = f", and the cap allows {count}" * (count < due)
                say(f"{due} {'call is' if due == 1 else 'calls are'} queued{cap}.")
            if options.dry_run:
                self.estimate()
                return None
            if not count:
                break
            judging = judge(options, self.calls(count), count, self.listeners)
            # Repeating these unchanged would only use up their three attempts.
            if judging.tally["bad_request"] + judging.tally["cut_off"] == count and not has_judged:
                raise MirrorJudgeError(
                    "Every call was rejected or cut off. Check --max-tokens and the failure, and run again."
                )
            self.made, unanswered, has_judged = self.made + count, judging.tally["unanswered"], True
            # Only an error to retry, work for the other judges or another look can queue more.
            may_queue_more = judging.errors or options.judges[1:] or options.until_decided or self.source
            if unanswered or self.allowed == 0 or not may_queue_more:
                break
            if not (self.source and any(self.calls(1, has_texts=False))):
                self.look()
        for launch in self.plan.stopped:
            if not self.source or sorted(self.source.models) == [launch["one_model"], launch["other_model"]]:
                notices.after_stop(launch)
        return Run(
            self.variables(with_waiting=False),
            unanswered,
            self.plan.models,
            self.source.ages() if self.source else None,
        )


def judge_queue(
    options: Options, with_formats: bool = False, make_source: Callable[[Path], Source] | None = None
) -> Run | None:
    """None after a dry run."""
    with only_writer(options.folder), tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        if with_formats:
            options = replace(
                options, variables=formats.with_renderings(options.variables, options.folder, options.task)
            )
        loop = Loop(options, make_source(Path(scratch)) if make_source else None, Path(scratch))
        if options.trace is not None and not options.dry_run:
            from mirror_judge.runner import tracing

            loop.listeners.append(stack.enter_context(tracing.recorder(options)))
        return loop.run()

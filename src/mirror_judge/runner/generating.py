"""Has two models answer the prompts. Each response is saved as it comes, and then written into an ordinary pair."""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from mirror_judge import building, database
from mirror_judge.answering.wording import counted
from mirror_judge.project import MirrorJudgeError, Vars, own_values
from mirror_judge.runner import texts
from mirror_judge.runner.calling import Calling, now, say
from mirror_judge.runner.endpoint import Client, Endpoint, Sampling
from mirror_judge.runner.estimate import RESPONSE_TOKENS, Estimate, tokens
from mirror_judge.runner.log import Row, as_json, has_parts, parts_glob, read_parts, typed, write_file
from mirror_judge.runner.options import Options, endpoint_of
from mirror_judge.runner.prompt import filled, placeholders, read_text
from mirror_judge.runner.tasks import Call

MOST_ATTEMPTS, MOST_REMOVED = 3, 0.02
OF_A_PROMPT = typed("varchar", "experiment_id pair_id prompt_id segment prompt reference context model_a model_b")
OF_A_RESPONSE = typed("varchar", "response finish_reason error_cause") | typed("bigint", "input_tokens output_tokens")
OF_A_RESPONSE |= typed("double", "seconds cost_usd")
PAIR_COLUMNS = OF_A_PROMPT | {f"{name}_{side}": kind for side in "ab" for name, kind in OF_A_RESPONSE.items()}
# The names under which a build reads these two.
AS_INPUTS = {"response_cost_usd": "cost_usd", "latency_seconds": "seconds"}
PAIR_COLUMNS |= {f"{name}_{side}": "double" for side in "ab" for name in AS_INPUTS}


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


@dataclass(frozen=True)
class Variant:
    """A model with its system prompt. Whatever changes its responses changes its name."""

    name: str
    endpoint: Endpoint
    sampling: Sampling
    system: str

    @classmethod
    def of(cls, model: str, system_file: Path | None, variables: Vars, token_field: str, timeout: int) -> "Variant":
        listed: Any = variables.get("judge_models") or []
        entry: Row = next((one for one in listed if str(one["model"]) == model), {})
        settings = {name: entry[name] for name in ("temperature", "max_tokens", "seed") if name in entry}
        system = read_text(system_file) if system_file else ""
        mark = "-".join([*([system_file.stem] if system_file else []), digest([system, settings])[:4]])
        name = f"{model} + {mark}" if system_file or settings else model
        return cls(name, endpoint_of(variables, model, token_field), Sampling(timeout, **settings), system)

    def messages(self, prompt: Row) -> list[Any]:
        system = [{"role": "system", "content": filled(self.system, prompt["values"])}] if self.system else []
        return system + (texts.messages(prompt["prompt"]) or [{"role": "user", "content": prompt["prompt"]}])


class Generating(Calling):
    async def ask(self, call: Call) -> Row | None:
        if not (reply := await self.reply(call["model"], call["messages"])):
            return None
        # A model that declines in words has answered. One that was stopped before its first word has not.
        text = reply.final.strip() if reply.ending is not None or not reply.fault else ""
        if reply.tool_calls:
            text = as_json([{"role": "assistant", "content": text, "tool_calls": reply.tool_calls}])
        if reply.fault and not text:
            return reply.facts | {"error_cause": reply.fault, "finish_reason": "error"}
        ending = "length" if reply.fault == "cut_off" else reply.ending
        return reply.facts | {"error_cause": None, "response": text, "finish_reason": ending}


class Source:
    """The pairs of one comparison. Those not yet generated lie in a file of their own, which only this run reads."""

    def __init__(self, options: Options, prompts: list[str], variants: list[Variant], scratch: Path) -> None:
        if variants[0].name == variants[1].name:
            variants = [replace(one, name=f"{one.name} + {side}") for one, side in zip(variants, "ab", strict=True)]
        self.options, self.variants, self.models = options, variants, [one.name for one in variants]
        self.path = (scratch if options.dry_run else options.folder) / f"pairs-{digest(self.models)[:12]}.parquet"
        self.waiting_path = scratch / "waiting.parquet"
        self.prompts = self.read_prompts(prompts)
        self.saved: dict[str, list[Row]] = defaultdict(list)
        for row in read_parts(options.folder, "responses", "from log order by judged_at"):
            self.saved[row["request_hash"]].append(row)
        self.asked: set[str] = set()
        self.begun_at = now()
        sql = """
            select experiment_id, pair_id, model_a, model_b,
                max(planned_pairs) as planned_pairs, min(listed_pairs) as listed_pairs
            from log group by all
        """
        self.judged = [
            row for row in read_parts(options.folder, "calls", sql) if [row["model_a"], row["model_b"]] == self.models
        ]
        self.kept = self.removed()

    def read_prompts(self, files: list[str]) -> dict[tuple[str, str], Row]:
        in_systems = [name for one in self.variants for name in placeholders(one.system)]
        with building.scratch(self.options.variables | {"judge_prompts": files}) as session:
            placed = list(dict.fromkeys([*in_systems, *self.options.task.placed]))
            prompts = database.rows(session.connection, session.call("prompts_in_order", placed))
        if blank := [row for row in prompts if not (row["prompt"] or "").strip()]:
            raise MirrorJudgeError(
                f"The prompt is empty in {counted(len(blank), 'row')} of --prompts. Fill or remove it."
            )
        if not prompts:
            raise MirrorJudgeError("--prompts has no rows. Give it a column prompt, with a row for each.")
        described = [own_values(row["own_values"]) for row in prompts]
        self.columns = dict.fromkeys([*placed, *sorted(set().union(*described))], "varchar") | PAIR_COLUMNS
        copies: Counter[str] = Counter()
        for row, values in zip(prompts, described, strict=True):
            own = dict(zip(placed, row["placed"], strict=True))
            row |= values | own | row
            row["values"] = {
                name: texts.numbered(text or "") if name == "context" else text or "" for name, text in own.items()
            }
            for side, variant in zip("ab", self.variants, strict=True):
                # The same request twice is two samples.
                settings = [getattr(variant.sampling, name) for name in ("temperature", "max_tokens", "seed")]
                request = digest([variant.endpoint.judge_model_id, settings, variant.messages(row)])
                copies[request] += 1
                row |= {f"model_{side}": variant.name, f"request_{side}": f"{request[:32]}-{copies[request]}"}
        if "context" not in in_systems and any(row["context"] for row in prompts):
            say("The judge sees the context, but the models do not. To show it, put {context} in their system prompts.")
        return {(row["experiment_id"], row["pair_id"]): row for row in prompts}

    def variables(self, with_waiting: bool) -> Vars:
        files = [parts_glob(self.options.folder, "pairs")] * has_parts(self.options.folder, "pairs")
        if self.options.dry_run:
            files = [str(self.path)] * self.path.exists()
        return {"judge_pairs": files + [str(self.waiting_path)] * (with_waiting and self.waiting_path.exists())}

    def removed(self) -> list[Row]:
        """The pairs whose prompts are gone. Leaving them out could make any model win, so a few still count."""
        listed = read_parts(self.options.folder, "pairs")
        rows = [row for row in listed if [row["model_a"], row["model_b"]] == self.models]
        gone = [row for row in rows if (row["experiment_id"], row["pair_id"]) not in self.prompts]
        planned = max((row["planned_pairs"] or 0 for row in self.judged), default=0)
        if len(gone) > max(1, MOST_REMOVED * len(rows)) or len(self.prompts) + len(gone) < (1 - MOST_REMOVED) * planned:
            raise MirrorJudgeError(
                f"This comparison began with prompts that --prompts no longer has, or has under other ids. Put them "
                f"back, or name another --log-dir than {self.options.folder}. To reuse its responses there, copy the "
                "responses-* files and servers.json."
            )
        if gone:
            say(f"{counted(len(gone), 'prompt')} left the file after being answered, and still count.")
        return gone

    def earlier_size(self) -> int:
        """The most prompts that an experiment was judged with before it grew. 0 if none grew."""
        sizes = Counter(row["experiment_id"] for row in [*self.prompts.values(), *self.kept])
        earlier = [(row["listed_pairs"] or 0, sizes[row["experiment_id"]]) for row in self.judged]
        return max((then for then, present in earlier if then < present), default=0)

    def ages(self) -> Row:
        """Of the responses behind the answer. Times are in UTC."""
        answers = [self.answer(prompt[f"request_{side}"]) for prompt in self.prompts.values() for side in "ab"]
        times = [answer["judged_at"] for answer in answers if answer.get("response") is not None]
        reused = [time for time in times if time < self.begun_at]
        return {
            "count": len(times),
            "reused": len(reused),
            "first_reused_at": min(reused, default=None),
            "last_reused_at": max(reused, default=None),
        }

    def judged_before(self) -> list[tuple[str, str]]:
        """These need their present texts first, or their old verdicts would pass for new ones."""
        begun = [key for key, row in self.prompts.items() if all(row[f"request_{side}"] in self.saved for side in "ab")]
        return [(row["experiment_id"], row["pair_id"]) for row in self.judged] + begun

    def changed_count(self) -> int:
        """Of the judged pairs, those whose requests are no longer the same."""
        return sum(bool(self.missing([(row["experiment_id"], row["pair_id"])])) for row in self.judged)

    def answer(self, request: str) -> Row:
        rows = self.saved.get(request, [])
        unanswered = {"finish_reason": "error", "error_cause": "unanswered"} if request in self.asked else {}
        return next((row for row in rows if not row["error_cause"]), rows[-1] if rows else unanswered)

    def missing(self, keys: Iterable[tuple[str, str]]) -> list[Call]:
        calls = []
        for prompt in (self.prompts[key] for key in dict.fromkeys(keys) if key in self.prompts):
            for side, variant in zip("ab", self.variants, strict=True):
                request = prompt[f"request_{side}"]
                attempts = len(self.saved.get(request, []))
                if (
                    self.answer(request).get("response") is None
                    and attempts < MOST_ATTEMPTS
                    and request not in self.asked
                ):
                    call = {"model": variant.name, "request_hash": request, "attempts": attempts}
                    calls.append(call | {"messages": variant.messages(prompt)})
        return calls

    def generate(
        self, keys: Iterable[tuple[str, str]], most: int | None, listeners: list[Callable[[Row], None]]
    ) -> int:
        """Gives the number of calls made."""
        calls = self.missing(keys)[:most]
        if calls:
            clients = {one.name: Client(one.endpoint, one.sampling) for one in self.variants}
            generating = Generating(clients, self.options.folder, "responses", self.options.concurrency)
            generating.listeners = [lambda row: self.saved[row["request_hash"]].append(row), *listeners]
            generating.run(iter(calls), len(calls), "Generating")
            generating.report_failure()
            self.asked |= {call["request_hash"] for call in calls}
        self.write()
        return len(calls)

    def write(self) -> None:
        """A pair that lacks either response gets neither, so that no failure is judged as an empty answer."""
        done, waiting = list(self.kept), []
        for prompt in self.prompts.values():
            answers = {side: self.answer(prompt[f"request_{side}"]) for side in "ab"}
            pair = prompt | {f"{name}_{side}": answers[side].get(name) for side in "ab" for name in OF_A_RESPONSE}
            pair |= {f"{name}_{side}": answers[side].get(own) for side in "ab" for name, own in AS_INPUTS.items()}
            if None in (pair["response_a"], pair["response_b"]):
                pair |= {"response_a": None, "response_b": None}
                pair |= {f"finish_reason_{side}": None for side in "ab" if not pair[f"error_cause_{side}"]}
            if all(answers.values()):
                done.append(pair)
            else:
                waiting.append(prompt)
        for path, rows in [(self.waiting_path, waiting), (self.path, done)]:
            if rows:
                write_file(path, self.columns, rows)
            else:
                path.unlink(missing_ok=True)

    def add_to(self, estimate: Estimate) -> None:
        variants = {one.name: one for one in self.variants}
        for call in self.missing(self.prompts):
            variant = variants[call["model"]]
            written = min(RESPONSE_TOKENS, variant.sampling.max_tokens or RESPONSE_TOKENS)
            estimate.add(
                variant.endpoint, tokens(*(texts.plain(one.get("content")) for one in call["messages"])), written
            )

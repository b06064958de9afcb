"""The calls of a search. Each is saved, so the same command takes the same path again without paying twice."""

from collections.abc import Callable
from dataclasses import replace

from mirror_judge.project import MirrorJudgeError
from mirror_judge.runner.calling import Calling
from mirror_judge.runner.endpoint import Client, Endpoint, Sampling
from mirror_judge.runner.generating import Generating, digest
from mirror_judge.runner.judging import Judging
from mirror_judge.runner.log import Row, read_parts, request_key, stored_key
from mirror_judge.runner.options import Options
from mirror_judge.runner.roster import Roster
from mirror_judge.runner.servers import Servers
from mirror_judge.runner.tasks import Call, Pairs


class Calls:
    def __init__(self, options: Options, teacher: Endpoint, advance: Callable[[int], None]) -> None:
        self.options, self.judge, self.teacher, self.advance = options, options.judges[0], teacher, advance
        self.orders = ("AB", "BA") if isinstance(options.task, Pairs) else (None,)
        # The ordinary log may hold the present rubric's answers, which then cost nothing.
        answered = f"from log where {options.task.answer_column} is not null and error_cause is null order by judged_at"
        self.logged = {request_key(row): row for row in read_parts(options.folder, options.task.prefix, answered)}
        self.saved = {request_key(row): row for row in read_parts(options.folder, "tuning")}
        self.rosters: dict[str, Roster] = {}
        # Saved calls count too, or each run would search further than the last.
        self.needed: set[tuple[object, ...]] = set()
        self.made = 0
        self.servers = Servers(options.folder, [self.judge], {})
        if not options.server_moved:
            self.servers.refuse_a_change()
        for row in [] if options.dry_run else [*self.logged.values(), *self.saved.values()]:
            self.servers.note(row)

    def roster(self, rubric: str) -> Roster:
        if rubric not in self.rosters:
            task = replace(self.options.task, rubric=rubric, rubric_by_criterion={})
            self.rosters[rubric] = Roster(replace(self.options, task=task, endpoints=[self.judge]), {})
        return self.rosters[rubric]

    def of(self, rubric: str, cases: list[Call]) -> list[Call]:
        roster = self.roster(rubric)
        contract = roster.options.contract(self.judge.judge_model_id)
        return [roster.noted(case | contract | {"presentation_order": one}) for case in cases for one in self.orders]

    def key(self, call: Call) -> tuple[object, ...]:
        return stored_key(call, self.saved, self.logged)

    def cost(self, rubric: str, cases: list[Call]) -> int:
        return len(set(map(self.key, self.of(rubric, cases))) - self.needed - set(self.logged))

    def answers(self, calls: list[Call], calling: Callable[[], Calling]) -> list[Row]:
        keys = list(map(self.key, calls))
        self.needed |= set(keys) - set(self.logged)
        due = {
            key: call for key, call in zip(keys, calls, strict=True) if key not in self.saved and key not in self.logged
        }
        if due:
            running = calling()
            running.listeners = [self.keep, self.servers.note]
            running.run(iter(due.values()), len(due), label=None)
            if running.stop_reason or running.tally["unanswered"]:
                running.report_failure()
                raise MirrorJudgeError("A call got no answer. Run the same command again, to go on from there.")
        self.advance(len(self.needed))
        return [call | (self.logged.get(key) or self.saved[key]) for key, call in zip(keys, calls, strict=True)]

    def keep(self, row: Row) -> None:
        self.saved[request_key(row)], self.made = row, self.made + 1
        self.advance(self.made)

    def judged(self, rubric: str, cases: list[Call]) -> list[list[Row]]:
        """Each case's calls, with their `verdict` and their `share`: B's, or a score from 0 to 1."""
        options = self.roster(rubric).options

        def calling() -> Calling:
            client = Client(self.judge, options.sampling)
            return Judging(
                {self.judge.judge_model_id: client}, options.task, options.folder, options.concurrency, "tuning"
            )

        rows = [row | reading(row) for row in self.answers(self.of(rubric, cases), calling)]
        return [rows[start : start + len(self.orders)] for start in range(0, len(rows), len(self.orders))]

    def taught(self, question: str) -> str:
        """Empty if the teacher declined, or did not finish."""
        name, folder = self.teacher.judge_model_id, self.options.folder
        call = {"model": name, "messages": question, "request_hash": digest([name, question])}
        sampling = Sampling(self.options.sampling.timeout)
        (row,) = self.answers([call], lambda: Generating({name: Client(self.teacher, sampling)}, folder, "tuning", 1))
        return "" if row.get("finish_reason") == "length" else row.get("response") or ""


def reading(row: Row) -> Row:
    if row["error_cause"]:
        return {"verdict": None, "share": None}
    if order := row["presentation_order"]:
        verdict = {"first": order[0], "second": order[1], "tie": "tie"}[row["judge_choice"]]
        return {"verdict": verdict, "share": {"A": 0, "tie": 0.5, "B": 1}[verdict]}
    share = (row["score"] - row["low"]) / (row["high"] - row["low"])
    share = 1 - share if row["lower_is_better"] else share
    return {"verdict": "pass" if share + 1e-9 >= row["pass_mark"] else "fail", "share": share}

"""What the marts say, as plain data, and whether a launch may go ahead."""

import json
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import duckdb

from mirror_judge import database
from mirror_judge.answering import releases
from mirror_judge.building import history
from mirror_judge.database import Row
from mirror_judge.project import query

GO, STOP, UNCLEAR = 0, 1, 2
VERDICTS = {"do_not_ship": STOP, "hold": STOP, "cannot_tell": UNCLEAR, "ship": GO}
# Each value of --fail-on: its goal, and the kind of evidence that it is first of all for.
FAIL_ON = {
    "not_ready": ("better", "has_pairs"),
    "worse": ("no_regression", "has_pairs"),
    "regression": ("no_regression", "has_scores"),
    "not_non_inferior": ("no_worse", "has_scores"),
}
CORE_ONLY = "Only the core was built, which decides on no launch. To get an answer, build without judge_core_only."


@dataclass(frozen=True)
class Question:
    experiment: str | None = None
    criterion: str | None = None
    fail_on: tuple[str, ...] = ()
    # Only the launch between these two.
    models: list[str] | None = None

    def is_about(self, row: Row) -> bool:
        named = {row[name] for name in ("incumbent_model", "candidate_model", "model_a", "model_b") if name in row}
        return (
            self.experiment in (None, row["experiment_id"])
            and self.criterion in (None, row.get("criterion"))
            and (self.models is None or named == set(self.models))
        )

    def asks_for(self, launch: Row) -> bool:
        """Whether this row of judge_launch_goals is of a goal in question."""
        values = [value for value in self.fail_on if launch[FAIL_ON[value][1]]]
        # not_ready is the default for pairs, and so asks no win of scores alone.
        values = values or [value for value in self.fail_on if value != "not_ready"]
        return launch["goal"] in [FAIL_ON[value][0] for value in values] if values else bool(launch["is_chosen_goal"])


@dataclass(frozen=True)
class Answers:
    """The fields are those of `--output json`."""

    database: str
    is_demo: bool
    launches: list[Row]
    decisions: list[Row]
    leaderboard: list[Row]
    score_comparisons: list[Row]
    scores: list[Row]
    changed_items: list[Row]
    agreement: list[Row]
    judges: list[Row]
    queued_calls: int
    failures: list[str]
    warnings: list[str]
    open_alerts: list[Row]
    has_texts: bool
    do_trials_differ: bool
    unscored_items: int
    baseline_models: list[str]

    def parts(self, launch: Row) -> tuple[list[Row], list[Row]]:
        """Its decisions, and its comparisons of scores."""

        def own(rows: list[Row], *models: str) -> list[Row]:
            keys = [launch[name] for name in ("experiment_id", "incumbent_model", "candidate_model")]
            return [row for row in rows if [row[name] for name in ("experiment_id", *models)] == keys]

        return own(self.decisions, "incumbent_model", "candidate_model"), own(
            self.score_comparisons, "model_a", "model_b"
        )

    def exit_code(self) -> int:
        codes = [VERDICTS[launch["verdict"]] for launch in self.launches] + [UNCLEAR] * bool(self.failures)
        return STOP if STOP in codes else max(codes, default=UNCLEAR)


def launches(connection: duckdb.DuckDBPyConnection, question: Question) -> list[Row]:
    if not question.fail_on and question.criterion is None:
        rows = database.rows(connection, "from judge_launches order by answer_rank")
        return [row for row in rows if question.is_about(row)]
    sql = "from judge_launch_goals where criterion is not distinct from ? order by answer_rank"
    # Where two goals are asked for, the worse answer comes later, and stands.
    worst: dict[str, Row] = {}
    for row in database.rows(connection, sql, [question.criterion]):
        earlier = worst.get(row["launch_id"])
        if question.is_about(row) and question.asks_for(row) and not (earlier and VERDICTS[earlier["verdict"]] == STOP):
            worst[row["launch_id"]] = row
    return sorted(worst.values(), key=lambda row: int(row["answer_rank"]))


def without_baseline(launches: list[Row], comparisons: list[Row]) -> list[Row]:
    """Those on scores alone, whose two sides are only in the order of their names."""
    unnamed = {row["experiment_id"] for row in comparisons if not row["has_baseline"]}
    return [
        row for row in launches if row["experiment_id"] in unnamed and row["incumbent_model"] and not row["has_pairs"]
    ]


def with_gates(rows: list[Row], gates: list[Row]) -> list[Row]:
    found = defaultdict(list)
    for gate in gates:
        found[gate["comparison_id"]].append({n: gate[n] for n in ("gate", "status", "evidence", "remedy", "caveat")})
    return [row | {"gates": found[row["comparison_id"]]} for row in rows]


def read(path: Path, question: Question | None = None) -> Answers:
    asked = question or Question()
    with releases.reading_todays(path) as connection:

        def chosen(text: str) -> list[Row]:
            return [row for row in database.rows(connection, text) if asked.is_about(row)]

        last = (database.builds(connection) or [{}])[-1]
        is_core_only = bool(database.rows(connection, "from duckdb_views() where view_name = 'judge_launches'"))
        baselines = json.loads(last.get("vars") or "{}").get("judge_baseline_models") or []
        shown = launches(connection, asked)
        comparisons = chosen("from judge_score_comparisons order by answer_rank")
        ids = {row["launch_id"] for row in shown} - {row["launch_id"] for row in without_baseline(shown, comparisons)}
        # A headline that counts the cases that broke does so over all criteria.
        whole = [row["launch_id"] for row in shown if row["is_ready_to_ship"] or row["headline_code"] == "hold.broke"]
        changes = database.rows(connection, query("changed_items"), [asked.criterion, whole])
        return Answers(
            database=str(path),
            is_demo=last.get("inputs") == "{}",
            launches=shown,
            decisions=with_gates(
                chosen(query("decisions")),
                chosen("from judge_launch_gates order by gate_order"),
            ),
            leaderboard=chosen("from judge_leaderboard order by answer_rank"),
            score_comparisons=with_gates(comparisons, chosen("from judge_score_gates order by gate_order")),
            scores=chosen(query("scores")),
            changed_items=[row for row in changes if row["launch_id"] in ids],
            agreement=chosen("from judge_human_agreement order by kappa desc nulls last, criterion, contract_id"),
            judges=database.rows(connection, query("judges"), [asked.experiment, asked.criterion]),
            queued_calls=sum(row["calls"] for row in chosen(query("queued"))),
            failures=json.loads(last.get("failures", "[]")),
            warnings=history.warnings(last, asked.experiment) + [CORE_ONLY] * is_core_only,
            open_alerts=[] if asked.models else chosen("from judge_alerts where is_open order by answer_rank"),
            **database.rows(connection, query("any_response"))[0],
            unscored_items=sum(row["items"] for row in chosen(query("unscored"))),
            baseline_models=[baselines] if isinstance(baselines, str) else list(map(str, baselines)),
        )

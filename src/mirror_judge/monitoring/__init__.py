"""What the marts say of production, and whether anything needs a look."""

import json
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from mirror_judge import database
from mirror_judge.answering import upgrades
from mirror_judge.answering.answers import GO, STOP, UNCLEAR
from mirror_judge.database import Row
from mirror_judge.project import MirrorJudgeError, sql_text

# A series needs this many days to be taken for one that should be watched, and not for a single run.
LEAST_DAYS = 3


@dataclass(frozen=True)
class Watch:
    """The fields are those of `--output json`."""

    database: str
    is_demo: bool
    alerts: list[Row]
    series: list[Row]
    doubts: list[str]
    warnings: list[str]

    @property
    def open_alerts(self) -> list[Row]:
        return [alert for alert in self.alerts if alert["is_open"]]

    def exit_code(self) -> int:
        return STOP if self.open_alerts else UNCLEAR if self.doubts else GO


def name_of(row: Row) -> str:
    names = (row["experiment_id"], row["model"], row["criterion"])
    return ", ".join(name for name in names if name not in ("default", "unknown")) or "Your log"


def cases_query(alert: Row) -> str | None:
    """For `mirror-judge sql`. The worst come first."""

    def equal(*names: str) -> str:
        return " and ".join(f"{name} = {sql_text(alert[name])}" for name in names)

    where, is_pairs = equal("experiment_id", "criterion"), alert["task"] == "pairwise"
    if alert["kind"] == "agreement_drop":
        return f"select * from judge_disagreements where {where}"
    if alert["kind"] in ("judge_drift", "judge_changed"):
        return f"select * from judge_drift where {where}"
    if alert["figure_now"] is None:
        return None
    model = sql_text(alert["model"])
    where += f" and {model} in (model_a, model_b)" if is_pairs else f" and model = {model}"
    where += f" and {equal('segment')}" * (alert["segment_by"] == "segment")
    where += f" and coalesce(occurred_at, judged_at) >= '{alert['first_day']}'"
    if alert["kind"] == "judge_errors":
        failed = "judge_calls where status = 'judge_error'" if is_pairs else "judge_scores where error_calls > 0"
        return f"select * from {failed} and {where}"
    where += " and scored_by = 'floor'" * (alert["kind"] == "floor_failures")
    if is_pairs:
        return f"select * from judge_pair_verdicts where {where} order by if(model_b = {model}, score_B, 1 - score_B)"
    return f"select * from judge_scores where {where} order by score"


def doubts(series: list[Row], alerts: list[Row], today: date | None) -> list[str]:
    """Why a quiet result could not be trusted."""
    stopped = {alert["series_id"] for alert in alerts if alert["kind"] == "no_data"}
    live = [row for row in series if row["series_id"] not in stopped]
    found = [
        f"{name_of(row)}: its latest day in this database is {row['last_day']}. Name the inputs, to build it again."
        for row in live
        if today and row["overdue_on"] and row["overdue_on"] <= today
    ]
    blind = [row for row in live if row["status"] not in ("watched", "no_history") and row["day_count"] >= LEAST_DAYS]
    # A series that has stopped is an alert. Once that is accepted, it vouches for nothing.
    if not any(row["status"] == "watched" for row in live):
        blind = live
        found += ["No series has new scores or verdicts. Check the inputs and --experiment."] * (not live)
    return found + [f"{name_of(row)}: {row['reason']}" for row in blind]


def read(path: Path, experiment: str | None, today: date) -> Watch:
    with upgrades.reading(path) as (connection, lacking):
        if "judge_alerts" in lacking:
            raise MirrorJudgeError(f"An earlier release built {path}, so it has no alerts. Name the inputs.")

        def chosen(mart: str, order: str) -> list[Row]:
            text = f"from {mart} where experiment_id = coalesce(?, experiment_id) order by {order}"
            return database.rows(connection, text, [experiment])

        alerts = chosen("judge_alerts", "answer_rank")
        series = chosen("judge_series", "status <> 'watched', last_day desc, experiment_id, criterion, model")
        last = (database.builds(connection) or [{}])[-1]
    is_demo = last.get("inputs") == "{}"
    return Watch(
        database=str(path),
        is_demo=is_demo,
        alerts=[alert | {"cases_query": cases_query(alert)} for alert in alerts],
        series=series,
        doubts=json.loads(last.get("failures", "[]")) + doubts(series, alerts, None if is_demo else today),
        warnings=json.loads(last.get("warnings", "[]")),
    )

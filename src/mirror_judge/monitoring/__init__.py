"""What the marts say of production, and whether anything needs a look."""

import json
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from mirror_judge import database
from mirror_judge.answering import releases
from mirror_judge.answering.answers import GO, STOP, UNCLEAR
from mirror_judge.database import Row
from mirror_judge.monitoring import cases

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
    # The kind of each doubt, as a code.
    doubt_kinds: list[str]
    warnings: list[str]

    @property
    def open_alerts(self) -> list[Row]:
        return [alert for alert in self.alerts if alert["is_open"]]

    def exit_code(self) -> int:
        return STOP if self.open_alerts else UNCLEAR if self.doubts else GO


def name_of(row: Row) -> str:
    names = (row["experiment_id"], row["model"], row["criterion"])
    return ", ".join(name for name in names if name not in ("default", "unknown")) or "Your log"


def doubts(series: list[Row], alerts: list[Row], today: date | None) -> list[tuple[str, str]]:
    """Why a quiet result could not be trusted: a code and a sentence for each."""
    stopped = {alert["series_id"] for alert in alerts if alert["kind"] == "no_data"}
    live = [row for row in series if row["series_id"] not in stopped]
    found = [
        (
            "overdue",
            f"{name_of(row)}: its latest day in this database is {row['last_day']}. "
            "Name the inputs, to build it again.",
        )
        for row in live
        if today and row["overdue_on"] and row["overdue_on"] <= today
    ]
    blind = [row for row in live if row["status"] not in ("watched", "no_history") and row["day_count"] >= LEAST_DAYS]
    # A series that has stopped is an alert. Once that is accepted, it vouches for nothing.
    if not any(row["status"] == "watched" for row in live):
        blind = live
        found += [("no_series", "No series has new scores or verdicts. Check the inputs and --experiment.")] * (
            not live
        )
    return found + [(row["status"], f"{name_of(row)}: {row['reason']}") for row in blind]


def of(path: str, alerts: list[Row], series: list[Row], build: Row, today: date) -> Watch:
    is_demo = build.get("inputs") == "{}"
    found = [("failed_test", text) for text in json.loads(build.get("failures", "[]"))]
    found += doubts(series, alerts, None if is_demo else today)
    return Watch(
        database=path,
        is_demo=is_demo,
        alerts=[alert | {"cases_query": cases.query(alert)} for alert in alerts],
        series=series,
        doubts=[text for _, text in found],
        doubt_kinds=[kind for kind, _ in found],
        warnings=json.loads(build.get("warnings", "[]")),
    )


def read(path: Path, experiment: str | None, today: date) -> Watch:
    with releases.reading_todays(path) as connection:

        def chosen(mart: str, order: str) -> list[Row]:
            text = f"from {mart} where experiment_id = coalesce(?, experiment_id) order by {order}"
            return database.rows(connection, text, [experiment])

        alerts = chosen("judge_alerts", "answer_rank")
        series = chosen("judge_series", "status <> 'watched', last_day desc, experiment_id, criterion, model")
        return of(str(path), alerts, series, (database.builds(connection) or [{}])[-1], today)

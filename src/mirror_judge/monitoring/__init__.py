"""What the marts say of production, and whether anything needs a look."""

import json
from collections import defaultdict
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from mirror_judge import database
from mirror_judge.answering import releases
from mirror_judge.answering.answers import GO, STOP, UNCLEAR
from mirror_judge.answering.wording import listed, sentences, series_name
from mirror_judge.building import history
from mirror_judge.database import Row
from mirror_judge.monitoring import cases

# A series needs this many days to be taken for one that should be watched, and not for a single run.
LEAST_DAYS = 3
NO_SERIES = "No series has new scores or verdicts. Check the inputs and --experiment."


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


def reasons(series: list[Row]) -> list[tuple[str, str]]:
    """Why these are not watched in full: each sentence once, with its status and its series."""
    names, texts = defaultdict(list), defaultdict(list)
    for row in series:
        for sentence in sentences(row["reason"]) or [""]:
            names[row["status"], sentence].append(series_name(row))
    for (status, sentence), own in names.items():
        texts[status, listed(own)].append(sentence)
    return [(status, f"{own}: {' '.join(said)}") for (status, own), said in texts.items()]


def doubts(series: list[Row], alerts: list[Row], today: date | None) -> list[tuple[str, str]]:
    """Why a quiet result could not be trusted: a code and a sentence for each."""
    stopped = {alert["series_id"] for alert in alerts if alert["kind"] == "no_data"}
    live = [row for row in series if row["series_id"] not in stopped]
    found = [
        (
            "overdue",
            f"{series_name(row)}: its latest day in this database is {row['last_day']}. "
            "Name the inputs, to build it again.",
        )
        for row in live
        if today and row["overdue_on"] and row["overdue_on"] <= today
    ]
    blind = [row for row in live if row["status"] not in ("watched", "no_history") and row["day_count"] >= LEAST_DAYS]
    # A series that has stopped is an alert. Once that is accepted, it vouches for nothing.
    if not any(row["status"] == "watched" for row in live):
        blind = live
        last_day = max((row["last_day"] for row in series if row["last_day"]), default=None)
        ended = f"The log ends on {last_day}, so nothing after that day could be checked."
        found += [("no_series", ended if last_day else NO_SERIES)] * (not live)
    return found + reasons(blind)


def of(
    path: str, alerts: list[Row], series: list[Row], build: Row, today: date, experiment: str | None = None
) -> Watch:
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
        warnings=history.warnings(build, experiment),
    )


def read(path: Path, experiment: str | None, today: date) -> Watch:
    with releases.reading_todays(path) as connection:

        def chosen(mart: str, order: str) -> list[Row]:
            text = f"from {mart} where experiment_id = coalesce(?, experiment_id) order by {order}"
            return database.rows(connection, text, [experiment])

        alerts = chosen("judge_alerts", "answer_rank")
        series = chosen("judge_series", "status <> 'watched', last_day desc, experiment_id, criterion, model")
        return of(str(path), alerts, series, (database.builds(connection) or [{}])[-1], today, experiment)

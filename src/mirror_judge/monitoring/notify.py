"""Tells each recipient of an alert as it opens and as it closes."""

import sys
from collections.abc import Iterator
from pathlib import Path

from mirror_judge.answering.wording import alert_title
from mirror_judge.monitoring import Watch
from mirror_judge.monitoring.ledger import Message, Told, ledger_beside
from mirror_judge.monitoring.recipients import Recipient

BLIND = "cannot_tell"
MOST_FAILURES = 3


def about_doubts(told: Told, watch: Watch | None, experiment: str | None) -> Iterator[Message]:
    """Each kind of doubt is told by itself, so that a lasting one hides no new one."""
    start = f"{BLIND} {experiment or ''}"
    doubts = (
        zip(watch.doubt_kinds, watch.doubts, strict=True)
        if watch
        else [("failed_run", "Its run failed. Read the job's output.")]
    )
    present: dict[str, list[str]] = {}
    for kind, text in doubts:
        present.setdefault(f"{start} {kind}", []).append(text)
    for key, texts in present.items():
        if key not in told:
            body = " ".join(texts[:3]) + f" There are {len(texts) - 3} more like these." * (len(texts) > 3)
            yield Message(
                key, {"experiment_id": None, "doubt_of": start}, "mirror-judge cannot tell whether all is well", body
            )
    # Without a watch, nothing is known to have closed.
    for key in [
        key for key, entry in told.items() if watch and entry.get("doubt_of", key) == start and key not in present
    ]:
        if not present:
            yield Message(key, None, "mirror-judge is watching", "It can tell again whether all is well.")
        elif key != start:
            yield Message(key, None, "Closed: a doubt of mirror-judge", "That doubt is gone, but another remains.")


def about_alerts(told: Told, watch: Watch) -> Iterator[Message]:
    # By what it is about, as late rows can move the day in an id.
    current = {alert["alert_id"].partition("-")[0]: alert for alert in reversed(watch.open_alerts)}
    ended = {alert["alert_id"] for alert in watch.alerts if not alert["is_open"]}
    present = {(row["experiment_id"], row["criterion"]) for row in watch.series}
    for key, entry in [(key, entry) for key, entry in told.items() if not key.startswith(BLIND)]:
        is_over = key not in current or entry["alert_id"] in ended
        if entry.get("is_over") or (is_over and (entry["experiment_id"], entry["criterion"]) in present):
            yield Message(
                key, None, f"Closed: {entry['title']}", f"The alert {entry['alert_id']} is over, or was accepted."
            )
    for key, alert in reversed(current.items()):
        if key not in told:
            entry = {name: alert[name] for name in ("alert_id", "experiment_id", "criterion")} | {
                "title": alert_title(alert)
            }
            yield Message(
                key,
                entry,
                alert_title(alert),
                f"{alert['message']} Next: {alert['remedy']} Its id for judge_accepted_alerts is {alert['alert_id']}.",
            )


def messages(told: Told, watch: Watch | None, experiment: str | None) -> Iterator[Message]:
    yield from about_doubts(told, watch, experiment)
    if watch:
        yield from about_alerts(told, watch)


def notify(recipients: list[Recipient], database: Path, watch: Watch | None, experiment: str | None) -> bool:
    """Whether all was delivered. What was not is tried again on the next run. Without a watch, the run failed."""
    is_delivered = True
    with ledger_beside(database) as ledger:
        for recipient in recipients:
            failures = 0
            for message in messages(ledger.told(recipient), watch, experiment):
                if (failures := failures + (not ledger.tell(recipient, message))) == MOST_FAILURES:
                    break
            if failures:
                print(
                    f"{recipient.label} of --notify did not take a message. The next run tries again.", file=sys.stderr
                )
                is_delivered = False
    return is_delivered

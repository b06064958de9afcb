"""Sends each alert once as it opens, and once as it closes. A file beside the database remembers what was sent."""

import hashlib
import json
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import apprise
import filelock

from mirror_judge.answering.document import printable
from mirror_judge.database import Row
from mirror_judge.monitoring import Watch
from mirror_judge.monitoring.summary import title
from mirror_judge.project import MirrorJudgeError, replacing

BLIND = "cannot_tell"


@dataclass(frozen=True)
class Address:
    """Its `name` is a slow hash, as the address holds a secret."""

    name: str
    service: apprise.Apprise

    @classmethod
    def parse(cls, url: str, place: int) -> "Address":
        service = apprise.Apprise()
        if not service.add(url):
            raise MirrorJudgeError(
                f"Address {place} of --notify is not one that apprise knows. Write it as slack://..., "
                "mailto://... or, for a webhook, jsons://host/path."
            )
        return cls(hashlib.pbkdf2_hmac("sha256", url.encode(), b"mirror_judge", 200_000).hex()[:16], service)

    def send(self, heading: str, body: str) -> bool:
        return bool(self.service.notify(inert(body), inert(heading), body_format=apprise.NotifyFormat.TEXT))


def inert(text: str) -> str:
    """A model's name must not call a channel or make a link, so a space of no width follows each sign that could."""
    return re.sub(r"[@<\]]|:(?=/)", "\\g<0>\u200b", printable(text))


@dataclass
class Ledger:
    """For each address, the alerts that it was told are open."""

    path: Path
    sent: dict[str, dict[str, Row]]

    def save(self) -> None:
        with replacing(self.path) as partial, partial.open("w", encoding="utf-8") as file:
            json.dump(self.sent, file, indent=1)

    def tell(self, address: Address, key: str, entry: Row | None, heading: str, body: str) -> bool:
        """Noted before it is sent, so that a kill never makes it go twice."""
        told = self.sent.setdefault(address.name, {})
        earlier = told.get(key)
        told[key] = {"unsure": heading, "entry": entry}
        self.save()
        is_delivered = address.send(heading, body)
        self.settle(told, key, entry if is_delivered else earlier)
        return is_delivered

    def settle(self, told: dict[str, Row], key: str, entry: Row | None) -> None:
        told.pop(key)
        told |= {key: entry} if entry else {}
        self.save()


@contextmanager
def ledger_beside(database: Path) -> Iterator[Ledger]:
    path = database.with_name(f"{database.name}.notified.json")
    with filelock.FileLock(path.with_name(f".{path.name}.lock")):
        try:
            ledger = Ledger(path, json.loads(path.read_bytes()) if path.exists() else {})
        except ValueError as error:
            raise MirrorJudgeError(f"{path} is damaged. Delete it, and the open alerts are sent again.") from error
        for told in ledger.sent.values():
            for key, entry in [(key, entry) for key, entry in told.items() if "unsure" in entry]:
                print(
                    f"A run was stopped as it sent this, which may not have arrived: {entry['unsure']}", file=sys.stderr
                )
                ledger.settle(told, key, entry["entry"])
        yield ledger


def messages(
    told: dict[str, Row], watch: Watch | None, experiment: str | None
) -> Iterator[tuple[str, Row | None, str, str]]:
    """Without a watch, the build failed, and nothing is known to have closed."""
    blind = f"{BLIND} {experiment or ''}"
    if watch is None or watch.doubts:
        if blind not in told:
            body = " ".join(watch.doubts[:3]) if watch else "Its build failed. Read the job's output."
            yield blind, {"experiment_id": None}, "mirror-judge cannot tell whether all is well", body
    elif blind in told:
        yield blind, None, "mirror-judge is watching", "It can tell again whether all is well."
    if watch is None:
        return
    # By what it is about, as late rows can move the day in an id.
    current = {alert["alert_id"].partition("-")[0]: alert for alert in reversed(watch.open_alerts)}
    ended = {alert["alert_id"] for alert in watch.alerts if not alert["is_open"]}
    present = {(row["experiment_id"], row["criterion"]) for row in watch.series}
    for key, entry in list(told.items()):
        is_over = key not in current or entry["alert_id"] in ended
        if is_over and (entry["experiment_id"], entry.get("criterion")) in present:
            yield key, None, f"Closed: {entry['title']}", f"The alert {entry['alert_id']} is over, or was accepted."
    for key, alert in reversed(current.items()):
        if key not in told:
            entry = {name: alert[name] for name in ("alert_id", "experiment_id", "criterion")} | {"title": title(alert)}
            yield key, entry, title(alert), f"{alert['message']} Next: {alert['remedy']} Its id is {alert['alert_id']}."


def notify(addresses: list[Address], database: Path, watch: Watch | None, experiment: str | None) -> bool:
    """Whether all was delivered. What was not is tried again on the next run."""
    failures = 0
    with ledger_beside(database) as ledger:
        for place, address in enumerate(addresses, 1):
            for message in messages(ledger.sent.setdefault(address.name, {}), watch, experiment):
                if not ledger.tell(address, *message):
                    print(f"Address {place} of --notify took no message. The next run tries again.", file=sys.stderr)
                    failures += 1
                    break
    return not failures

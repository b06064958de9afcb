"""The file beside the database that remembers which messages each recipient has had."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import filelock

from mirror_judge.database import Row
from mirror_judge.monitoring.recipients import Recipient
from mirror_judge.project import MirrorJudgeError, replacing

# What one recipient knows to be open.
Told = dict[str, Row]


@dataclass(frozen=True)
class Message:
    """It opens `key` with this entry, or without one closes it."""

    key: str
    entry: Row | None
    heading: str
    body: str


def from_version_3(told: Told, recipient: Recipient) -> Told:
    """That release noted a message as `unsure` before it sent it, and sent in a way that some services ignore."""
    kept = {
        key: entry
        for key, entry in told.items()
        if "unsure" not in entry and ("opened" in entry or not recipient.ignores_info)
    }
    return kept | {
        key: {
            "alert_id": key,
            "experiment_id": None,
            "title": entry["unsure"].removeprefix("Closed: "),
            "is_over": True,
        }
        for key, entry in told.items()
        if "unsure" in entry and not entry["entry"]
    }


@dataclass
class Ledger:
    path: Path
    sent: dict[str, Told]

    def told(self, recipient: Recipient) -> Told:
        """Version 3 kept one record for a whole address."""
        told = self.sent.get(recipient.name, self.sent.get(recipient.address_name, {}))
        self.sent[recipient.name] = from_version_3(told, recipient)
        return self.sent[recipient.name]

    def tell(self, recipient: Recipient, message: Message) -> bool:
        """Noted after it is sent, so that a kill can make it go twice but never lose it."""
        told = self.sent[recipient.name]
        entry = message.entry or told[message.key]
        incident = entry.get("alert_id") or "-".join(message.key.split())
        opened = recipient.send(
            message.heading, message.body, incident, None if message.entry else entry.get("opened", {})
        )
        if opened is None:
            return False
        if message.entry:
            told[message.key] = entry | {"opened": opened}
        else:
            del told[message.key]
        with replacing(self.path) as partial, partial.open("w", encoding="utf-8") as file:
            json.dump(self.sent, file, indent=1)
        return True


@contextmanager
def ledger_beside(database: Path) -> Iterator[Ledger]:
    path = database.with_name(f"{database.name}.notified.json")
    with filelock.FileLock(path.with_name(f".{path.name}.lock")):
        try:
            ledger = Ledger(path, json.loads(path.read_bytes()) if path.exists() else {})
        except ValueError as error:
            raise MirrorJudgeError(f"{path} is damaged. Delete it, and the open alerts are sent again.") from error
        yield ledger

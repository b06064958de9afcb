"""Who gets a message, through apprise. One address may name several services, and a service several people."""

import hashlib
import re
from dataclasses import dataclass
from typing import Any

import apprise
from apprise.plugins import url_to_dict
from apprise.utils.parse import parse_urls

from mirror_judge.answering.document import printable
from mirror_judge.database import Row
from mirror_judge.project import MirrorJudgeError

# For each service that keeps incidents: the setting that ties a closing to its opening, and others that this needs.
INCIDENTS: dict[str, tuple[str, Row]] = {
    "pagerduty": ("dedup", {"action": "map"}),
    "splunk": ("entity_id", {}),
    "victorops": ("entity_id", {}),
    "opsgenie": ("alias", {"batch": True}),
    "jira": ("alias", {"batch": True}),
}


def slow_hash(secret: str) -> str:
    return hashlib.pbkdf2_hmac("sha256", secret.encode(), b"mirror_judge", 200_000).hex()[:16]


def inert(text: str) -> str:
    """A model's name must not call a channel or make a link, so a space of no width follows each sign that could."""
    return re.sub(r"[@<\]]|:(?=/)", "\\g<0>\u200b", printable(text))


@dataclass(frozen=True)
class Recipient:
    """`name` and `address_name` are hashes, as an address holds a secret. `label` is for messages."""

    name: str
    address_name: str
    label: str
    settings: Row

    @property
    def ignores_info(self) -> bool:
        return self.settings["schema"] in INCIDENTS and self.settings["schema"] != "pagerduty"

    def send(self, heading: str, body: str, incident: str, opened: Row | None = None) -> Row | None:
        """Gives what the service needs to be `opened` with when the incident closes. None if it took no message."""
        settings = dict(self.settings)
        if settings["schema"] in INCIDENTS:
            name, needed = INCIDENTS[settings["schema"]]
            settings |= {key: settings.get(key) or value for key, value in needed.items()}
            settings[name] = f"{(settings.get(name) or '').strip('/') or 'mirror-judge'}-{incident}"
        service: Any = apprise.Apprise.instantiate(settings)
        for key, value in (opened or {}).items():
            service.store.set(key, value)
        kind = apprise.NotifyType.FAILURE if opened is None else apprise.NotifyType.SUCCESS
        if not apprise.Apprise(service).notify(inert(body), inert(heading), kind, apprise.NotifyFormat.TEXT):
            return None
        # Opsgenie and Jira close an alert by the ids that they answered with. Other services store tokens there.
        keys = service.store.keys() if self.ignores_info else []
        return {key: service.store.get(key) for key in keys}


def parse(address: str, place: int) -> list[Recipient]:
    found, whole = [], slow_hash(address)
    for url in parse_urls(address) or [""]:  # type: ignore[no-untyped-call]
        service: Any = apprise.Apprise.instantiate(url)
        if service is None:
            raise MirrorJudgeError(
                f"Address {place} of --notify is not one that apprise knows. Write it as slack://..., "
                "mailto://... or, for a webhook, jsons://host/path."
            )
        settings: Any = url_to_dict(url)  # type: ignore[no-untyped-call]
        name, targets = whole if url == address else slow_hash(url), settings.get("targets") or []
        # apprise does not say which of several targets failed. An incident is one for all of its responders.
        if len(service) == len(targets) > 1 and settings["schema"] not in INCIDENTS:
            found += [(slow_hash(f"{name} {target}"), settings | {"targets": [target]}) for target in targets]
        else:
            found.append((name, settings))
    return [
        Recipient(name, whole, f"Recipient {number} in address {place}" if found[1:] else f"Address {place}", settings)
        for number, (name, settings) in enumerate(found, 1)
    ]

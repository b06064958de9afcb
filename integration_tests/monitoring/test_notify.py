"""What each recipient of an alert gets. The services are mocks of our own on 127.0.0.1."""

import json
import sys
from dataclasses import replace

import pytest

from dev.servers.listener import listening
from mirror_judge.monitoring import Watch, notify, recipients

SERIES = {"experiment_id": "live", "criterion": "help", "model": "bot"}
QUIET = Watch("marts.duckdb", False, alerts=[], series=[SERIES], doubts=[], doubt_kinds=[], warnings=[])


def watch(*ids):
    alert = SERIES | {"kind": "score_drop", "is_open": True, "message": "It fell.", "remedy": "Read."}
    alert |= {"opened_on": "2026-01-20", "first_day": "2026-01-20", "segment": None}
    return replace(QUIET, alerts=[alert | {"alert_id": f"{name}-2026-01-20"} for name in ids])


@pytest.fixture
def tell(tmp_path, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    return lambda address, *ids: notify.notify(
        recipients.parse(address, 1), tmp_path / "marts.duckdb", watch(*ids), None
    )


@pytest.fixture
def service(monkeypatch):
    """Every service's address is turned to the mock."""
    with listening(lambda request: (200, {}, {"requestId": f"r{len(mock.requests)}"})) as mock:
        for name in ("pagerduty", "opsgenie", "jira", "splunk"):
            __import__(f"apprise.plugins.{name}")
            plugin = sys.modules[f"apprise.plugins.{name}"]
            if name == "splunk":
                monkeypatch.setattr(plugin.NotifySplunk, "notify_url", f"{mock.url}/alerts")
            for region in getattr(plugin, lookup := f"{name.upper()}_API_LOOKUP", []):
                monkeypatch.setitem(getattr(plugin, lookup), region, f"{mock.url}/alerts")
        yield mock


@pytest.mark.parametrize(
    ("address", "key", "kind", "kinds"),
    [
        ("pagerduty://integration@key", "dedup_key", "event_action", ["trigger", "trigger", "resolve"]),
        ("splunk://routing@key", "entity_id", "message_type", ["CRITICAL", "CRITICAL", "RECOVERY"]),
    ],
)
def test_a_closing_resolves_the_incident_of_its_own_alert(tell, service, address, key, kind, kinds):
    assert tell(address, "aaa") and tell(address, "aaa", "bbb") and tell(address, "bbb")
    sent = [json.loads(request.body) for request in service.requests]
    assert [one[kind] for one in sent] == kinds and sent[0][key] == sent[2][key] != sent[1][key]


@pytest.mark.parametrize("name", ["opsgenie", "jira"])
def test_a_service_that_closes_by_its_own_id_gets_that_id(tell, service, name):
    address = f"{name}://key/@one/@two"
    assert tell(address, "aaa") and tell(address, "aaa", "bbb") and tell(address, "bbb")
    assert [request.path.partition("?")[0] for request in service.requests] == [
        "/alerts",
        "/alerts",
        "/alerts/r1/close",
    ]
    assert "aaa-2026-01-20" in json.loads(service.requests[0].body)["alias"]


def test_a_dead_recipient_holds_up_no_other_and_catches_up(tell):
    dead = {"/one"}
    with listening(lambda request: (500 if request.path in dead else 200, {}, {})) as hooks:
        address = ",".join(f"{hooks.url.replace('http', 'json')}/{name}" for name in ("one", "two"))
        assert not tell(address, "aaa") and not tell(address, "aaa", "bbb")
        told = [json.loads(request.body) for request in hooks.requests if request.path == "/two"]
        assert [(one["type"], one["message"][-15:-12]) for one in told] == [("failure", "aaa"), ("failure", "bbb")]
        dead.clear(), hooks.requests.clear()
        assert tell(address, "bbb")
    assert [(one.path, json.loads(one.body)["type"]) for one in hooks.requests] == [
        ("/one", "failure"),
        ("/two", "success"),
    ]

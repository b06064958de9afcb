"""The page on which a person labels judge_label_queue. It shows no model, no verdict, and the sides in random order."""

import hmac
import json
import re
import secrets
from collections.abc import Callable
from pathlib import Path

import flask
from werkzeug import Response

from mirror_judge import database
from mirror_judge.building import history
from mirror_judge.database import Row
from mirror_judge.pages import marts
from mirror_judge.pages.label_file import LabelFile
from mirror_judge.pages.view import View
from mirror_judge.project import CASE_KEYS
from mirror_judge.runner.texts import numbered, transcript


def identity(case: Row) -> str:
    return json.dumps([case[name] or None for name in CASE_KEYS])


def answers(case: Row, is_turned: bool) -> dict[str, tuple[str, Row]]:
    """By key: the button's text, and what is written."""
    if case["task"] == "pairwise":
        first, second = ("B", "A") if is_turned else ("A", "B")
        sides = {"1": ("Response 1 is better", first), "t": ("A tie", "tie"), "2": ("Response 2 is better", second)}
        return {key: (text, {"human_choice": side}) for key, (text, side) in sides.items()}
    low, high = case["scale_low"], case["scale_high"]
    if case["is_pass_fail"]:
        return {key: (f"Score {key}", {"human_score": key}) for key in "01"}
    is_whole = low == int(low) and high == int(high) and 1 < high - low <= 10
    steps = int(high - low) if is_whole else 4
    scores = [f"{low + n * (high - low) / steps:g}" for n in range(steps + 1)]
    return {score: (f"Score {score}", {"human_score": score}) for score in scores}


def with_scale(case: Row, variables: Row) -> Row:
    """Before a judge has scored a criterion, only the settings give its scale."""
    if case["task"] == "pairwise" or case["scale_low"] is not None:
        return case
    criteria = variables.get("judge_criteria")
    own = criteria.get(case["criterion"], {}) if isinstance(criteria, dict) else {}
    low, high = map(float, own.get("range") or variables.get("judge_score_range") or (0, 1))
    scale = {"scale_low": low, "scale_high": high, "is_pass_fail": (low, high) == (0, 1)}
    return case | scale | {"lower_is_better": str(own.get("lower_is_better")).lower() == "true"}


def with_sides(comment: str, case: Row, is_turned: bool) -> str:
    """A later reader does not know which response the page showed first."""
    if case["task"] == "pointwise" or not re.search(r"(?i)\b([12]|first|second|left|right|former|latter)\b", comment):
        return comment
    return f"{comment} (Response 1 was {'B' if is_turned else 'A'}.)"


def blueprint(db: Path, labels: LabelFile, render: Callable[..., str], rebuild: str | None) -> flask.Blueprint:
    routes, secret, token = flask.Blueprint("labelling", __name__), secrets.token_bytes(32), secrets.token_hex(16)
    # By their seals. An answer counts even if its case has left the queue since it was shown.
    shown_cases: dict[str, Row] = {}
    # The labels that were taken back. Their cases come next, whoever else has labelled them.
    undone: list[Row] = []
    skipped: set[str] = set()

    def seal(*texts: str) -> str:
        return hmac.new(secret, "".join(texts).encode(), "sha256").hexdigest()

    def is_turned(case: Row) -> bool:
        return seal("sides", identity(case)) < "8"

    def cases() -> tuple[list[Row], Row]:
        """Those that are still to label, and the last build."""
        done = {(identity(row), row["is_targeted"].lower()) for row in labels.rows()}
        with marts.reading(db, with_text=True) as (connection, _):
            view = View(connection, "label", {name: value for name, value in flask.request.args.items() if value})
            build = (database.builds(connection) or [{}])[-1]
            variables = json.loads(build.get("vars", "{}"))
            again = view.rows("label_queue", undone=json.dumps(undone[-1:])) if undone else []
            queue = [
                case
                for case in view.rows("label_queue", undone=None, target=variables.get("judge_label_target", 200))
                if not done & {(identity(case), "false"), (identity(case), case["is_targeted"])}
                and identity(case) not in map(identity, again)
            ]
            return [with_scale(case, variables) for case in again + queue], build

    def in_words(label: Row) -> str:
        if not label["human_choice"]:
            return f"Score {label['human_score']}"
        said = answers(label | {"task": "pairwise"}, is_turned(label)).values()
        return next((text for text, written in said if written.items() <= label.items()), str(label["human_choice"]))

    @routes.get("/label")
    def ask(notice: str = "") -> str:
        (queue, build), own = cases(), labels.own_rows()
        shown: dict[str, object] = {"notice": notice}
        if own:
            shown |= {"last": own[-1]["labeled_at"], "last_answer": in_words(own[-1])}
        readable = [case for case in queue if case["has_texts"]]
        shown["skipped"] = sum(identity(case) in skipped for case in readable)
        if ready := [case for case in readable if identity(case) not in skipped]:
            case = shown_cases[seal(identity(ready[0]))] = ready[0]
            sides = ["response"] if case["task"] == "pointwise" else ["response_a", "response_b"]
            responses = [transcript(case[side] or "") for side in (sides[::-1] if is_turned(case) else sides)]
            texts = {"prompt": transcript(case["prompt"] or ""), "context": numbered(case["context"] or "")}
            shown |= {"case": case | texts, "seal": seal(identity(case)), "responses": responses}
            shown |= {"answers": answers(case, is_turned(case))}
        varied = sum(case["has_several_responses"] for case in queue)
        counts = {"left": len(ready), "varied": varied, "textless": len(queue) - len(readable) - varied}
        counts["given"] = len(set(map(identity, own)))
        command = rebuild or history.build_command(build, db, labels.path)
        return render("label", token=token, path=labels.path, command=command, **counts, **shown)

    @routes.post("/label")
    def save() -> Response:
        request, form = flask.request, flask.request.form
        is_ours = request.headers.get("Origin", request.host_url[:-1]) == request.host_url[:-1]
        if not (is_ours and hmac.compare_digest(form.get("token", "").encode(), token.encode())):
            notice = (
                "That answer was not saved, as it came from another page or an earlier server. Please give it again."
            )
            return flask.make_response(ask(notice), 403)
        case = shown_cases.get(form.get("case", ""))
        with labels.locked():
            if form.get("answer") == "u":
                undone.extend(labels.undo(form.get("last", "")))
            elif form.get("answer") == "r":
                skipped.clear()
            elif case and form.get("answer") == "s":
                skipped.add(identity(case))
            elif case and (answer := answers(case, is_turned(case)).get(form.get("answer", ""))):
                label = answer[1] | {"comment": with_sides(form.get("comment", "").strip(), case, is_turned(case))}
                earlier = [row for row in labels.own_rows() if identity(row) == identity(case)]
                # A second click adds nothing. A changed answer is added, and a build takes the rater's latest.
                if not (earlier and (label | {"is_targeted": case["is_targeted"]}).items() <= earlier[-1].items()):
                    labels.add(case | label)
                undone[:] = [row for row in undone if identity(row) != identity(case)]
            else:
                return flask.make_response(ask("That answer fits no case here, so it was not saved."), 400)
        return flask.redirect(request.full_path, 303)

    return routes

"""The page on which a person labels judge_label_queue. It shows no model, no verdict, and the sides in random order."""

import hmac
import json
import secrets
from collections.abc import Callable
from pathlib import Path

import flask
from werkzeug import Response

from mirror_judge.database import Row
from mirror_judge.pages import marts
from mirror_judge.pages.label_file import LabelFile
from mirror_judge.pages.view import View
from mirror_judge.project import CASE_KEYS


def identity(case: Row) -> str:
    return json.dumps([case[name] or None for name in CASE_KEYS])


def answers(case: Row, is_turned: bool) -> dict[str, tuple[str, Row]]:
    """By key: the button's text, and what is written."""
    if case["task"] == "pairwise":
        first, second = ("B", "A") if is_turned else ("A", "B")
        sides = {"1": ("Response 1 is better", first), "t": ("A tie", "tie"), "2": ("Response 2 is better", second)}
        return {key: (text, {"human_choice": side}) for key, (text, side) in sides.items()}
    low, high = case["scale_low"], case["scale_high"]
    is_whole = low in (0, 1) and high == int(high) and 1 < high - low < 10
    scores = (
        [low + n for n in range(int(high - low) + 1)] if is_whole else [low + n * (high - low) / 4 for n in range(5)]
    )
    keys = [f"{score % 10:g}" for score in scores] if is_whole else list("12345")
    return {key: (f"Score {score:g}", {"human_score": f"{score:g}"}) for key, score in zip(keys, scores, strict=True)}


def blueprint(db: Path, labels: LabelFile, render: Callable[..., str]) -> flask.Blueprint:
    routes, secret, token = flask.Blueprint("labelling", __name__), secrets.token_bytes(32), secrets.token_hex(16)

    def seal(*texts: str) -> str:
        return hmac.new(secret, "".join(texts).encode(), "sha256").hexdigest()

    def is_turned(case: Row) -> bool:
        return seal("sides", identity(case)) < "8"

    def waiting() -> list[Row]:
        done = {(identity(row), row["is_targeted"].lower()) for row in labels.rows()}
        with marts.reading(db, with_text=True) as (connection, _):
            given = {name: value for name, value in flask.request.args.items() if value}
            queue = View(connection, "label", given).rows("label_queue")
        return [case for case in queue if not done & {(identity(case), "false"), (identity(case), case["is_targeted"])}]

    @routes.get("/label")
    def ask() -> str:
        queue, given = waiting(), sum(row["rater_id"] == labels.rater for row in labels.rows())
        shown: dict[str, object] = {}
        if ready := [case for case in queue if case["has_texts"]]:
            case = ready[0]
            sides = ["response"] if case["task"] == "pointwise" else ["response_a", "response_b"]
            responses = [case[side] for side in (sides[::-1] if is_turned(case) else sides)]
            shown = {
                "case": case,
                "seal": seal(identity(case)),
                "responses": responses,
                "answers": answers(case, is_turned(case)),
            }
        return render(
            "label",
            token=token,
            left=len(ready),
            textless=len(queue) - len(ready),
            given=given,
            path=labels.path,
            **shown,
        )

    @routes.post("/label")
    def save() -> Response:
        request, form = flask.request, flask.request.form
        is_ours = request.headers.get("Origin", request.host_url[:-1]) == request.host_url[:-1]
        if not (is_ours and hmac.compare_digest(form.get("token", "").encode(), token.encode())):
            flask.abort(
                403, "This answer came from another page, or an earlier server, and was not saved. Reload /label."
            )
        with labels.locked():
            if form.get("answer") == "u":
                labels.undo()
            # A second click on one case finds it no longer waiting.
            for case in (case for case in waiting() if seal(identity(case)) == form.get("case")):
                if answer := answers(case, is_turned(case)).get(form.get("answer", "")):
                    labels.add(case | answer[1])
        return flask.redirect(request.full_path, 303)

    return routes

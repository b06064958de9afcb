"""The page on which a person labels judge_label_queue. It shows no model, no verdict, and the sides in random order."""

import hmac
import json
import re
import secrets
import shlex
from collections.abc import Callable
from pathlib import Path

import flask
from werkzeug import Response

from mirror_judge import database
from mirror_judge.database import Row
from mirror_judge.pages import marts
from mirror_judge.pages.label_file import LabelFile
from mirror_judge.pages.view import View
from mirror_judge.project import CASE_KEYS, INPUTS, ROOT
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
    # A digit's key writes that digit, and no other score.
    letters, scores = iter("qwertyiopas"), [f"{low + n * (high - low) / steps:g}" for n in range(steps + 1)]
    return {s if len(s) == 1 else next(letters): (f"Score {s}", {"human_score": s}) for s in scores}


def with_sides(comment: str, case: Row, is_turned: bool) -> str:
    """A later reader does not know which response the page showed first."""
    if case["task"] == "pointwise" or not re.search(r"(?i)\b([12]|first|second|left|right|former|latter)\b", comment):
        return comment
    return f"{comment} (Response 1 was {'B' if is_turned else 'A'}.)"


def build_command(build: Row, db: Path, labels: Path) -> str:
    """The last build again, with these labels too. The demo's inputs are files of the package."""
    inputs = json.loads(build.get("inputs", "null"))
    if inputs is None:
        return f"mirror-judge build YOUR_LOG --labels {shlex.quote(str(labels))}"
    demo = {name: [str(ROOT / "seeds" / f"{name.replace('judge_', 'judge_demo_')}.csv")] for name in INPUTS.values()}
    words = ["mirror-judge", "build", f"--db={db}", "--keep-text"]
    for option, name in INPUTS.items():
        given = (inputs or demo).get(name) or []
        paths = dict.fromkeys(([given] if isinstance(given, str) else given) + [str(labels)] * (option == "labels"))
        words += [path if option == "log" else f"--{option}={path}" for path in paths]
    others = {name: value for name, value in json.loads(build["vars"]).items() if name != "judge_keep_text"}
    return shlex.join(words + [f"--vars={json.dumps(others, ensure_ascii=False)}"] * bool(others))


def blueprint(db: Path, labels: LabelFile, render: Callable[..., str]) -> flask.Blueprint:
    routes, secret, token = flask.Blueprint("labelling", __name__), secrets.token_bytes(32), secrets.token_hex(16)

    def seal(*texts: str) -> str:
        return hmac.new(secret, "".join(texts).encode(), "sha256").hexdigest()

    def is_turned(case: Row) -> bool:
        return seal("sides", identity(case)) < "8"

    def queued() -> tuple[list[Row], Row]:
        with marts.reading(db, with_text=True) as (connection, _):
            given = {name: value for name, value in flask.request.args.items() if value}
            return View(connection, "label", given).rows("label_queue"), (database.builds(connection) or [{}])[-1]

    def without(queue: list[Row], given: list[Row]) -> list[Row]:
        done = {(identity(row), row["is_targeted"].lower()) for row in given}
        return [case for case in queue if not done & {(identity(case), "false"), (identity(case), case["is_targeted"])}]

    @routes.get("/label")
    def ask(notice: str = "") -> str:
        (queue, build), own = queued(), labels.own_rows()
        queue = without(queue, labels.rows())
        shown: dict[str, object] = {"last": own[-1]["labeled_at"] if own else None, "notice": notice}
        if ready := [case for case in queue if case["has_texts"]]:
            case = ready[0]
            sides = ["response"] if case["task"] == "pointwise" else ["response_a", "response_b"]
            responses = [transcript(case[side] or "") for side in (sides[::-1] if is_turned(case) else sides)]
            texts = {"prompt": transcript(case["prompt"] or ""), "context": numbered(case["context"] or "")}
            shown |= {"case": case | texts, "seal": seal(identity(case)), "responses": responses}
            shown |= {"answers": answers(case, is_turned(case))}
        counts = {"left": len(ready), "textless": len(queue) - len(ready), "given": len(own)}
        return render(
            "label", token=token, path=labels.path, command=build_command(build, db, labels.path), **counts, **shown
        )

    @routes.post("/label")
    def save() -> Response:
        request, form = flask.request, flask.request.form
        is_ours = request.headers.get("Origin", request.host_url[:-1]) == request.host_url[:-1]
        if not (is_ours and hmac.compare_digest(form.get("token", "").encode(), token.encode())):
            notice = (
                "That answer was not saved, as it came from another page or an earlier server. Please give it again."
            )
            return flask.make_response(ask(notice), 403)
        with labels.locked():
            if form.get("answer") == "u":
                labels.undo(form.get("last", ""))
                return flask.redirect(request.full_path, 303)
            # Another rater may have been quicker, and both labels count. A second click adds none.
            for case in without(queued()[0], labels.own_rows()):
                if seal(identity(case)) == form.get("case") and (
                    answer := answers(case, is_turned(case)).get(form.get("answer", ""))
                ):
                    labels.add(
                        case
                        | answer[1]
                        | {"comment": with_sides(form.get("comment", "").strip(), case, is_turned(case))}
                    )
        return flask.redirect(request.full_path, 303)

    return routes

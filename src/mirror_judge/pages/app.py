"""The server."""

import csv
import io
import itertools
import json
import socket
from collections.abc import Iterator
from contextlib import nullcontext
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import click
import duckdb
import flask
from werkzeug.exceptions import HTTPException
from werkzeug.serving import make_server

from mirror_judge import database, monitoring
from mirror_judge.answering import wording
from mirror_judge.monitoring import summary
from mirror_judge.pages import charts, labelling, marts, simulator
from mirror_judge.pages.label_file import LabelFile
from mirror_judge.pages.view import FILTERS, QUERIES, Files, Trails, View
from mirror_judge.project import CASE_KEYS, MirrorJudgeError
from mirror_judge.runner import texts

PAGES = {
    "home": "Home",
    "decision": "Decision",
    "leaderboard": "Leaderboard",
    "scores": "Scores",
    "monitor": "Monitor",
    "judge_audit": "Judge audit",
    "cases": "Cases",
    "data_health": "Data health",
    "simulator": "Simulator",
}
POLICY = "default-src 'none'; style-src 'unsafe-inline'; script-src 'self'; form-action 'self'; frame-ancestors 'none'"


def given_parameters(page: str) -> dict[str, str]:
    """An empty filter is none. An empty setting of the simulator is a fault."""
    given = {name: value for name, value in flask.request.args.items() if value or name in simulator.SETTINGS}
    if search := given.pop("q", "").strip():
        given["q"] = search
    if page == "case":
        try:
            keys = dict(zip(CASE_KEYS, json.loads(given["key"]), strict=True))
        except (KeyError, TypeError, ValueError):
            flask.abort(404, "This address names no case. Pick one under Cases.")
        given |= {f"case_{name}": str(value) for name, value in keys.items() if value is not None}
    return given


def as_csv(db: Path, name: str, given: dict[str, str]) -> Iterator[str]:
    def cell(value: object) -> object:
        # A spreadsheet would run such a text as a formula.
        return f"'{value}" if isinstance(value, str) and value.lstrip(" ").startswith(tuple("=+-@\t\r\n")) else value

    with marts.reading(db, with_text=True) as (connection, _):
        cursor = connection.execute(*View(connection, "", given).statement(name))
        rows: list[Any] = [[column[0] for column in cursor.description]]
        yield "\ufeff"
        while rows:
            csv.writer(text := io.StringIO()).writerows(map(cell, row) for row in rows)
            yield text.getvalue()
            rows = cursor.fetchmany(5000)


def create(
    db: Path,
    labels: LabelFile | None = None,
    files: Files | None = None,
    held: marts.Opened | None = None,
    rebuild: str | None = None,
    with_text: bool = True,
) -> flask.Flask:
    """The server opens the database for each request, so that a build can replace it. A report holds it open.

    `rebuild` is the command that takes in the labels, where `db` is not the user's own database.
    """
    app = flask.Flask(__name__)
    trails: Trails = {}
    app.config["TRUSTED_HOSTS"] = ["127.0.0.1", "localhost"]
    app.url_map.strict_slashes = False
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.globals.update(
        pages=PAGES, charts=charts, simulator=simulator, wording=wording, can_label=bool(labels), with_text=with_text
    )
    app.jinja_env.globals.update(filter_names=FILTERS, monitoring=monitoring, monitor_heading=summary.heading)
    app.jinja_env.filters.update(from_json=json.loads, transcript=texts.transcript, numbered=texts.numbered)

    app.jinja_env.filters["named_check"] = lambda code: wording.in_words(code, wording.CHECKS)
    app.jinja_env.globals["terms"] = app.jinja_env.get_template("terms.html").module

    def render(page: str, **more: object) -> str:
        with nullcontext(held) if held else marts.reading(db, with_text=True) as (connection, objection):
            written = datetime.fromtimestamp(db.stat().st_mtime, UTC)
            build = (database.builds(connection) or [{"built_at": written}])[-1]
            view = View(connection, page, given_parameters(page), files, trails)
            if page == "cases":
                view.follow_filters()
            return flask.render_template(f"{page}.html", view=view, build=build, objection=objection, **more)

    @app.get("/")
    @app.get("/<page>")
    def show(page: str = "home") -> str:
        if page == "label":
            flask.abort(404, "To label, run: mirror-judge label --to labels.csv --rater YOUR_NAME")
        if page not in [*PAGES, "case"]:
            flask.abort(404, "There is no such page.")
        return render(page, today=datetime.now(UTC).date())

    @app.get("/table/<name>.csv")
    def download(name: str) -> flask.Response:
        if f"{name}.sql" not in QUERIES.list_templates() or name.startswith("_"):
            flask.abort(404, "There is no such table.")
        given = given_parameters("case" if name.startswith("case_") else "")
        if name == "strategies":
            values, faults = simulator.read(given)
            if faults:
                flask.abort(400, " ".join(faults))
            given |= {setting: str(value) for setting, value in values.items()}
        disposition = {"Content-Disposition": f"attachment; filename={name}.csv"}
        # The first chunk runs the query, so a fault shows while there is still time to say so.
        chunks = as_csv(db, name, given)
        return flask.Response(itertools.chain([next(chunks)], chunks), mimetype="text/csv", headers=disposition)

    @app.errorhandler(HTTPException)
    @app.errorhandler(MirrorJudgeError)
    def explain(error: Exception) -> tuple[str, int]:
        text, code = (error.description, error.code or 500) if isinstance(error, HTTPException) else (str(error), 503)
        return app.jinja_env.get_template("error.html").render(text=text), code

    @app.errorhandler(duckdb.CatalogException)
    @app.errorhandler(duckdb.BinderException)
    def ask_for_a_build(error: Exception) -> tuple[str, int]:
        return explain(MirrorJudgeError(f"The database lacks marts of this release. Build it again. {error}"))

    @app.after_request
    def guard(response: flask.Response) -> flask.Response:
        response.headers.update({"Content-Security-Policy": POLICY, "X-Content-Type-Options": "nosniff"})
        response.headers["Cache-Control"] = "no-store"
        return response

    if labels:
        app.register_blueprint(labelling.blueprint(db, labels, render, rebuild))
    return app


def serve(app: flask.Flask, port: int, path: str) -> None:
    try:
        listener = socket.create_server(("127.0.0.1", port))
    except OSError as error:
        raise MirrorJudgeError(f"Port {port} cannot be used ({error.strerror}). Name another with --port.") from None
    # The first chart takes a second, which no page should wait for.
    charts.svg(charts.intervals([], ""))
    click.echo(f"Open http://127.0.0.1:{port}{path}. Ctrl+C stops the server.")
    make_server("127.0.0.1", port, app, threaded=True, fd=listener.fileno()).serve_forever()

"""The same pages as files, which link to each other."""

import hashlib
import itertools
import math
import re
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import urlencode

from flask.testing import FlaskClient

from mirror_judge.pages import app, charts, marts, simulator
from mirror_judge.pages.view import View
from mirror_judge.project import MirrorJudgeError

# A link past these limits is plain text, and its page says so.
MOST_OF_A_PAGE = {"decision": 200, "cases": 400, "case": 300}
MOST_OF_ANOTHER = 100
MOST_BARS = 60


class Site:
    """Gives each address a file, for as long as there is room."""

    def __init__(self, filters: dict[str, str], with_text: bool) -> None:
        self.filters, self.names = filters, dict[str, str]()
        self.waiting: deque[tuple[str, str]] = deque()
        self.cases: list[str] = []
        self.room = {page: MOST_OF_A_PAGE.get(page, MOST_OF_ANOTHER) for page in [*app.PAGES, "case"]}
        self.room["case"] *= with_text
        self.share = dict(self.room)
        for page in app.PAGES:
            self.file_of(page, filters)

    def file_of(self, page: str, parameters: dict[str, str]) -> str | None:
        if parameters.keys() & {"decision", "comparison"} and "experiment" not in self.filters:
            # An id names its experiment, so one file serves both ways of reaching it.
            parameters = {name: value for name, value in parameters.items() if name != "experiment"}
        address = f"/{page}?{urlencode(sorted(parameters.items()))}"
        if address not in self.names:
            if min(self.share[page], self.room[page]) <= 0:
                return None
            self.share[page] -= 1
            self.room[page] -= 1
            ending = "" if parameters == self.filters else f"-{hashlib.sha256(address.encode()).hexdigest()[:12]}"
            self.names[address] = f"{'index' if page == 'home' else page}{ending}.html"
            if page == "case":
                self.cases.append(address)
            else:
                self.waiting.append((page, address))
        return self.names[address]

    def addresses(self) -> Iterator[str]:
        """The main pages link freely. The others share what is left, so the first of them cannot use it all."""
        for place in itertools.count():
            if not self.waiting:
                # They come last, as each leads back to every list that holds it.
                yield from self.cases
                return
            peers = 1 if place < len(app.PAGES) else sum(page == self.waiting[0][0] for page, _ in self.waiting)
            self.share = {page: math.ceil(room / peers) for page, room in self.room.items()}
            yield self.waiting.popleft()[1]


def pictures(view: View) -> dict[str, charts.Spec]:
    decisions = [
        {
            "label": row["label"],
            "estimate": row["winrate"],
            "low": row["winrate_low"],
            "high": row["winrate_high"],
            "is_main": True,
        }
        for row in view.rows("decisions")
        if row["winrate"] is not None
    ]

    def drawn(rows: list[dict[str, object]], title: str, reference: float | None, style: str) -> charts.Spec:
        note = f" (the first {MOST_BARS} of {len(rows)})" if len(rows) > MOST_BARS else "" if rows else " (none)"
        # No label is cut short, as its end may be all that tells two bars apart.
        width = max([420, *(8 * len(str(row["label"])) + 60 for row in rows[:MOST_BARS])])
        return charts.intervals(rows[:MOST_BARS], title + note, reference, style, width)

    return {
        "decision": drawn(decisions, "The win rate of the model that is named first. 50% is even", 0.5, ".1%"),
        "judge_audit": drawn(view.rows("check_counts"), "Checks of the judges, by result", None, ",.0f"),
        "data_health": drawn(view.rows("row_counts"), "Rows of each input, by what became of them", None, ",.0f"),
        "simulator": drawn(
            view.rows("strategies", **simulator.read({})[0]), "B's win rate, where 55% is true", 0.55, ".1%"
        ),
    }


def write(db: Path, folder: Path, filters: dict[str, str], with_text: bool) -> None:
    with marts.reading(db, with_text) as opened:
        view = View(opened[0], "home", filters)
        if view.matches_nothing:
            known = "; ".join(f"{name}: {', '.join(view.choices[name] or [])}" for name in filters)
            raise MirrorJudgeError(f"Nothing matches those filters. Choose from {known}.")
        site = Site(filters, with_text)
        client = app.create(db, files=site.file_of, held=opened, with_text=with_text).test_client()
        save(folder, site, client, pictures(view), opened[1])


def save(folder: Path, site: Site, client: FlaskClient, specs: dict[str, charts.Spec], objection: str | None) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # An earlier report's pages may hold texts that this one must not.
        for old in folder.glob("*.html"):
            if re.fullmatch(rf"(index|case|{'|'.join(app.PAGES)})-[0-9a-f]{{12}}", old.stem):
                old.unlink()
        for address in site.addresses():
            if (response := client.get(address)).status_code != 200:
                raise MirrorJudgeError(objection or f"The page {address} could not be made. Build again.")
            (folder / site.names[address]).write_bytes(response.data)
        for name, spec in specs.items():
            (folder / f"{name}.png").write_bytes(charts.png(spec))
    except OSError as error:
        raise MirrorJudgeError(
            f"The report cannot be written to {folder} ({error.strerror}). Name another folder."
        ) from None

"""The same pages as files, which link to each other."""

import hashlib
import re
from collections import Counter
from pathlib import Path
from urllib.parse import urlencode

from mirror_judge.pages import app, charts, marts, simulator
from mirror_judge.pages.view import View
from mirror_judge.project import MirrorJudgeError

# A link past these limits is plain text.
MOST_OF_A_PAGE = {"decision": 60, "cases": 100, "case": 300}
MOST_OF_ANOTHER = 30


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
        note = f" (the first 60 of {len(rows)})" if len(rows) > 60 else "" if rows else " (none)"
        return charts.intervals(rows[:60], title + note, reference, style)

    return {
        "decision": drawn(decisions, "The candidate's win rate", 0.5, ".1%"),
        "judge_audit": drawn(view.rows("check_counts"), "Checks", None, ",.0f"),
        "data_health": drawn(view.rows("row_counts"), "Rows", None, ",.0f"),
        "simulator": drawn(
            view.rows("strategies", **simulator.read({})[0]), "B's win rate, where 55% is true", 0.55, ".1%"
        ),
    }


def write(db: Path, folder: Path, filters: dict[str, str], with_text: bool) -> None:
    with marts.reading(db, with_text) as (connection, _):
        view = View(connection, "home", filters)
        if view.matches_nothing:
            known = "; ".join(f"{name}: {', '.join(view.choices[name] or [])}" for name in filters)
            raise MirrorJudgeError(f"Nothing matches those filters. Choose from {known}.")
        specs = pictures(view)
    names: dict[str, str] = {}
    waiting: list[str] = []
    counts: Counter[str] = Counter()

    def file_of(page: str, parameters: dict[str, str]) -> str | None:
        address = f"/{page}?{urlencode(sorted(parameters.items()))}"
        if address not in names:
            if counts[page] >= MOST_OF_A_PAGE.get(page, MOST_OF_ANOTHER) or (page == "case" and not with_text):
                return None
            counts[page] += 1
            ending = "" if parameters == filters else f"-{hashlib.sha256(address.encode()).hexdigest()[:12]}"
            names[address] = f"{'index' if page == 'home' else page}{ending}.html"
            waiting.append(address)
        return names[address]

    for page in app.PAGES:
        file_of(page, filters)
    client = app.create(db, files=file_of, with_text=with_text).test_client()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # An earlier report's pages may hold texts that this one must not.
        for old in folder.glob("*.html"):
            if re.fullmatch(rf"(index|case|{'|'.join(app.PAGES)})-[0-9a-f]{{12}}", old.stem):
                old.unlink()
        for address in waiting:
            if (response := client.get(address)).status_code != 200:
                raise MirrorJudgeError(f"The page {address} could not be made. Build again.")
            (folder / names[address]).write_bytes(response.data)
        for name, spec in specs.items():
            (folder / f"{name}.png").write_bytes(charts.png(spec))
    except OSError as error:
        raise MirrorJudgeError(
            f"The report cannot be written to {folder} ({error.strerror}). Name another folder."
        ) from None

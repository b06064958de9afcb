"""One request: its filters, its queries, and the addresses that it links to."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from urllib.parse import parse_qsl, urlencode

import duckdb
import jinja2

from mirror_judge import database
from mirror_judge.database import Row
from mirror_judge.project import CASE_KEYS, query

# Each filter, and what the reader calls it. A model is found on either side.
FILTERS = {"experiment": "experiment", "criterion": "criterion", "judge": "judge", "candidate": "model"}
# A table under one of these is about a single subject, which the filters have already picked.
SUBJECTS = {"decision", "series"}
# A query's template sees only which parameters are given. Their values are bound.
QUERIES = jinja2.Environment(loader=jinja2.FileSystemLoader(Path(__file__).with_name("sql")))
QUERIES.globals["query"] = query
# Each table of cases, and its page.
LISTS = dict.fromkeys(["pairs", "items", "calls"], "cases") | dict.fromkeys(["unmirrored", "queue"], "data_health")
LISTS["changed_items"] = "scores"
# From an address to the file of a static report that holds it, if any does.
Files = Callable[[str, dict[str, str]], str | None]
# By its address, each list of a static report, with the files of its cases in order.
Trails = dict[str, list[str]]


def bound(text: str, values: Mapping[str, object]) -> tuple[str, dict[str, object]]:
    """DuckDB refuses a value that the text does not name."""
    return text, {key: values.get(key) for key in re.findall(r"[$]([a-z_]+)", text)}


def fragment(trail: str) -> str:
    return trail.replace(".html#", "-")


@dataclass(frozen=True)
class Table:
    rows: list[Row]
    skipped: int
    total: int
    page: int
    ignored: list[str]


@dataclass
class View:
    connection: duckdb.DuckDBPyConnection
    page: str
    given: dict[str, str]
    files: Files | None = None
    trails: Trails = field(default_factory=dict)
    lacks_links: bool = False

    def statement(self, name: str, **more: object) -> tuple[str, dict[str, object]]:
        values = {key: value for key, value in (self.given | more).items() if value is not None}
        text = QUERIES.get_template(f"{name}.sql").render(has=set(values), show=self.given.get("show"))
        return bound(text, values)

    def rows(self, name: str, **more: object) -> list[Row]:
        return database.rows(self.connection, *self.statement(name, **more))

    def first(self, name: str, count: int = 1, **more: object) -> list[Row]:
        text, values = self.statement(name, **more)
        return database.rows(self.connection, f"{text} limit {count}", values)

    def table(self, name: str, size: int, **more: object) -> Table:
        text, values = self.statement(name, **more)
        page = self.number(f"page_{name}") or self.number(f"row_{name}") // size + 1
        rows = database.rows(self.connection, f"{text} limit {size + 1} offset {(page - 1) * size}", values)
        total = len(rows)
        if page > 1 or total > size:
            # DuckDB would sort what it only counts. A query's own `order by` is the last that starts a line.
            unsorted = text.rsplit("\norder by", 1)[0]
            total = self.connection.execute(*bound(f"select count(*) from ({unsorted})", values)).fetchall()[0][0]
        if page > 1 and not rows:
            # A build may have shortened the table under an open page.
            self.given[f"page_{name}"] = "1"
            return self.table(name, size, **more)
        ignored = (
            []
            if SUBJECTS & more.keys() or self.page in ("case", "simulator")
            else [name for name in self.filters if name not in values]
        )
        if name in LISTS and self.files:
            if own := self.here():
                rows = [row | {"trail": f"{own}#{name}"} for row in rows]
        elif name in LISTS:
            asked = (self.given | more).items()
            among = urlencode({key: value for key, value in asked if value and not key.startswith(("page_", "row_"))})
            for place, row in enumerate(rows, (page - 1) * size):
                row["way"] = {"list": name, "among": among, "place": place}
        return Table(rows[:size], (page - 1) * size, total, page, ignored)

    def number(self, name: str) -> int:
        text = self.given.get(name, "")
        return int(text) if re.fullmatch("[0-9]{1,9}", text) else 0

    def follow_filters(self) -> None:
        """A list that was opened for one judge shows the same cases of the judge that the reader then picks."""
        for name in {"decision", "comparison"} & self.given.keys() if self.filters else ():
            if found := self.first("counterparts", pinned=self.given[name]):
                self.given[name] = found[0]["comparison_id"]
            else:
                del self.given[name]
                self.given.pop("result", None)
        if "contract" in self.given and "judge" in self.given and not self.first("own_contract"):
            del self.given["contract"]

    def judge_name(self, contract_id: str, otherwise: str = "an unknown judge") -> str:
        found = self.connection.execute("select getvariable('judge_names')[?]", [contract_id]).fetchall()
        return found[0][0] or otherwise

    def neighbours(self) -> dict[str, str | None]:
        """From a case: the way back to its list, and to the cases before and after it there."""
        name, among, place = self.given.get("list"), self.given.get("among", ""), self.number("place")
        if name not in LISTS:
            return {"All cases": self.start("cases")}
        listing = View(self.connection, LISTS[name], dict(parse_qsl(among)))
        found: dict[str, str | None] = {"Back to the list": f"{listing.here(None, **{f'row_{name}': place})}#{name}"}
        (text, values), start = listing.statement(name), max(0, place - 1)
        rows = dict(enumerate(database.rows(self.connection, f"{text} limit 3 offset {start}", values), start))
        for title, other in [("Previous case", place - 1), ("Next case", place + 1)]:
            if other in rows:
                found[title] = listing.case_url(rows[other] | {"way": {"list": name, "among": among, "place": other}})
        return found

    def ways(self) -> dict[str, dict[str, str]]:
        """The same in a static copy, for every list that holds the case. The link's fragment picks one."""
        own, found = self.url("case", key=self.given["key"], opponent=self.given.get("opponent")), {}
        for trail, files in self.trails.items():
            if own in files:
                place, mark = files.index(own), fragment(trail)
                others = {"Previous case": files[:place][-1:], "Next case": files[place + 1 :][:1]}
                found[mark] = {"Back to the list": trail}
                found[mark] |= {title: f"{file}#{mark}" for title, near in others.items() for file in near}
        return found

    @property
    def filters(self) -> dict[str, str]:
        return {name: self.given[name] for name in FILTERS if name in self.given}

    @cached_property
    def choices(self) -> dict[str, list[str]]:
        return dict(self.rows("choices")[0])

    @property
    def matches_nothing(self) -> bool:
        return bool(self.filters) and not self.choices["has_match"]

    def url(self, page: str, **parameters: object) -> str | None:
        """The filters follow the reader, and a table's page does not."""
        chosen = {name: str(value) for name, value in (self.filters | parameters).items() if value is not None}
        if self.files:
            file = self.files(page, chosen)
            self.lacks_links |= file is None
            return file
        return f"/{'' if page == 'home' else page}" + (f"?{urlencode(chosen)}" if chosen else "")

    def here(self, page: str | None = None, **changes: object) -> str | None:
        return self.url(page or self.page, **(self.given | changes))

    def about(self, page: str, **parameters: object) -> str | None:
        """The address of what a row names. Only the experiment follows, as the row was counted under no filter."""
        return self.url(page, **({"criterion": None, "judge": None, "candidate": None} | parameters))

    def start(self, page: str) -> str | None:
        """Where the menu leads. A static copy has no form to clear a filter with, so its menu does that."""
        return f"{'index' if page == 'home' else page}.html" if self.files else self.url(page)

    def case_url(self, row: Row) -> str | None:
        """A static copy has one file for a case, whichever list leads to it."""
        key = json.dumps([row.get(name) for name in CASE_KEYS], ensure_ascii=False)
        way = dict.fromkeys(FILTERS) if self.files else row.get("way", {}) | {"came_for": row.get("contract_id")}
        opponent = row.get("item_id") and row.get("opponent", self.given.get("opponent"))
        url = self.url("case", key=key, opponent=opponent, **way)
        if not (url and "trail" in row):
            return url
        if url not in self.trails.setdefault(row["trail"], []):
            self.trails[row["trail"]].append(url)
        return f"{url}#{fragment(row['trail'])}"

"""Puts the dashboard into Superset, through its API. Run it again to bring the dashboard up to date."""

import json
import os
from http.cookiejar import CookieJar
from pathlib import Path
from string import Template
from typing import Any
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import HTTPCookieProcessor, Request, build_opener

import click
import yaml

HERE = Path(__file__).parent
DATA = yaml.safe_load((HERE / "datasets.yml").read_text(encoding="utf-8"))
BOARD = yaml.safe_load((HERE / "dashboard.yml").read_text(encoding="utf-8"))
CHARTS = [chart for row in BOARD["rows"] for chart in row["charts"]]
TERMS = DATA["terms"] | {file.stem: file.read_text(encoding="utf-8") for file in (HERE / "datasets").glob("*.sql")}
Json = dict[str, Any]


class Superset:
    def __init__(self, address: str, user: str, password: str) -> None:
        self.address, self.opener = address.rstrip("/"), build_opener(HTTPCookieProcessor(CookieJar()))
        self.headers = {"Referer": self.address}
        login = self.call("POST", "security/login", {"username": user, "password": password, "provider": "db"})
        self.headers["Authorization"] = f"Bearer {login['access_token']}"
        self.headers["X-CSRFToken"] = self.call("GET", "security/csrf_token/")["result"]

    def call(self, method: str, path: str, body: Json | None = None) -> Any:
        request = Request(f"{self.address}/api/v1/{path}", json.dumps(body).encode() if body else None, method=method)
        # The token must not follow a redirect.
        for name, value in (self.headers | {"Content-Type": "application/json"}).items():
            request.add_unredirected_header(name, value)
        try:
            with self.opener.open(request, timeout=120) as response:
                return json.load(response)
        except HTTPError as error:
            raise click.ClickException(f"Superset refused {path}: {error.read().decode()[:500]}") from None
        except (OSError, ValueError) as error:
            raise click.ClickException(f"Superset's API did not answer. Check its address: {error}") from None

    def find(self, kind: str, **equal: object) -> int | None:
        filters = [
            {"col": name, "opr": "rel_o_m" if name == "database" else "eq", "value": value}
            for name, value in equal.items()
        ]
        return next(iter(self.call("GET", f"{kind}/?q={quote(json.dumps({'filters': filters}))}")["ids"]), None)

    def find_or_add(self, kind: str, key: Json, **more: object) -> int:
        return self.find(kind, **key) or int(self.call("POST", f"{kind}/", key | more)["id"])


def expanded(sql: str) -> str:
    return expanded(Template(sql).substitute(TERMS)) if "$" in sql else sql


def save_dataset(superset: Superset, database: int, schema: str, name: str, sql: str) -> int:
    key = {"database": database, "schema": schema, "table_name": f"{schema} {name}"}
    number = superset.find_or_add("dataset", key, sql=sql)
    superset.call("PUT", f"dataset/{number}", {"sql": sql, "metrics": []})
    superset.call("PUT", f"dataset/{number}/refresh")
    columns = [
        {"id": one["id"], "column_name": one["column_name"], "verbose_name": DATA["labels"].get(one["column_name"])}
        for one in superset.call("GET", f"dataset/{number}")["result"]["columns"]
    ]
    metrics = [
        {"metric_name": label, "expression": expanded(metric["sql"]), "d3format": metric["format"]}
        for label, metric in DATA["datasets"][name].get("metrics", {}).items()
    ]
    superset.call("PUT", f"dataset/{number}", {"columns": columns, "metrics": metrics})
    return number


def save_chart(superset: Superset, chart: Json, dataset: int, dashboard: int) -> int:
    key = {"slice_name": chart["title"], "datasource_id": dataset, "datasource_type": "table"}
    number, params = superset.find_or_add("chart", key), chart["params"]
    if "Date" in chart["filters"]:
        dates = {"expressionType": "SIMPLE", "clause": "WHERE", "subject": "day", "operator": "TEMPORAL_RANGE"}
        params = params | {"adhoc_filters": [dates | {"comparator": "No filter"}]}
    saved = {"viz_type": params["viz_type"], "params": json.dumps(params), "dashboards": [dashboard]}
    superset.call("PUT", f"chart/{number}", saved)
    return number


def layout(charts: dict[str, int]) -> Json:
    nodes: Json = {"DASHBOARD_VERSION_KEY": "v2"}

    def add(kind: str, name: str, parents: list[str], **meta: object) -> list[str]:
        nodes[name] = {"type": kind, "id": name, "parents": parents, "children": [], "meta": meta}
        if parents:
            nodes[parents[-1]]["children"].append(name)
        return [*parents, name]

    grid = add("GRID", "GRID_ID", add("ROOT", "ROOT_ID", []))
    for place, row in enumerate(BOARD["rows"]):
        parents = add("ROW", f"ROW-{place}", grid, background="BACKGROUND_TRANSPARENT")
        for chart in row["charts"]:
            number = charts[chart["title"]]
            add("CHART", f"CHART-{number}", parents, chartId=number, width=chart["width"], height=row["height"])
    return nodes


def native_filter(name: str, spec: Json, datasets: dict[str, int], left_out: list[int]) -> Json:
    needs_one = "first_by" in spec or "default" in spec
    default = {"filters": [{"col": spec.get("column"), "op": "IN", "val": [spec.get("default")]}]}
    mask = {"extraFormData": default, "filterState": {"value": [spec["default"]]}} if "default" in spec else {}
    return {
        "id": f"NATIVE_FILTER-{name}",
        "name": name,
        "type": "NATIVE_FILTER",
        "filterType": "filter_select" if spec else "filter_time",
        "targets": [{"datasetId": datasets[spec["dataset"]], "column": {"name": spec["column"]}} if spec else {}],
        "scope": {"rootPath": ["ROOT_ID"], "excluded": left_out},
        "cascadeParentIds": [f"NATIVE_FILTER-{parent}" for parent in spec.get("after", [])],
        "defaultDataMask": {"extraFormData": {}, "filterState": {}} | mask,
        "sortMetric": spec.get("first_by"),
        "requiredFirst": "first_by" in spec,
        "controlValues": {
            "multiSelect": not needs_one,
            "enableEmptyFilter": needs_one,
            "defaultToFirstItem": "first_by" in spec,
            "sortAscending": "first_by" not in spec,
            "creatable": False,
        },
    }


@click.command(help=__doc__)
@click.argument("address")
@click.option("--database", required=True, help="The name of the PostgreSQL connection in Superset.")
@click.option("--schema", default="mirror_judge", show_default=True, help="The schema of the marts.")
@click.option("--user", default="admin", show_default=True, help="The password is asked for, or SUPERSET_PASSWORD.")
def main(address: str, database: str, schema: str, user: str) -> None:
    superset = Superset(address, user, os.environ.get("SUPERSET_PASSWORD") or click.prompt("Password", hide_input=True))
    if not (connection := superset.find("database", database_name=database)):
        raise click.ClickException(f"Superset has no connection {database}. Add it in Settings, Database Connections.")
    asked = quote(json.dumps({"schema_name": schema, "force": True}))
    tables = {table["value"] for table in superset.call("GET", f"database/{connection}/tables/?q={asked}")["result"]}
    if not {"judge_pair_facts", "judge_score_facts"} <= tables:
        raise click.ClickException(f"{schema} has no fact views. Publish the marts, or name their --schema.")

    datasets = {}
    for name, spec in DATA["datasets"].items():
        is_absent = "reads" in spec and spec["reads"] not in tables
        sql = expanded(spec["otherwise" if is_absent else "sql"])
        datasets[name] = save_dataset(superset, connection, schema, name, sql)
    dashboard = superset.find_or_add("dashboard", {"slug": f"judges-{connection}-{datasets['pairs']}"})
    charts = {chart["title"]: save_chart(superset, chart, datasets[chart["dataset"]], dashboard) for chart in CHARTS}

    def left_out(name: str) -> list[int]:
        # A filter would hide the row that says that a table is absent.
        absent = [key for key, spec in DATA["datasets"].items() if spec.get("reads", "judge_pair_facts") not in tables]
        return [charts[one["title"]] for one in CHARTS if name not in one["filters"] or one["dataset"] in absent]

    filters = [native_filter(name, spec, datasets, left_out(name)) for name, spec in BOARD["filters"].items()]
    metadata = {"native_filter_configuration": filters, "label_colors": BOARD["colors"], "cross_filters_enabled": False}
    saved = {"dashboard_title": f"{BOARD['title']}: {schema}", "published": True}
    saved |= {"position_json": json.dumps(layout(charts)), "json_metadata": json.dumps(metadata)}
    superset.call("PUT", f"dashboard/{dashboard}", saved)
    click.echo(f"The dashboard is at {superset.address}/superset/dashboard/{dashboard}/")


if __name__ == "__main__":
    main()

"""Vega-Lite charts of a query's rows. Each is narrow enough to be read on a phone."""

import json
from typing import Any

import vl_convert
from markupsafe import Markup

from mirror_judge.database import Row

Spec = dict[str, Any]
BLUE, GREY, RED = "#1f5fbf", "#6b7280", "#b3261e"
DAY: Spec = {"field": "day", "type": "temporal", "title": None, "scale": {"type": "utc"}}
DAY |= {"axis": {"format": "%b %d", "tickCount": 4}}
TEXT = {"labelFontSize": 13, "titleFontSize": 13, "titleFontWeight": "normal"}
CONFIG = {"axis": TEXT | {"gridColor": "#eceef1"}, "legend": TEXT | {"orient": "bottom"}, "view": {"stroke": None}}


def chart(rows: list[Row], layers: list[Spec], height: object, title: str) -> Spec:
    values = json.loads(json.dumps(rows, default=str))
    return {"data": {"values": values}, "layer": layers, "width": 290, "height": height, "description": title}


def rule(channel: str, value: float) -> Spec:
    mark = {"type": "rule", "strokeDash": [4, 3], "color": "black"}
    return {
        "data": {"values": [{"at": value}]},
        "mark": mark,
        "encoding": {channel: {"field": "at", "type": "quantitative"}},
    }


def intervals(rows: list[Row], title: str, reference: float | None = 0.5, style: str = ".1%", width: int = 290) -> Spec:
    """Reads label, estimate, low, high and is_main. A label stands above its bar, where it has the whole width."""
    rows = [
        row | {"place": place, "text": f"{row['label']}: {row['estimate']:{style}}"} for place, row in enumerate(rows)
    ]
    axis = {"format": "%" if "%" in style else ",~f", "tickCount": 4, "labelFlush": False}
    x = {"type": "quantitative", "scale": {"zero": reference is None, "padding": 12}, "title": title, "axis": axis}
    y = {"field": "place", "type": "ordinal", "axis": None}
    colour = {"condition": {"test": "datum.is_main", "value": BLUE}, "value": GREY}
    bar = {"x": x | {"field": "low"}, "x2": {"field": "high"}, "y": y, "color": colour}
    label = {"type": "text", "align": "left", "dy": -14, "fontSize": 13, "limit": width + 20}
    layers = [
        *([] if reference is None else [rule("x", reference) | {"mark": {"type": "rule", "color": "#b8bec8"}}]),
        {"mark": {"type": "rule", "strokeWidth": 4}, "encoding": bar},
        {
            "mark": {"type": "circle", "size": 110, "opacity": 1},
            "encoding": {"x": x | {"field": "estimate"}, "y": y, "color": colour},
        },
        {"mark": label, "encoding": {"x": {"value": 0}, "y": y, "text": {"field": "text"}}},
    ]
    return chart(rows, layers, {"step": 42}, title) | {"width": width}


def days(rows: list[Row], title: str) -> Spec:
    """Reads day, winrate, winrate_low and winrate_high."""
    y = {"type": "quantitative", "title": title, "axis": {"format": "%"}, "scale": {"domain": [0, 1]}}
    band = {"x": DAY, "y": y | {"field": "winrate_low"}, "y2": {"field": "winrate_high"}}
    layers = [
        {"mark": {"type": "rule", "color": BLUE, "opacity": 0.3, "strokeWidth": 3}, "encoding": band},
        {
            "mark": {"type": "circle", "color": BLUE, "opacity": 1},
            "encoding": {"x": DAY, "y": y | {"field": "winrate"}},
        },
        rule("y", 0.5),
    ]
    return chart(rows, layers, 190, title) | {"width": 270}


def lines(x: Spec, y: Spec, names: dict[str, str], colours: list[str], **more: Spec) -> Spec:
    """A line for each column in `names`, with a legend."""
    scale = {"domain": list(names.values()), "range": colours}
    legend = {"direction": "vertical", "labelLimit": 270} if len(names) > 1 else None
    colour = {"field": "key", "scale": scale, "title": None, "legend": legend}
    renamed = [{"calculate": f"datum.{column}", "as": name} for column, name in names.items()]
    return {
        "transform": [*renamed, {"fold": list(names.values())[::-1]}],
        "mark": {"type": "line", "point": {"size": 22}},
        "encoding": {"x": x, "y": y | {"field": "value", "type": "quantitative"}, "color": colour} | more,
    }


def series(rows: list[Row], title: str, is_rate: bool, alert_days: list[object]) -> Spec:
    """Reads series_days.sql. The line breaks where a new judge has no bridge, as the two sides cannot be compared."""
    names = {"bridged": "Each day"}
    if any(row["contract_id"] != row["scale_contract_id"] for row in rows):
        names = {"bridged": "Adjusted for the change of judge", "as_judged": "As each judge gave it"}
    y = {"title": title, "scale": {"zero": False}, "axis": {"format": "%" if is_rate else ".3~f", "tickCount": 5}}
    layers = [lines(DAY, y, names, [BLUE, "#b8bec8"], detail={"field": "scale_contract_id"})]
    for text, colour, height, marked in [
        ("new judge", "black", -20, [row["day"] for row in rows if row["is_new_judge"]]),
        ("alert", RED, -6, alert_days),
    ]:
        data = {"values": [{"day": str(day)} for day in marked]}
        line = {"type": "rule", "color": colour, "strokeDash": [4, 3]}
        label = {"type": "text", "text": text, "color": colour, "fontSize": 13, "y": height, "baseline": "bottom"}
        layers += [{"data": data, "mark": mark, "encoding": {"x": DAY}} for mark in (line, label) if marked]
    return chart(rows, layers, 190, title) | {"width": 270}


def tradeoff(rows: list[Row]) -> Spec:
    """Reads tradeoff.sql, on the user's own scale."""
    title = f"Pass a score of at {'most' if rows[0]['lower_is_better'] else 'least'}"
    scale = {"domain": [rows[0]["scale_low"], rows[0]["scale_high"]], "nice": False}
    x = {"field": "raw_threshold", "type": "quantitative", "title": title, "scale": scale}
    x |= {"axis": {"format": "~f", "tickCount": 5}}
    y = {"title": None, "axis": {"format": "%"}, "scale": {"domain": [0, 1]}}
    names = {
        "caught_share": "Bad responses that are caught",
        "wrongly_failed_share": "Good ones that are wrongly failed",
    }
    return chart(rows, [lines(x, y, names, [BLUE, RED])], 190, title) | {"width": 280}


def svg(spec: Spec) -> Markup:
    """Vega escapes the texts that it draws."""
    return Markup(vl_convert.vegalite_to_svg(spec | {"config": CONFIG}, allowed_base_urls=[]))


def png(spec: Spec) -> bytes:
    return vl_convert.vegalite_to_png(spec | {"config": CONFIG, "padding": 16}, scale=2.5, allowed_base_urls=[])

"""Vega-Lite charts of a query's rows. Each is narrow enough to be read on a phone."""

import json
from typing import Any

import vl_convert
from markupsafe import Markup

from mirror_judge.database import Row

Spec = dict[str, Any]
BLUE, GREY = "#1f5fbf", "#6b7280"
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


def intervals(rows: list[Row], title: str, reference: float | None = 0.5, style: str = ".1%") -> Spec:
    """Reads label, estimate, low, high and is_main. A label stands above its bar, where it has the whole width."""
    rows = [
        row | {"place": place, "text": f"{row['label']}: {row['estimate']:{style}}"} for place, row in enumerate(rows)
    ]
    axis = {"format": "%" if "%" in style else "~g", "tickCount": 4, "labelFlush": False}
    x = {"type": "quantitative", "scale": {"zero": reference is None, "padding": 12}, "title": title, "axis": axis}
    y = {"field": "place", "type": "ordinal", "axis": None}
    colour = {"condition": {"test": "datum.is_main", "value": BLUE}, "value": GREY}
    bar = {"x": x | {"field": "low"}, "x2": {"field": "high"}, "y": y, "color": colour}
    label = {"type": "text", "align": "left", "dy": -14, "fontSize": 13, "limit": 310}
    layers = [
        *([] if reference is None else [rule("x", reference) | {"mark": {"type": "rule", "color": "#b8bec8"}}]),
        {"mark": {"type": "rule", "strokeWidth": 4}, "encoding": bar},
        {
            "mark": {"type": "circle", "size": 110, "opacity": 1},
            "encoding": {"x": x | {"field": "estimate"}, "y": y, "color": colour},
        },
        {"mark": label, "encoding": {"x": {"value": 0}, "y": y, "text": {"field": "text"}}},
    ]
    return chart(rows, layers, {"step": 42}, title)


def days(rows: list[Row], title: str) -> Spec:
    """Reads day, winrate, winrate_low and winrate_high."""
    x = {
        "field": "day",
        "type": "temporal",
        "title": None,
        "scale": {"type": "utc"},
        "axis": {"format": "%b %d", "tickCount": 4},
    }
    y = {"type": "quantitative", "title": title, "axis": {"format": "%"}, "scale": {"domain": [0, 1]}}
    band = {"x": x, "y": y | {"field": "winrate_low"}, "y2": {"field": "winrate_high"}}
    layers = [
        {"mark": {"type": "rule", "color": BLUE, "opacity": 0.3, "strokeWidth": 3}, "encoding": band},
        {"mark": {"type": "circle", "color": BLUE, "opacity": 1}, "encoding": {"x": x, "y": y | {"field": "winrate"}}},
        rule("y", 0.5),
    ]
    return chart(rows, layers, 190, title) | {"width": 270}


def svg(spec: Spec) -> Markup:
    """Vega escapes the texts that it draws."""
    return Markup(vl_convert.vegalite_to_svg(spec | {"config": CONFIG}, allowed_base_urls=[]))


def png(spec: Spec) -> bytes:
    return vl_convert.vegalite_to_png(spec | {"config": CONFIG, "padding": 16}, scale=2.5, allowed_base_urls=[])

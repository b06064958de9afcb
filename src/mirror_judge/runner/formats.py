"""Each response again as prose, bullets and a table, to show whether the judge favours a layout."""

import re
from pathlib import Path

import pandas as pd

from mirror_judge import building, database
from mirror_judge.project import Vars, sql_text
from mirror_judge.runner.tasks import Task


def renderings(response: str) -> dict[str, str]:
    """None of a response with under two sentences, or with code or JSON, which a layout would spoil."""
    lines = [re.sub(r"^\s*([-*+•]|[0-9]+[.)]|#+)\s+", "", line) for line in response.splitlines()]
    lines = [" ".join(line.replace("|", " ").split()) for line in lines if not re.fullmatch(r"[\s|:-]*", line)]
    points = [point for line in lines for point in re.split(r"(?<=[.!?])\s+|(?<=[。！？])", line) if point]
    if len(points) < 2 or re.search(r"```|^\s*[\[{]", response):
        return {}
    return {
        "prose": " ".join(points),
        "bullets": "\n".join(f"- {point}" for point in points),
        "table": "| | |\n|---|---|\n" + "\n".join(f"| {n} | {point} |" for n, point in enumerate(points, 1)),
    }


def with_renderings(variables: Vars, folder: Path, task: Task) -> Vars:
    """The renderings are an experiment of their own, so that they move no model's mean. The audit borrows from it."""
    with building.scratch(variables) as session:
        items = session.connection.sql(session.call("read_input", "judge_items", task.placed)).df().astype(object)
        segments = session.call("segment_columns")
    theirs = {f"judge_placed_{place}": name for place, name in enumerate(task.placed, 1)} | segments
    items = items.rename(columns=theirs).loc[:, lambda frame: ~frame.columns.duplicated(keep="last")]
    rows = items.where(items.notna(), None).to_dict("records")
    rendered = [
        row
        | {"experiment_id": f"{row['experiment_id'] or 'default'} (formats)", "format": form, "response": text}
        | {"item_id": f"{row['model'] or ''}:{row['item_id']}:{form}", "content_id": f"{row['model']}:{row['item_id']}"}
        | {"model": "renderings", "prompt_id": row["prompt_id"] or row["item_id"]}
        for row in rows
        for form, text in renderings(row["answer"] or "").items()
    ]
    path = folder / ".items.parquet"
    with database.connect() as connection:
        connection.register("items", pd.DataFrame(rows + rendered, columns=items.columns, dtype="string"))
        connection.execute(f"copy items to {sql_text(path)} (format parquet)")
    return {name: value for name, value in variables.items() if not name.startswith("judge_items")} | {
        "judge_items": [str(path)]
    }

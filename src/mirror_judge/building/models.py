"""The project's models and data tests, rendered."""

import functools
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from mirror_judge.building.cache import Cache
from mirror_judge.building.host import Host, Relation
from mirror_judge.project import ROOT

Contract = dict[str, Any]


@dataclass
class Node:
    name: str
    sql: str = ""
    config: dict[str, Any] = field(default_factory=dict)
    parents: set[str] = field(default_factory=set)

    @property
    def is_view(self) -> bool:
        return self.config.get("materialized") == "view"

    @property
    def empty_without(self) -> list[str]:
        """It has no rows if any of these parents has none."""
        return list(self.config.get("meta", {}).get("empty_without", []))

    @property
    def is_sparse(self) -> bool:
        """It has a row for each row of a log, with all the optional columns."""
        return bool(self.config.get("meta", {}).get("is_sparse"))


def read_yaml(file: Path) -> Any:
    return yaml.load(file.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@functools.cache
def model_files() -> dict[str, Path]:
    return {file.stem: file for file in sorted((ROOT / "models").rglob("*.sql"))}


def core_models() -> list[str]:
    return [name for name, file in model_files().items() if file.parent.name in ("staging", "core")]


def contracts(cache: Cache) -> dict[str, Contract]:
    """Each mart's properties, with the shared descriptions filled in."""

    def read() -> dict[str, Contract]:
        blocks = (ROOT / "models" / "marts" / "columns.md").read_text(encoding="utf-8")
        shared = dict(re.findall(r"(?s){% docs (\w+) %}\s*(.*?)\s*{% enddocs %}", blocks))
        marts = [m for file in (ROOT / "models" / "marts").rglob("judge_*.yml") for m in read_yaml(file)["models"]]
        for described in (one for mart in marts for one in [mart, *mart["columns"]]):
            text = re.sub(r"{{ doc\('(\w+)'\) }}", lambda found: shared[found[1]], described["description"])
            described["description"] = text
        return {mart["name"]: mart for mart in marts}

    return cache.get("contracts", read)


class Models:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.rendered: dict[str, Node] = {}
        self.folders = read_yaml(ROOT / "dbt_project.yml")["models"]["mirror_judge"]

    def __getitem__(self, name: str) -> Node:
        if name not in self.rendered:
            self.rendered[name] = self.render(model_files()[name])
        return self.rendered[name]

    def with_ancestors(self, names: list[str]) -> dict[str, Node]:
        found, waiting = {}, list(names)
        while waiting:
            if (name := waiting.pop(0)) not in found and not self.is_inlined(name):
                found[name] = self[name]
                waiting += sorted(found[name].parents)
        return found

    def tests(self) -> list[Node]:
        tests = [self.render(file) for file in sorted((ROOT / "tests").glob("*.sql"))]
        return [test for test in tests if test.config.get("enabled", True)]

    def is_inlined(self, name: str) -> bool:
        return bool(self[name].config["materialized"] == "ephemeral")

    def materialization(self, file: Path) -> str:
        level, chosen = self.folders, self.folders["+materialized"]
        for part in file.relative_to(ROOT).with_suffix("").parts[1:]:
            level = level.get(part, {})
            chosen = level.get("+materialized", chosen)
        return self.host.render(chosen)

    def render(self, file: Path) -> Node:
        node = Node(file.stem, config={"materialized": self.materialization(file)})

        def ref(*names: str) -> str:
            if (name := names[-1]) in model_files() and self.is_inlined(name):
                node.parents |= self[name].parents
                return f"(\n{self[name].sql}\n)"
            node.parents |= {name} & set(model_files())
            return Relation(f"main.{name}")

        outer, self.host.names["ref"] = self.host.names["ref"], ref
        try:
            node.sql = str(self.host.module(file, config=lambda **given: node.config.update(given) or ""))
        finally:
            self.host.names["ref"] = outer
        return node

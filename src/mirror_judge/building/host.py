"""Renders the package's own templates as dbt would. It has only the names that they use, and any other is an error."""

import datetime
import functools
import json
import os
import re
from collections import ChainMap
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NoReturn

import jinja2
import jinja2.sandbox
from jinja2.utils import missing

from mirror_judge.building.cache import Cache
from mirror_judge.project import ROOT, MirrorJudgeError, Vars

Macro = Callable[..., Any]


class Returned(Exception):
    """How a macro leaves with a value."""


class Undefined(jinja2.Undefined):
    """As in dbt, a mapping may lack a key. Unlike there, a name must exist."""

    def __new__(cls, hint: str | None = None, obj: object = missing, name: str | None = None, **more: Any) -> Any:
        return jinja2.StrictUndefined(hint, obj, name, **more) if obj is missing and name else super().__new__(cls)


class Relation(str):
    """A table of the one database."""

    database, schema = None, "main"

    def include(self, database: bool) -> "Relation":
        return self


def give_back(value: object) -> NoReturn:
    raise Returned(value)


def stop(message: str, code: str | None = None, **fields: Any) -> NoReturn:
    """In place of the macro, which can hand dbt a text alone."""
    raise MirrorJudgeError(message, code, **fields)


def env_var(name: str, default: str | None = None) -> str:
    value = os.environ.get(name, default)
    return stop(f"The environment variable {name} is not set. Set it.") if value is None else value


def to_json(value: object, default: object = None) -> object:
    return json.dumps(value, default=str)


def source(file: Path) -> str:
    """A generic test is a macro by another tag."""
    text = file.read_text(encoding="utf-8")
    return text.replace("{% test ", "{% macro test_").replace("{% endtest", "{% endmacro")


@functools.cache
def macro_files() -> dict[str, Path]:
    files = [*(ROOT / "macros").rglob("*.sql"), *(ROOT / "tests" / "generic").glob("*.sql")]
    return {name: file for file in sorted(files) for name in re.findall(r"{% macro (\w+)", source(file))}


class Macros(Mapping[str, Macro]):
    """A file is loaded when one of its macros is first named."""

    def __init__(self, load: Callable[[Path], object]) -> None:
        self.load = functools.cache(load)
        self.loaded: dict[str, Macro] = {"stop": stop}
        self.constants: dict[Macro, str] = {}

    def __getitem__(self, name: str) -> Macro:
        if name not in self.loaded:
            self.loaded[name] = functools.partial(self.call, getattr(self.load(macro_files()[name]), name))
        return self.loaded[name]

    def __iter__(self) -> Iterator[str]:
        return iter(macro_files())

    def __len__(self) -> int:
        return len(macro_files())

    def call(self, macro: Macro, /, *arguments: object, **named: object) -> object:
        """The text that a macro gives without an argument depends on the vars alone, so it is worked out once."""
        if macro in self.constants and not (arguments or named):
            return self.constants[macro]
        try:
            value = macro(*arguments, **named)
        except Returned as returned:
            value = returned.args[0]
        if isinstance(value, str) and not (arguments or named):
            self.constants[macro] = value
        return value


class Host:
    def __init__(self, variables: Vars, cache: Cache, run_query: Callable[[str], list[Any]]) -> None:
        # Dates and numbers as keys become text, as they are in a project's vars.
        self.variables, self.cache = json.loads(json.dumps(variables, default=str)), cache
        self.jinja = jinja2.sandbox.SandboxedEnvironment(
            extensions=["jinja2.ext.do", "jinja2.ext.loopcontrols"], undefined=Undefined
        )
        self.macros = Macros(self.module)
        self.run_query = run_query
        self.names: dict[str, Any] = dict(self.jinja.globals) | {
            "adapter": SimpleNamespace(dispatch=self.dispatch, get_relation=self.find, type=lambda: "duckdb"),
            "context": {},
            "env_var": env_var,
            "execute": True,
            "flags": SimpleNamespace(WHICH="compile"),
            "fromjson": json.loads,
            "invocation_args_dict": {"vars": self.variables},
            "mirror_judge": self.macros,
            "modules": {"re": re, "datetime": datetime},
            "project_name": "mirror_judge",
            "ref": lambda *names: Relation(f"main.{names[-1]}"),
            "render": self.render,
            "return": give_back,
            "run_query": run_query,
            "run_started_at": datetime.datetime.now(datetime.UTC),
            "target": SimpleNamespace(type="duckdb"),
            "this": Relation(),
            "tojson": to_json,
            "var": self.var,
            "zip": zip,
        }

    def dispatch(self, name: str, package: str) -> Macro:
        return self.macros.get(f"duckdb__{name}") or self.macros[f"default__{name}"]

    def find(self, database: None, schema: str, name: str) -> Relation | None:
        tables = self.run_query("select table_name from duckdb_tables() where schema_name = 'main'")
        return Relation(f"main.{name}") if (name,) in tables else None

    def var(self, name: str, default: object = None) -> object:
        value = self.variables.get(name, default)
        return self.render(value) if isinstance(value, str) else value

    def evaluate(self, template: jinja2.Template, more: dict[str, object]) -> object:
        names: Any = ChainMap(more, self.names, self.macros)  # type: ignore[arg-type]
        return template.make_module(names, shared=True)

    def module(self, file: Path, **more: object) -> object:
        """As text, it is what the file renders. Its attributes are the file's macros."""
        name = file.relative_to(ROOT).as_posix()
        code = self.cache.get(name, lambda: self.jinja.compile(source(file), name, str(file)))
        return self.evaluate(jinja2.Template.from_code(self.jinja, code, {}), more)

    def render(self, text: str, **more: object) -> str:
        if not re.search("{[{%#]", text):
            return text
        try:
            return str(self.evaluate(self.jinja.from_string(text), more))
        except jinja2.TemplateError as error:
            stop(f"A setting has Jinja that cannot be read: {error}. Fix it, or use plain dbt. It is: {text}")

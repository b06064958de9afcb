"""Writes docs/reference.md from the gates and vars of the macros, and the texts that lie beside them."""

import tomllib
from collections.abc import Iterator
from typing import Any

import yaml

from mirror_judge.building.files import host
from mirror_judge.project import ROOT

PAGE = ROOT / "docs" / "reference.md"
GATE_TEXTS = ROOT / "macros" / "decisions" / "gates.toml"
VAR_TEXTS = ROOT / "macros" / "config" / "setting.toml"

Sections = dict[str, dict[str, Any]]

LAYOUT = """\
<!-- Written by `python -m dev.reference`. Edit {sources}. -->
# Gates and vars

## Gates

A gate can hold a [launch](decisions.md). Each answers one of five questions, and guards pairs, scores or both.

{gates}

## Vars

Set vars in `mirror_judge.yml`, in `dbt_project.yml` or with `--vars`. A wrong value stops the build at once.
A var is unset unless a default is shown. [Inputs](inputs.md) has the vars that name your files.

{variables}
"""


def check_complete(sections: Sections, names: list[str]) -> None:
    written = [name for section in sections.values() for name, text in section.items() if text]
    if wrong := sorted(name for name in {*written, *names} if name not in names or written.count(name) != 1):
        raise ValueError(f"Each name in the macros needs one text, and no other name has any: {', '.join(wrong)}")


def gate_blocks(sections: Sections) -> Iterator[str]:
    guarded = {"pairs": host().macros["gates"](), "scores": host().macros["score_gates"]()}
    check_complete(sections, guarded["pairs"] + guarded["scores"])
    for question, gates in sections.items():
        yield f"### {question}"
        for name, text in gates.items():
            tasks = " and ".join(task for task, names in guarded.items() if name in names)
            yield f"#### `{name}`"
            yield f"**Flags, on {tasks}:** {text['flags']}"
            yield f"**Why:** {text['why']}"
            yield f"**Fix:** {text['fix']}"


def var_line(name: str, text: str, spec: dict[str, Any]) -> str:
    choices = f" One of {', '.join(f'`{word}`' for word in spec['words'])}." if "words" in spec else ""
    value = yaml.safe_dump(spec["default"], default_flow_style=True).splitlines()[0]
    default = "" if spec["default"] in (None, [], {}) else f" (default `{value}`)"
    return f"- `{name}`{default}: {text}{choices}"


def var_blocks(sections: Sections) -> Iterator[str]:
    specs = host().macros["settings"]()
    check_complete(sections, list(specs))
    for topic, texts in sections.items():
        yield f"### {topic}"
        yield "\n".join(var_line(name, text, specs[name]) for name, text in texts.items())


def page() -> str:
    gates, variables = (tomllib.loads(file.read_text(encoding="utf-8")) for file in (GATE_TEXTS, VAR_TEXTS))
    return LAYOUT.format(
        sources=" and ".join(file.relative_to(ROOT).as_posix() for file in (GATE_TEXTS, VAR_TEXTS)),
        gates="\n\n".join(gate_blocks(gates)),
        variables="\n\n".join(var_blocks(variables)),
    )


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")

"""Writes settings as YAML with comments. A user's text is always quoted, and never leaves its line."""

import json
import math
import re
import textwrap
from collections import Counter

import yaml

from mirror_judge.profiling.draft import Choice, choices_in, settled

MARKER = "CHOOSE"


def inline(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{inline(key)}: {inline(inner)}" for key, inner in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(inline, value)) + "]"
    if not isinstance(value, str):
        return json.dumps(value, default=str)
    if re.fullmatch(r"[A-Za-z_][\w./-]*", value, re.ASCII) and yaml.safe_load(value) == value:
        return value
    return str(yaml.safe_dump(value, default_style='"', allow_unicode=True, width=math.inf)).strip()


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)


def comment(text: str, indent: str) -> list[str]:
    return [f"{indent}# {line}" for line in textwrap.wrap(printable(text), 110 - len(indent))]


def as_yaml(settings: dict[str, object], notes: dict[tuple[str, ...], str]) -> str:
    """`notes` are the comments, by the keys that lead to their value."""
    uses = Counter(choice for choice in choices_in(settings) if choice.answer is None)
    anchors: dict[Choice, str] = {}

    def lines(path: tuple[str, ...], value: object) -> list[str]:
        indent = "  " * (len(path) - 1)
        start, above = f"{indent}{inline(path[-1])}:", comment(notes.get(path, ""), indent)
        if isinstance(value, Choice) and value in anchors:
            return [*above, f"{start} *{anchors[value]}  # As chosen above."]
        if isinstance(value, Choice) and value.answer is None:
            if uses[value] > 1:
                anchors[value] = f"choice_{len(anchors) + 1}"
                start += f" &{anchors[value]}"
            above += comment(f"{value.question} Write one of these below:", indent)
            above += [f"{indent}#   {inline(option)}  # {printable(meaning)}" for option, meaning in value.options]
            return [*above, f"{start} {MARKER}"]
        if isinstance(value, Choice):
            above += comment(f"{value.question} You answered: {value.options[value.answer or 0][1]}.", indent)
        elif isinstance(value, dict) and value and (len(path) == 1 or any(choices_in(value))):
            return [*above, start, *(line for key, inner in value.items() for line in lines((*path, key), inner))]
        return [*above, f"{start} {inline(settled(value))}"]

    top = "# Written by mirror-judge init. In a column map, our name is on the left and yours is on the right."
    return "\n\n".join([top, *("\n".join(lines((name,), value)) for name, value in settings.items())]) + "\n"

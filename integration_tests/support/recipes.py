"""The column maps of docs/recipes.md, for the public files that they were written for."""

import re

import yaml
from harness import ROOT, outside_folder

RECIPES = [
    yaml.safe_load(text) for text in re.findall(r"(?s)```yaml\n(.*?)```", (ROOT / "docs/recipes.md").read_text())
]


def recipe(word):
    folder = outside_folder("JUDGE_PUBLIC_DATA") / "native/homemade"
    (found,) = (variables for variables in RECIPES if f"{word}/" in str(variables))
    return {name: str(folder / value) if f"{word}/" in str(value) else value for name, value in found.items()}

"""The vars of a build: mirror_judge.yml, then --vars, then the named inputs."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import yaml

from mirror_judge.project import INPUTS, MirrorJudgeError, Vars

FILE = Path("mirror_judge.yml")


def parse(text: str | bytes, source: str) -> Vars:
    try:
        variables = yaml.safe_load(text) or {}
    except yaml.YAMLError as error:
        # The library's own text quotes the line, which may hold a password.
        mark = getattr(error, "problem_mark", None)
        cause = f"{getattr(error, 'problem', '')}, in line {mark.line + 1}, column {mark.column + 1}" if mark else error
        raise MirrorJudgeError(f"{source} is not valid YAML: {cause}. Fix it there.") from None
    if not isinstance(variables, dict):
        raise MirrorJudgeError(f"{source} is not a YAML mapping. Write it as {{judge_choice_letters: slot}}.")
    return variables


def gather(paths: Mapping[str, Sequence[str]], harness: str | None = None, given: Vars | None = None) -> Vars:
    variables = (parse(FILE.read_bytes(), str(FILE)) if FILE.exists() else {}) | (given or {})
    for argument, files in paths.items():
        if files:
            # dbt renders a text var as Jinja, but leaves the items of a list alone.
            variables[INPUTS[argument]] = [str(Path(f).expanduser()) if f.startswith("~/") else f for f in files]
    if harness:
        named = [name for name in ("judge_log", "judge_score_log", "judge_labels") if variables.get(name)]
        if not named:
            raise MirrorJudgeError("A format describes a file: give a log, scores or labels too.")
        # Some harnesses keep their labels in the same file.
        variables |= {f"{name}_format": harness for name in named if variables[name] == variables[named[0]]}
    return variables


def has_input(variables: Vars) -> bool:
    return any(variables.get(name) is not None for name in INPUTS.values())


def keeps_text(variables: Vars) -> bool:
    """As the models read the var, which may be the text "false"."""
    return str(variables.get("judge_keep_text")).strip().lower() == "true"

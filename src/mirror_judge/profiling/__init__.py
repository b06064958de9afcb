"""Profiles files in an unknown layout, and writes the settings with which a build reads them."""

from pathlib import Path

from mirror_judge.profiling import settings_file
from mirror_judge.profiling.plan import Plan, profile
from mirror_judge.profiling.summary import blocks
from mirror_judge.project import MirrorJudgeError

__all__ = ["blocks", "profile", "save"]


def save(plan: Plan, path: Path, may_replace: bool) -> None:
    if path.exists() and any(path.samefile(file) for found in plan.inputs for file in found.files):
        raise MirrorJudgeError(f"{path} is one of your inputs. Name another file with --to.")
    text = settings_file.as_yaml(plan.settings, plan.notes)
    try:
        with path.open("w" if may_replace else "x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise MirrorJudgeError(f"{path} cannot be written: {error.strerror}. Name another file with --to.") from error

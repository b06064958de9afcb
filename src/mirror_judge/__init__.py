"""Checks an LLM judge. All analysis is the SQL of the dbt project; this package runs it and shows the result."""

from mirror_judge.api import Result, build
from mirror_judge.project import MirrorJudgeError

__all__ = ["MirrorJudgeError", "Result", "build"]

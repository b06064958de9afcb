"""The boards in charts/, served or written to files."""

import os
import subprocess
import sys
from pathlib import Path

from mirror_judge.project import ROOT

BOARDS = ["decision", "judge_audit", "data_health", "simulator"]


def dct(database: Path, *arguments: str) -> int:
    # dbt-charts reports its usage unless it is told not to.
    environment = os.environ | {"DO_NOT_TRACK": "1", "JUDGE_DB": str(database.resolve())}
    command = [str(Path(sys.executable).with_name("dct")), *arguments, "--no-cache"]
    return subprocess.run(command, cwd=ROOT, env=environment, check=False).returncode


def serve(database: Path, port: int) -> int:
    return dct(database, "serve", "--host", "127.0.0.1", "--port", str(port))


def write(database: Path, folder: Path, filters: dict[str, str | None]) -> int:
    command = ["render", *(f"charts/{board}.yml" for board in BOARDS), "--no-warnings"]
    command += [f"--var={name}={value}" for name, value in filters.items() if value]
    return max(
        dct(database, *command, "--format", kind, "--output", str(folder.resolve() / f"{{stem}}.{kind}"))
        for kind in ("html", "png")
    )

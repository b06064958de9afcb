"""Calls dbt, and turns what it says into a progress bar, notes and errors."""

import json
import os
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path

import yaml
from rich.console import Console
from rich.progress import Progress

from mirror_judge import conversions
from mirror_judge.project import MirrorJudgeError, Vars

NO_MEMORY = (
    "The build ran out of memory. Raise JUDGE_MEMORY_LIMIT, or if the machine is short, set it lower, as in 4GB."
)


@dataclass
class Notes:
    """What the data tests found."""

    failures: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def cause(message: str) -> str:
    if ours := re.search(r"mirror_judge: (.*?)(\n\s*\n|\n\s*> in |$)", message, re.DOTALL):
        return ours[1].strip()
    if "Out of Memory" in message:
        return NO_MEMORY
    return f"{message.strip()[:1000]}\n--verbose gives dbt's whole log."


def run(commands: list[list[str]], variables: Vars, database: Path, is_verbose: bool = False) -> Notes:
    with conversions.readable(variables) as readable:
        return run_on_readable(commands, readable, database, is_verbose)


def run_on_readable(commands: list[list[str]], variables: Vars, database: Path, is_verbose: bool) -> Notes:
    request = yaml.safe_dump(
        {"commands": commands, "vars": json.loads(json.dumps(variables, default=str)), "is_verbose": is_verbose}
    )
    console = Console(stderr=True)
    said: dict[str, list[str]] = defaultdict(list)
    notes, errors, is_done = Notes(), [], False
    with tempfile.TemporaryDirectory() as scratch:
        paths = {"JUDGE_DB": str(database), "DBT_TARGET_PATH": scratch, "DBT_LOG_PATH": scratch}
        with (
            subprocess.Popen(
                [sys.executable, "-P", "-m", "mirror_judge.dbt_process"],
                env={name: value for name, value in os.environ.items() if not name.startswith("DBT_")} | paths,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
            ) as process,
            Progress(console=console, transient=True, disable=is_verbose or not console.is_terminal) as progress,
        ):
            assert process.stdin and process.stdout
            bar = progress.add_task("Building", total=None)
            process.stdin.write(request.encode())
            process.stdin.close()
            for event in map(json.loads, process.stdout):
                if "step" in event:
                    progress.update(bar, completed=event["step"], total=event["total"])
                elif "note" in event:
                    said[event["test"]].append(event["note"])
                elif "status" in event:
                    found = said[event["test"]] or [f"The data test {event['test']} found rows."]
                    # The audit is reported beside the decisions that it bears on.
                    if event["status"] == "fail" or event["test"] != "judge_audit_has_no_unmitigated_fail":
                        (notes.failures if event["status"] == "fail" else notes.warnings).extend(found)
                elif "error" in event:
                    errors.append(cause(event["error"]))
                else:
                    is_done = True
    if errors:
        raise MirrorJudgeError("\n".join(list(dict.fromkeys(errors))[:3]))
    if not is_done:
        raise MirrorJudgeError(
            f"dbt stopped with the code {process.returncode}. "
            "If the machine ran short of memory, set JUDGE_MEMORY_LIMIT, as in 4GB."
        )
    return notes

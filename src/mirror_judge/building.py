"""A build: made beside the database, and swapped in whole."""

import difflib
import json
import re
import time
from pathlib import Path

from mirror_judge import database, dbt, settings
from mirror_judge.project import MirrorJudgeError, Vars

# Unit tests and grains test our SQL, not the user's data. An ephemeral model is built inside its readers.
BUILD = [
    "build",
    "--exclude-resource-type",
    "unit_test",
    "--exclude",
    "test_name:judge_grain config.materialized:ephemeral",
]
NEEDED = {
    "judge_log": {
        "pair_id": "the same for both orders of a pair",
        "order": "AB or BA",
        "judge_choice": "first, second or tie; or map winner, as A, B or tie",
    },
    "judge_pairs": {"pair_id": "as in the log"},
    "judge_labels": {"pair_id": "or item_id, for scores", "human_choice": "A, B or tie; or map human_score"},
    "judge_score_log": {"item_id": "the same for each model's response", "score": "a number, or pass or fail"},
    "judge_items": {"item_id": "the same for each model's response", "response": "the text to score"},
    "judge_topics": {"pair_id": "or item_id", "topic": "the cluster's name"},
}


def build(variables: Vars, path: Path, is_verbose: bool = False) -> None:
    start, path = time.monotonic(), path.resolve()
    with database.folder_beside(path) as folder:
        # The demo looks at the marts that it would replace.
        draft, history = database.start_draft(path, folder, keeps_marts=not settings.has_input(variables))
        while True:
            try:
                notes = dbt.run([BUILD], variables, draft, is_verbose)
                break
            except MirrorJudgeError as error:
                if not (mended := with_evident_format(variables, str(error))):
                    raise MirrorJudgeError(f"{error}{starter_file(str(error))}") from None
                variables = mended
        database.record_build(draft, history, time.monotonic() - start, variables, notes.failures, notes.warnings)
        database.swap_in(draft, path)


def with_evident_format(variables: Vars, error: str) -> Vars | None:
    """The readers know their files, and name the one that fits."""
    found = re.search(r"(judge_\w+): .* looks like the format (\w+)\. .*[Ss]et (judge_\w+)_format", error)
    if not found:
        return None
    given, harness, served = found.groups()
    if variables.get(f"{given}_format") or (served != given and variables.get(served)):
        return None
    others = {name: value for name, value in variables.items() if name != given}
    return others | {served: variables[given], f"{served}_format": harness}


def starter_file(error: str) -> str:
    found = re.search(r"(judge_\w+): .* has no column .*\. It has: (.*)\. Rename a column", error)
    if not found:
        return ""
    lines, columns = [f"{found[1]}_columns:"], found[2].split(", ")
    for name, meaning in NEEDED[found[1]].items():
        guess = next(iter(difflib.get_close_matches(name, columns, cutoff=0.7)), "your_column")
        lines.append(f"  {name}: {json.dumps(guess, ensure_ascii=False)}  # {meaning}")
    return f"\n\nTo map them, start {settings.FILE} in this folder from:\n\n" + "\n".join(lines)

"""What the command can do about a fault that a macro has named."""

import difflib
import json

from mirror_judge.building import settings
from mirror_judge.project import MirrorJudgeError, Vars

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
    "judge_prompts": {"prompt": "what each model is asked"},
    "judge_topics": {"pair_id": "or item_id", "topic": "the cluster's name"},
}


def with_evident_format(variables: Vars, error: MirrorJudgeError) -> Vars | None:
    """The readers know their files, and name those that fit."""
    if error.code != "known_format" or len(error.fields["formats"]) > 1:
        return None
    given, ((harness, served),) = error.fields["input_name"], error.fields["formats"].items()
    if variables.get(f"{given}_format") or (served != given and variables.get(served)):
        return None
    others = {name: value for name, value in variables.items() if name != given}
    return others | {served: variables[given], f"{served}_format": harness}


def starter_file(error: MirrorJudgeError) -> str:
    if error.code != "missing_column":
        return ""
    lines = [f"{error.fields['input_name']}_columns:"]
    for name, meaning in NEEDED[error.fields["input_name"]].items():
        guess = next(iter(difflib.get_close_matches(name, error.fields["columns"], cutoff=0.7)), "your_column")
        lines.append(f"  {name}: {json.dumps(guess, ensure_ascii=False)}  # {meaning}")
    return f"\n\nTo map them, start {settings.FILE} in this folder from:\n\n" + "\n".join(lines)

"""What the command can do about a fault that a macro has named."""

from mirror_judge.project import MirrorJudgeError, Vars


def with_evident_format(variables: Vars, error: MirrorJudgeError) -> Vars | None:
    """The readers know their files, and name those that fit."""
    if error.code != "known_format" or len(error.fields["formats"]) > 1:
        return None
    given, ((harness, served),) = error.fields["input_name"], error.fields["formats"].items()
    if variables.get(f"{given}_format") or (served != given and variables.get(served)):
        return None
    others = {name: value for name, value in variables.items() if name != given}
    return others | {served: variables[given], f"{served}_format": harness}

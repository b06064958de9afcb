"""The make targets are aliases of the command. Their arguments arrive in the environment, where no shell reads them."""

import os
import sys
from pathlib import Path

import click

from mirror_judge.cli import cli, main


def arguments(target: str) -> list[str]:
    given = dict(os.environ)
    if target == "report":
        given["TO"] = str(Path(given.get("DBT_TARGET_PATH", "target")) / "report")
    words, log = [target], []
    for parameter in cli.commands[target].params:
        name = parameter.opts[0].lstrip("-").replace("-", "_").upper()
        if not (value := given.get(name)) or name not in given["MAKE_ARGUMENTS"].split():
            continue
        if not isinstance(parameter, click.Option):
            log = ["--", value]
        elif not parameter.is_flag:
            words.append(f"{parameter.opts[0]}={value}")
        elif value.lower() not in ("0", "false", "no"):
            words.append(parameter.opts[0])
    return words + log


if __name__ == "__main__":
    main(arguments(sys.argv[1]))

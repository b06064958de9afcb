"""Runs dbt, apart from its caller: reads a request on standard input, and writes a line of JSON for each event."""

import gc
import json
import os
import sys
from typing import Any

import yaml

from mirror_judge import manifests
from mirror_judge.project import ROOT, Vars


def main() -> int:
    # Garbage collection is a fifth of a small build.
    gc.set_threshold(200_000)
    from dbt.cli.main import dbtRunner

    request = yaml.safe_load(sys.stdin.buffer)
    events = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)

    def tell(**event: object) -> None:
        events.write(json.dumps(event) + "\n")
        events.flush()

    def listen(event: Any) -> None:
        if event.info.name == "JinjaLogInfo":
            tell(test=event.data.node_info.node_name, note=event.data.msg.removeprefix("mirror_judge: "))
        elif event.info.name in ("LogModelResult", "LogSeedResult"):
            tell(step=event.data.index, total=event.data.total)

    def invoke(command: list[str], variables: Vars, manifest: Any = None) -> Any:
        options = ["--project-dir", str(ROOT), "--profiles-dir", str(ROOT), "--vars", yaml.safe_dump(variables)]
        options += ["--no-partial-parse", "--no-write-json", "--log-level-file", "none"]
        options += ["--log-level", "info" if request["is_verbose"] else "none"]
        outcome = dbtRunner(manifest, [listen]).invoke([*command, *options])
        if outcome.exception:
            tell(error=str(outcome.exception))
        return outcome

    shape = manifests.stand_ins(request["vars"])
    manifest = manifests.cached(shape, lambda: invoke(["parse"], shape).result)
    for command in request["commands"] if manifest else []:
        outcome = invoke(command, request["vars"], manifest)
        for result in getattr(outcome.result, "results", []):
            if str(result.status) == "error":
                tell(error=result.message)
            elif str(result.status) in ("fail", "warn"):
                tell(test=result.node.name, status=str(result.status))
        if not outcome.success:
            break
    tell(is_done=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())

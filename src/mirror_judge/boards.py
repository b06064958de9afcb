"""`make dashboard` and `make report`: the boards in charts/, served or written to files."""

import os
import subprocess
import sys
from pathlib import Path

from mirror_judge import project

BOARDS = ["decision", "judge_audit", "data_health", "simulator"]


def main(action: str) -> int:
    project.build_if_needed()
    # dbt-charts reports its usage unless it is told not to.
    os.environ |= {"DO_NOT_TRACK": "1", "JUDGE_DB": str(project.database().resolve())}
    dct = str(Path(sys.executable).with_name("dct"))
    if action == "dashboard":
        os.execv(dct, [dct, "serve", "--no-cache", "--host", "127.0.0.1", "--port", os.environ.get("PORT") or "8080"])

    folder = Path(os.environ.get("DBT_TARGET_PATH", "target")) / "report"
    command = [dct, "render", *(f"charts/{board}.yml" for board in BOARDS), "--no-cache", "--no-warnings"]
    for name in ("experiment", "judge"):
        if value := os.environ.get(name.upper()):
            command += ["--var", f"{name}={value}"]
    return max(
        subprocess.run([*command, "--format", kind, "--output", folder / f"{{stem}}.{kind}"], check=False).returncode
        for kind in ("html", "png")
    )


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))

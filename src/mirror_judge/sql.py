"""`make sql`: DuckDB's own prompt on the marts, read-only."""

import os
import sys
from pathlib import Path

from mirror_judge import project

if __name__ == "__main__":
    project.build_if_needed()
    client = str(Path(sys.executable).with_name("duckdb"))
    os.execv(client, [client, "-readonly", str(project.database().resolve())])

"""A PostgreSQL server on 127.0.0.1, for tests."""

import os
import shutil
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


def find_initdb() -> Path | None:
    """Debian keeps it off the path."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return Path(found).resolve() if found else None


@contextmanager
def postgres(initdb: Path, password: str) -> Iterator[str]:
    """Yields the address."""
    # The server refuses to run as root.
    user = "nobody" if os.geteuid() == 0 else None
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:

        def run(program: str, *arguments: str) -> None:
            line = [str(initdb.with_name(program)), "-D", "data", *arguments]
            subprocess.run(line, cwd=folder, user=user, check=True, stdout=subprocess.DEVNULL)

        (Path(folder) / "password").write_text(password)
        if user:
            shutil.chown(folder, user)
        run(
            "initdb",
            "--no-sync",
            "-U",
            "judge",
            "--pwfile",
            "password",
            "-A",
            "scram-sha-256",
            "-E",
            "UTF8",
            "--no-locale",
        )
        run("pg_ctl", "start", "-l", "log", "-o", f"-h 127.0.0.1 -p {port} -k '' -F")
        try:
            yield f"postgresql://judge:{password}@127.0.0.1:{port}/postgres"
        finally:
            run("pg_ctl", "stop", "-m", "immediate")

"""A Superset server on 127.0.0.1, for the tests of the dashboard."""

import os
import secrets
import socket
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

# What `superset db upgrade`, `fab create-admin`, `init` and `set-database-uri` do, with one start of the app.
SET_UP = """
import os
from superset.app import create_app
with create_app().app_context():
    from flask_migrate import upgrade
    from superset import appbuilder, db, security_manager as security
    from superset.utils.database import get_or_create_db
    upgrade()
    appbuilder.add_permissions(update_perms=True)
    security.sync_role_definitions()
    security.add_user("admin", "A", "A", "admin@example.com", security.find_role("Admin"), os.environ["PASSWORD"])
    get_or_create_db("evals", os.environ["WAREHOUSE"])
    db.session.commit()
"""


@contextmanager
def superset(programs: Path, folder: Path, password: str, warehouse: str) -> Iterator[str]:
    """Yields the address. The user is admin, and the connection to the warehouse is called evals."""
    own = {"SUPERSET_HOME": str(folder), "SUPERSET_SECRET_KEY": secrets.token_hex(), "PYTHONPATH": ""}
    environment = os.environ | own | {"PASSWORD": password, "WAREHOUSE": warehouse}
    with (folder / "log").open("w") as log, socket.create_server(("127.0.0.1", 0)) as listener:
        subprocess.run([programs / "python", "-c", SET_UP], cwd=folder, env=environment, stderr=log, check=True)
        line = [f"--bind=fd://{listener.fileno()}", "--threads=4", "--timeout=300", "superset.app:create_app()"]
        with subprocess.Popen(
            [programs / "gunicorn", *line], cwd=folder, env=environment, stderr=log, pass_fds=[listener.fileno()]
        ) as server:
            try:
                yield f"http://127.0.0.1:{listener.getsockname()[1]}"
            finally:
                server.terminate()

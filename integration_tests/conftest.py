import dataclasses
import fcntl
import gc
import pickle
import shutil
from pathlib import Path

import pytest

pytest.register_assert_rewrite("harness")
# As the command does: templates make many objects and few cycles.
gc.set_threshold(100_000)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("build")


@pytest.fixture(scope="session")
def once(tmp_path_factory, worker_id):
    """Makes a build once for all workers. Copy its database before you change it."""
    base = tmp_path_factory.getbasetemp()

    def shared(name, build):
        folder = (base if worker_id == "master" else base.parent) / name
        folder.mkdir(exist_ok=True)
        with (folder / "result").open("ab") as result:
            fcntl.flock(result, fcntl.LOCK_EX)
            if not (folder / "result").stat().st_size:
                pickle.dump(build(folder), result)
        return pickle.loads((folder / "result").read_bytes())

    return shared


@pytest.fixture(scope="session")
def demo(once):
    from harness import make

    built = once("demo", lambda folder: make(folder, "build"))
    assert built.success, built.output
    return built


@pytest.fixture(scope="session")
def showcase(once):
    from showcase import built

    return once("showcase", built)


@pytest.fixture(scope="module")
def messy_build(once, folder):
    """A copy, in the module's folder."""
    import messy
    from harness import build, write_inputs

    built = once("messy", lambda own: build(own, **write_inputs(own, messy.inputs()), **messy.VARS))
    return dataclasses.replace(built, database=Path(shutil.copy(built.database, folder)))

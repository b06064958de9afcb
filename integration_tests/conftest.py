import fcntl
import gc
import pickle

import pytest

pytest.register_assert_rewrite("harness")
# As the command does: templates make many objects and few cycles.
gc.set_threshold(100_000)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("build")


@pytest.fixture(scope="session")
def demo(tmp_path_factory, worker_id):
    """`make build`, once for all workers. Copy the database before you change it."""
    from harness import make

    base = tmp_path_factory.getbasetemp()
    folder = (base if worker_id == "master" else base.parent) / "demo"
    folder.mkdir(exist_ok=True)
    with (folder / "result").open("ab") as result:
        fcntl.flock(result, fcntl.LOCK_EX)
        if not (folder / "result").stat().st_size:
            pickle.dump(make(folder, "build"), result)
    built = pickle.loads((folder / "result").read_bytes())
    assert built.success, built.output
    return built


@pytest.fixture(scope="session")
def showcase(tmp_path_factory):
    from showcase import built

    return built(tmp_path_factory.mktemp("showcase"))

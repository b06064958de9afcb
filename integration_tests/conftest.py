import gc

import pytest

# dbt runs in this process, and makes many objects that live long.
gc.set_threshold(200_000)
pytest.register_assert_rewrite("harness")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("build")

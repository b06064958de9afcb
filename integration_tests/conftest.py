import pytest

pytest.register_assert_rewrite("harness")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("build")

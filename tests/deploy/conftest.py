import pytest

from tests.deploy.programs import Programs


@pytest.fixture
def programs(tmp_path):
    with Programs(tmp_path) as started:
        yield started

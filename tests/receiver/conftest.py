import pytest

from tests.support.wire import served


@pytest.fixture
def server():
    with served() as running:
        yield running


@pytest.fixture(params=["grpc", "http"])
def protocol(request):
    return request.param

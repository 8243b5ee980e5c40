import pytest

from playing import BUILDS


@pytest.fixture(params=BUILDS)
def build(request):
    return request.param

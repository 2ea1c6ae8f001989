import pytest

from oov_jax import Parser
from tests.support.house import house_run  # noqa: F401
from tests.support.serving import serving


@pytest.fixture(scope="session")
def client(parser):
    """Of the shared run: not to be taught."""
    with serving(parser) as client:
        yield client


@pytest.fixture
def pupil(trained, run_copy):
    return Parser(trained, run=run_copy)


@pytest.fixture
def tutor(pupil):
    """A client that may teach."""
    with serving(pupil) as client:
        yield client

import pytest

import oov_jax
from oov_jax import Parser
from tests.support.browser import browser, page  # noqa: F401
from tests.support.house import house_run  # noqa: F401
from tests.support.serving import serving


@pytest.fixture(scope="session")
def client(parser):
    """A client of the shared run, which must not be taught."""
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


@pytest.fixture
def own_bot(tagger_run_copy):
    """A parser of intents and slots, which may be taught."""
    return oov_jax.load(tagger_run_copy)

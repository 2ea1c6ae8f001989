import shutil

import pytest

import oov_jax
from oov_jax import Parser
from tests.support.browser import browser, page  # noqa: F401
from tests.support.house import house_run  # noqa: F401
from tests.support.serving import serving


@pytest.fixture(scope="session")
def client(paper_parser):
    """Of the shared run: not to be taught."""
    with serving(paper_parser) as client:
        yield client


@pytest.fixture
def paper_pupil(paper_trained, paper_run_copy):
    return Parser(paper_trained, run=paper_run_copy)


@pytest.fixture
def tutor(paper_pupil):
    """A client that may teach."""
    with serving(paper_pupil) as client:
        yield client


@pytest.fixture
def own_bot(bot_run, tmp_path):
    """A copy of the `open` bot, which may be taught."""
    return oov_jax.load(shutil.copytree(bot_run, tmp_path / "bot"))

import pytest

from oov_jax import Parser


@pytest.fixture
def pupil(trained):
    """A parser of its own, which a test may teach."""
    return Parser(trained)

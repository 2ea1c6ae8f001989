import pytest

import oov_jax
from oov_jax.paper.vectors.source import Vectors
from tests.support import releases

CLEAN = "show me flights from Oslo to Cairo"


@pytest.fixture
def open_run(tmp_path, monkeypatch):
    return releases.unpack("format-1", tmp_path, monkeypatch)


def test_a_batch_parses_as_its_queries_do_alone(open_run):
    parser = oov_jax.load(open_run)
    queries = ["show me flihgts to Ciaro", "", "trip to Lima", CLEAN, "fares fares Hanoi"]
    assert parser.parse_batch(queries) == list(map(parser.parse, queries))


def test_known_words_never_open_the_transformer(open_run, monkeypatch):
    monkeypatch.delattr(Vectors, "transformer")
    monkeypatch.delattr(Vectors, "__call__")
    assert oov_jax.load(open_run).parse(CLEAN).accepted

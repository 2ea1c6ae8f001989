import pytest

import oov_jax
from oov_jax.runs.folder import RunFolder
from oov_jax.training.loop import train
from oov_jax.vectors.source import Vectors
from tests.support import toy
from tests.support.bert import GENTLE, write_bert

OPEN = toy.CONFIG.replace(
    vectors="set by each test", second_look=True, ensemble=2, noise=0.3, tau=0.8, epochs=40
)


@pytest.fixture(scope="module")
def open_run(tmp_path_factory):
    folder = tmp_path_factory.mktemp("open")
    train(
        [
            (
                OPEN.replace(vectors=str(write_bert(folder / "bert", GENTLE))),
                RunFolder(folder / "run"),
            )
        ]
    )
    return folder / "run"


def test_the_open_model(open_run, monkeypatch):
    """One test, so that xdist's workers don't each train the run."""
    parser = oov_jax.load(open_run)
    clean = parser.parse("show me flights from Oslo to Cairo")
    assert clean.accepted and clean.rewritten is None and "flight" in clean.logical_form

    query = "show me flihgts from Oslo to Ciaro"
    mended = parser.parse(query)
    assert mended.logical_form == clean.logical_form
    assert mended.unknown_words == ["flihgts", "ciaro"]
    assert [query[slice(*each.span)] for each in mended.arguments.values()] == ["Oslo", "Ciaro"]

    queries = [query, "", "zork meals to Lima", clean.query, "blah " * 128, "fares fares Hanoi"]
    assert parser.parse_batch(queries) == list(map(parser.parse, queries))

    parser.teach("zork to Lima", means="meals to Lima")
    taught, known = parser.parse_batch(["list the zork from Oslo", "list the meals from Oslo"])
    assert taught.logical_form == known.logical_form

    monkeypatch.delattr(Vectors, "transformer")
    monkeypatch.delattr(Vectors, "__call__")
    assert oov_jax.load(open_run).parse(clean.query) == clean


def test_a_text_file_of_vectors_is_refused(tmp_path):
    config = OPEN.replace(vectors=str(toy.write_vectors(tmp_path / "vectors.txt")))
    with pytest.raises(oov_jax.OovJaxError, match="no vectors in context"):
        train([(config, RunFolder(tmp_path / "run"))])

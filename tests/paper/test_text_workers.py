import pytest

import oov_jax
from oov_jax import OovJaxError
from oov_jax.paper.text_workers import FEWEST_QUERIES
from tests.support import toy


def test_workers_give_the_parses_of_one_process(paper_run, paper_parser):
    odd = ["", "journeys to Oslo", "zorp " * 200, "meals to Bergen"]
    queries = [*odd, *(each.query for each in toy.dataset().train)]
    queries *= 1 + FEWEST_QUERIES // len(queries)
    assert oov_jax.load(paper_run, text_workers=2).parse_batch(queries) == paper_parser.parse_batch(
        queries
    )


def test_mistakes(paper_run, run):
    with pytest.raises(OovJaxError, match="from 0 to 256"):
        oov_jax.load(paper_run, text_workers=-1)
    with pytest.raises(OovJaxError, match="the paper's models"):
        oov_jax.load(run, text_workers=1)

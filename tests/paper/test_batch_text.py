"""Parses that were read and written as a batch, against those of `Reader` and `Writer`."""

import copy
import pickle
import random
from dataclasses import asdict, replace

import numpy as np
import pytest

from oov_jax.paper.batch_text import SMALLEST_BATCH, BatchText
from oov_jax.paper.reader import Reader
from oov_jax.paper.writer import Writer
from oov_jax.text.entities import NumberType
from oov_jax.text.lexicon import Lexicon
from tests.support import toy

ODD = ["", "?", "Oslo " * 200, "x" * 20_000, "flights to Málaga", "fares from ci1 to ci0"]
ODD += ["meals to ci0", "from Oslo to Lima to Cairo", "zorp journeys zorp to Oslo", "1/2 to Lima"]


@pytest.fixture(scope="module")
def queries():
    rng, examples = random.Random(0), toy.dataset().train
    words = [*" ".join(each.query for each in examples).split(), *toy.SYNONYMS, "2", "half"]
    salad = [" ".join(rng.choices(words, k=rng.randint(1, 9))) for _ in range(200)]
    return [*ODD, *salad, *(text for each in examples[:40] for text in (each.query, each.given))]


@pytest.mark.parametrize("given", [False, True])
def test_a_batch_is_read_and_written_as_each_query_is(paper_parser, queries, given):
    model = paper_parser.model
    batch, (readings, arrays) = model.text.read(queries, given), model.reader.read(queries, given)
    assert 5 < len(batch.singly) < 12
    for each in (arrays, batch.arrays):  # new words may be numbered in another order
        each.words[each.words < 0] = 1e6 * each.vectors[-1 - each.words[each.words < 0], 0]
    np.testing.assert_array_equal(batch.arrays.words, arrays.words)
    np.testing.assert_array_equal(batch.arrays.lengths, arrays.lengths)

    found = model.searcher.search(model.text.read(queries, given).arrays)
    parses, expected = (
        model.text.write(batch, found).parses(queries),
        model.writer.parses(readings, found),
    )
    assert list(map(asdict, parses)) == list(map(asdict, expected))
    reasons = " ".join(str(parse.reason) for parse in parses)
    assert all(words in reasons for words in ("None", "lacks", "confidence", "empty", "longer"))


def test_a_cut_number_is_refused_in_a_batch_too(paper_trained):
    lexicon = Lexicon.learn((), [NumberType("ci", "number", "{}")], (), ())
    reader = Reader(lexicon, paper_trained.vocabulary, None)
    text = BatchText(reader, Writer(lexicon, paper_trained.vocabulary, 0), paper_trained.vocabulary)
    queries = ["to nine and a half", *["to nine"] * SMALLEST_BATCH]
    [(row, reading)] = text.read(queries, given=False).singly.items()
    assert (row, reading.problem.reason) == (0, "'nine and a half' is not a number")


def test_fields_that_are_made_when_read_behave_as_the_others(paper_parser):
    query = "journeys from Oslo to Lima"
    expected, parses = (
        paper_parser.parse(query),
        iter(paper_parser.parse_batch([query] * SMALLEST_BATCH)),
    )
    for same in (copy.copy, copy.deepcopy, replace, lambda p: pickle.loads(pickle.dumps(p))):
        assert same(next(parses)) == expected
    assert len(pickle.dumps(next(parses))) < 1.1 * len(pickle.dumps(expected))

    changed = next(parses)
    changed.template = "mine"
    changed.unknown_words.append("zorp")
    assert changed == replace(expected, template="mine", unknown_words=["journeys", "zorp"])
    assert next(parses) == expected and not hasattr(changed, "argument")


def test_a_batch_names_a_query_that_is_no_text(paper_parser):
    with pytest.raises(TypeError, match="must be a str, not NoneType"):
        paper_parser.parse_batch(["fares to Oslo"] * SMALLEST_BATCH + [None])

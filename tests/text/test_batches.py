"""Reading a batch as arrays, against reading each query alone."""

import random

import numpy as np
import pytest

from oov_jax.text.arguments import replace_arguments
from oov_jax.text.batch_arguments import BatchReplacer
from oov_jax.text.batch_tokens import tokenize_batch
from oov_jax.text.entities import Entry
from oov_jax.text.lexicon import Lexicon
from oov_jax.text.tokens import tokenize
from tests.text import test_arguments, test_lexicon

WORDS = """avon Severn trent's kent may june first 3 21 415 530 train dollars one way under $5 the
    garden of england teatime after on in to is us as show soon fn0 fn1 s0 r0 dn31 j31 xyzzy
    boston airport salt lake city st. louis ci0 ci1 a hundred and half past twenty five third 5pm
    noon o'clock night , ?"""
ODD_ENTRIES = [
    Entry("us", "s", "usa:s"),
    Entry("one way", "r", "one_way:r"),
    Entry("s0 avon", "r", "odd:r"),
    Entry("third", "r", "r3"),
    Entry("lake", "still water", "lake:w"),
    Entry("may 3", "s", "festival:s"),
    Entry("j31 train", "r", "j31:r"),
    Entry("avon train dollars", "fn", "7:fn"),
]
LEXICONS = {
    "listed": test_arguments.LEXICON,
    "learned": test_lexicon.learn([*test_lexicon.ENTRIES, *ODD_ENTRIES]),
    "empty": Lexicon.learn((), (), (), ()),
}


def texts(parts, gap, count=4000):
    rng = random.Random(0)
    return [gap.join(rng.choices(parts, k=rng.randrange(12))) for _ in range(count)]


def test_words_and_spans_are_those_of_each_query_alone():
    characters = [*"aaabBpm0125   ", *"''.,:-$?^(", "_", "+", "\n", "é", "\ud800", "\0"]
    queries = [*texts(characters, "", 20_000), "a " * 129, "x" * 20_000, "$5"]
    words, rows, spans, follows_dollar, boundaries, is_left_out = tokenize_batch(queries)
    assert 0.3 < is_left_out.mean() < 0.7 and is_left_out[-3:].tolist() == [True, True, False]
    for row in np.flatnonzero(~is_left_out):
        own, query = slice(boundaries[row] + 1, boundaries[row + 1]), queries[row]
        assert (words[own], list(map(tuple, spans[own]))) == tokenize(query), query
        assert follows_dollar[own].tolist() == [query[:at].endswith("$") for at, _ in spans[own]]
        assert (rows[own] == row).all()


@pytest.mark.parametrize("given", [False, True])
@pytest.mark.parametrize("name", LEXICONS)
def test_arguments_are_those_of_each_query_alone(name, given):
    lexicon, queries = LEXICONS[name], texts(WORDS.split(), " ")
    queries.append(" , ".join(map(str, range(101, 120))))
    replacer = BatchReplacer(lexicon, ["the", "j31", "5"])
    replaced = replacer.replace(queries, given)
    words = [replacer.words[id_] or replaced.unlisted[at] for at, id_ in enumerate(replaced.ids)]
    offsets = np.searchsorted(replaced.rows, np.arange(len(queries) + 1))
    assert replaced.is_left_out.mean() < 0.4
    for row, query in enumerate(queries):
        expected = replace_arguments(query, lexicon, given=given)
        got = words[offsets[row] : offsets[row + 1]], replaced.arguments.of(row, query)
        assert got == (([], {}) if replaced.is_left_out[row] else expected), query
        assert replaced.is_left_out[row] or list(got[1]) == list(expected.arguments)
        assert all(t == a.constant for t, a in got[1].items() if lexicon.type_of(a.constant))

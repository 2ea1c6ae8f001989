"""The compiled search on a trained model, against the plain one."""

from dataclasses import replace

import jax
import numpy as np
import pytest

from oov_jax import devices
from oov_jax.data.lookups import lookups_of
from oov_jax.paper.model import searcher_of
from oov_jax.search.pool import search_pool
from oov_jax.search.searcher import SOURCE_LENGTHS, Queries
from oov_jax.text.limits import MAX_LETTERS, MAX_WORDS
from tests.support.plain import PlainModel, beam_search


@pytest.fixture(scope="module")
def searcher(paper_trained):
    return searcher_of(paper_trained)


@pytest.fixture(scope="module")
def vectors(paper_trained):
    vectors = (
        np.random.default_rng(0).normal(size=(3, paper_trained.checkpoint.vectors.shape[1])) / 5
    )
    vectors[1] = 0  # a word that the pretrained vectors lack
    return vectors.astype(np.float32)


@pytest.fixture(scope="module")
def word_salad(paper_trained):
    """The model is unsure of these, so some need the beam. They fill three buckets of lengths."""
    rng = np.random.default_rng(1)
    lengths = [*rng.integers(1, 17, 70), 17, 40, 41, 128]
    return [
        rng.integers(-3, len(paper_trained.vocabulary.words), length).tolist() for length in lengths
    ]


def search(searcher, ids, vectors, **options):
    return searcher.search(Queries.of(ids, vectors), **options)


def plain_model(trained, words, vectors):
    lookups = lookups_of(trained.vocabulary, trained.checkpoint.vectors)
    return PlainModel(trained.checkpoint.params, lookups, trained.config.gamma, words, vectors)


def test_greedy_first_equals_plain_beam_search(paper_trained, searcher, word_salad, vectors):
    found, automaton = search(searcher, word_salad, vectors), paper_trained.vocabulary.automaton()
    for words, [pieces], [score] in zip(word_salad, found.pieces, found.scores, strict=True):
        expected = beam_search(plain_model(paper_trained, words, vectors), automaton, 5)[0]
        assert (pytest.approx(score, abs=1e-3), tuple(pieces[pieces > 0])) == expected
    needed_beam = found.steps > (found.pieces[:, 0] > 0).sum(1)
    assert needed_beam.any() and not needed_beam.all()


def test_n_best_and_attention_equal_the_plain_ones(paper_trained, searcher, word_salad, vectors):
    queries = word_salad[:10]
    found = search(searcher, queries, vectors, n_best=3, attention=True)
    for words, hypotheses, attentions in zip(queries, found.pieces, found.attention, strict=True):
        model = plain_model(paper_trained, words, vectors)
        expected = [
            pieces for _, pieces in beam_search(model, paper_trained.vocabulary.automaton(), 5)[:3]
        ]
        assert [tuple(pieces[pieces > 0]) for pieces in hypotheses] == expected
        for pieces, attention in zip(expected, attentions, strict=True):
            state = model.initial
            for step, previous in enumerate((0, *pieces[:-1])):
                state, _, weights, _ = model.step(state, previous)
                np.testing.assert_allclose(attention[step, : len(words)], weights, atol=1e-4)


def test_a_parse_is_the_same_alone_and_in_any_batch(searcher, word_salad, vectors):
    alone = [search(searcher, [words], vectors) for words in word_salad]
    rng = np.random.default_rng(2)
    for count in (9, 74, 2 * searcher.batch_size + 5):
        chosen = rng.integers(len(word_salad), size=count)
        found = search(searcher, [word_salad[index] for index in chosen], vectors)
        np.testing.assert_array_equal(found.pieces, [alone[i].pieces[0] for i in chosen])
        np.testing.assert_allclose(found.scores, [alone[i].scores[0] for i in chosen], atol=1e-4)


def test_a_parse_is_the_same_under_any_padding(searcher, word_salad, vectors, monkeypatch):
    queries = Queries.of(word_salad[:12], vectors)
    expected = searcher.search(queries)
    litter = np.where(
        np.arange(queries.words.shape[1]) < queries.lengths[:, None], queries.words, 3
    )
    monkeypatch.setattr("oov_jax.search.searcher.SOURCE_LENGTHS", (48,))
    found = searcher.search(queries._replace(words=litter))
    np.testing.assert_array_equal(found.pieces, expected.pieces)
    np.testing.assert_allclose(found.scores, expected.scores, atol=1e-4)


def test_a_second_batch_of_the_same_bucket_compiles_nothing(paper_trained, searcher):
    events = []

    def listen(event, *_, **__):
        events.append(event)

    jax.monitoring.register_event_duration_secs_listener(listen)
    search(searcher_of(paper_trained, beam_size=2), [[1, 2, 3]] * 3, None)
    assert "/jax/core/compile/jaxpr_trace_duration" in events
    events.clear()
    search(searcher_of(paper_trained, beam_size=2), [[4] * 15, [5]] * 4, None)
    jax.monitoring.unregister_event_duration_listener(listen)
    assert events == []


def test_three_shapes_serve_batches_of_all_sizes(searcher, monkeypatch):
    def spy(plan, weights, automata, words, *rest):
        shapes.add((plan.lanes, words.shape))
        return search_pool(plan, weights, automata, words, *rest)

    shapes, rng = set(), np.random.default_rng(3)
    monkeypatch.setattr("oov_jax.search.searcher.search_pool", spy)
    for count in (1, 2, 30, 300, searcher.pool_size + 1, searcher.batch_size):
        lengths = np.minimum(rng.geometric(0.15, count), SOURCE_LENGTHS[0])
        found = search(searcher, [[1] * length for length in lengths], None)
        assert found.pieces[:, 0, 0].all()
    assert len(shapes) == 3


@pytest.mark.parametrize("precision", ["bfloat16", "auto"])
def test_bfloat16_changes_only_near_ties(
    paper_trained, searcher, word_salad, vectors, precision, monkeypatch
):
    monkeypatch.setattr(devices, "fastest_precision", lambda: "bfloat16")
    halved = searcher_of(
        replace(paper_trained, config=paper_trained.config.replace(precision=precision))
    )
    queries = [words for words in word_salad if len(words) <= 16]
    exact, found = search(searcher, queries, vectors, n_best=2), search(halved, queries, vectors)
    is_clear = exact.scores[:, 0] - exact.scores[:, 1] > 0.1
    assert is_clear.mean() > 0.8
    np.testing.assert_array_equal(found.pieces[is_clear, 0], exact.pieces[is_clear, 0])
    assert 1e-4 < np.abs(np.exp(found.scores) - np.exp(exact.scores[:, :1])).max() < 0.03


def test_the_longest_query_that_is_read_can_be_searched():
    assert {MAX_WORDS, MAX_LETTERS} == set(SOURCE_LENGTHS[-2:])

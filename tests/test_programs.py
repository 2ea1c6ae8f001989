"""What an accelerator needs of both families: few programs, and no transfer but the batch's."""

import random
from contextlib import contextmanager

import jax
import pytest

import oov_jax
from oov_jax.default_model import program
from oov_jax.search import searcher
from tests.support import toy

WORDS = sorted({word for each in toy.dataset().train for word in each.query.split()})


def queries(count, longest):
    rng = random.Random(count)
    return [" ".join(rng.choices(WORDS, k=rng.randint(1, longest))) for _ in range(count)]


@contextmanager
def compilations():
    found = []

    def listen(event, *_, **__):
        found.extend([event] * event.endswith("jaxpr_to_mlir_module_duration"))

    jax.monitoring.register_event_duration_secs_listener(listen)
    try:
        yield found
    finally:
        jax.monitoring.unregister_event_duration_listener(listen)


@pytest.mark.parametrize("name", ["paper_run", "tagger_run", "run"])
def test_few_programs_serve_every_batch_with_no_implicit_transfer(name, request):
    run = request.getfixturevalue(name)
    jax.clear_caches()
    program._compiled.cache_clear()
    with compilations() as first:
        parser = oov_jax.load(run)
        parser.warm_up()
    assert 0 < len(first) <= 8
    jax.config.update("jax_transfer_guard", "disallow")  # for all threads
    try:
        with compilations() as later:
            for count, longest in ((1, 3), (7, 10), (40, 12), (3, 100)):
                parser.parse_batch([*queries(count, longest), "journeys to Oslo"])
    finally:
        jax.config.update("jax_transfer_guard", "allow")
    assert later == []


def test_a_lesson_compiles_nothing(tagger_run):
    parser = oov_jax.load(tagger_run)
    parser.warm_up()
    with compilations() as found:
        parser.teach("let me talk to a human", logical_form="( handover )")
        taught, other = parser.parse_batch(["let me talk to a human", "lock the gate"])
    assert found == [] and taught.logical_form == "( handover )" and other.accepted


def test_new_words_take_no_more_room_than_the_batch(paper_parser, monkeypatch):
    def spy(plan, weights, automata, words, lengths, vectors, real=searcher.search_pool):
        shares.append(len(vectors) / len(words))
        return real(plan, weights, automata, words, lengths, vectors)

    batch, shares = [*queries(400, 8), *(f"{word} to Oslo" for word in toy.SYNONYMS)], []
    alone = list(map(paper_parser.parse, batch[-3:]))
    monkeypatch.setattr(searcher, "search_pool", spy)
    assert paper_parser.parse_batch(batch)[-3:] == alone and 0 < max(shares) <= 1

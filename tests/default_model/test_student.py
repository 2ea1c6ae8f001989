import shutil
from dataclasses import replace

import pytest

import oov_jax
from oov_jax.default_model.training import distillation
from oov_jax.default_model.training.domain import corpus_of
from oov_jax.default_model.training.epochs import EpochSampler
from oov_jax.default_model.training.priming import prime
from oov_jax.runs.folder import RunFolder
from tests.support import toy

DOORS = ["gate", "shed", "front door", "back door"]
RISKY = [
    wording.format(door)
    for wording in ("don't unlock the {}", "lock the {} and unlock the shed", "zorp the {}")
    for door in DOORS
]


@pytest.fixture(scope="module")
def with_student(shared, tagger_run):
    """The bot is too small to be given a student, so it gets a quick one here."""

    def distil(path):
        folder = RunFolder(shutil.copytree(tagger_run, path))
        network, dataset = folder.load(), folder.dataset()
        corpus = corpus_of(network.config, dataset, [*dataset.train, *dataset.dev])
        epochs = EpochSampler(corpus, corpus.samples, prime(network, corpus.samples)[1])
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(distillation, "_FEWEST_TEXTS", 1000)
            folder.finish(replace(network, student=distillation.distil(network, epochs)))

    return RunFolder(shared("student", distil)).load()


@pytest.fixture(scope="module")
def plain(with_student):
    return [example.query for example in with_student.dataset().train]


def answered(model, queries):
    outputs = model.student.run(model.read(queries, given=False))
    return [query for query, output in zip(queries, outputs, strict=True) if output]


def test_the_student_answers_plain_queries_and_leaves_the_network_the_rest(with_student, plain):
    parser = toy.parser_with(with_student, precision="float32")
    alone = toy.parser_with(replace(with_student, student=None), precision="float32")
    own = answered(parser.model, plain)
    assert len(own) > len(plain) / 3 and len(answered(parser.model, RISKY)) <= 2
    pairs = zip(parser.parse_batch(own), alone.parse_batch(own), strict=True)
    assert sum(ours == theirs for ours, theirs in pairs) > 0.9 * len(own)

    rest = [query for query in (*plain, *RISKY) if not answered(parser.model, [query])]
    assert parser.parse_batch(rest) == alone.parse_batch(rest)
    queries = [*plain, *RISKY, "", "order a pizza with " + "ham and " * 30]
    assert parser.parse_batch(queries) == list(map(parser.parse, queries))


def test_the_student_leaves_what_is_near_a_lesson_to_the_network(with_student, plain):
    parser = oov_jax.Parser(with_student)
    query = max(answered(parser.model, plain), key=len)
    parser.teach(f"{query} please", logical_form="( show_map )")
    assert answered(parser._notebook.taught.model, [query]) == []

import shutil
from dataclasses import replace

import pytest

import oov_jax
from oov_jax import Parser
from oov_jax.default_model.training import distillation
from oov_jax.default_model.training.domain import corpus_of
from oov_jax.default_model.training.epochs import EpochSampler
from oov_jax.default_model.training.priming import prime
from oov_jax.runs.folder import RunFolder

PLAIN = [
    "book a flight to Oslo",
    "i need a flight to Lima",
    "order a pizza with olives",
    "where is order AB1234",
    "track my parcel",
    "good evening",
    "the website is broken",
    "fly from Rome to Paris",
]
RISKY = ["don't unlock the gate", "lock the gate and unlock the shed", "who won the match", "zorp"]


@pytest.fixture(scope="module")
def run(bot_run, tmp_path_factory):
    """The bot is too small to be given a student, so it gets a quick one here."""
    folder = RunFolder(shutil.copytree(bot_run, tmp_path_factory.mktemp("student") / "run"))
    network, dataset = folder.load(), folder.dataset()
    corpus = corpus_of(network.config, dataset, [*dataset.train, *dataset.dev])
    epochs = EpochSampler(corpus, corpus.samples, prime(network, corpus.samples)[1])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(distillation, "_FEWEST_TEXTS", 1500)
        folder.finish(replace(network, student=distillation.distil(network, epochs)))
    return folder.path


def answered(parser, queries):
    return [bool(each) for each in parser.model.student.run(parser.model.read(queries, False))]


def test_it_answers_plain_queries_as_the_network_does_and_leaves_it_the_rest(run, bot):
    parser = oov_jax.load(run)
    assert sum(answered(parser, PLAIN)) >= len(PLAIN) / 2 and not any(answered(parser, RISKY))
    assert parser.parse_batch(RISKY) == bot.parse_batch(RISKY)
    ours, plain = (each.parse_batch(PLAIN) for each in (parser, bot))
    assert [(p.logical_form, p.accepted) for p in ours] == [(p.logical_form, True) for p in plain]

    queries = [*PLAIN, *RISKY, "", "order a pizza with " + "ham and " * 30] * 3
    assert parser.parse_batch(queries) == list(map(parser.parse, queries))


def test_it_leaves_what_is_near_a_lesson_to_the_network(run):
    parser = Parser(RunFolder(run).load())
    query = PLAIN[answered(parser, PLAIN).index(True)]
    parser.teach(f"{query} on a map", logical_form="( show_map )")
    model = parser._notebook.taught.model
    assert model.student.run(model.read([query], False)) == [None]

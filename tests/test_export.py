"""The compiled programs lower for accelerators, with no call back to the host."""

from dataclasses import replace
from functools import partial
from random import Random

import jax
import numpy as np
import pytest

from oov_jax import devices
from oov_jax.data.lookups import lookups_of
from oov_jax.default_model import running
from oov_jax.default_model.program import predict
from oov_jax.default_model.training import step
from oov_jax.default_model.training.batches import Batches
from oov_jax.default_model.training.domain import corpus_of
from oov_jax.default_model.training.step import Tuner
from oov_jax.paper.model import weights_of
from oov_jax.paper.training.step import initial_states, update_all
from oov_jax.paper.training.training_set import TrainingSet
from oov_jax.runs.folder import RunFolder
from oov_jax.search.pool import Plan, search_pool
from tests.support import toy


def lowered(function, *arguments):
    return jax.export.export(function, platforms=["tpu", "cuda"])(*arguments).mlir_module()


def assert_lowers(function, *arguments):
    text = lowered(function, *arguments)
    products = [line for line in text.splitlines() if "stablehlo.dot_general" in line]
    assert products and all("precision = [HIGHEST, HIGHEST]" in line for line in products)
    assert "custom_call" not in text and "xf64>" not in text


@pytest.mark.parametrize("members", [1, 3])
def test_the_training_step(paper_trained, members):
    lookups = devices.stack(
        [lookups_of(paper_trained.vocabulary, paper_trained.checkpoint.vectors)] * members
    )
    states = initial_states.eval_shape(paper_trained.config, lookups, np.zeros(members, np.uint32))
    inputs = devices.stack(
        [TrainingSet.prepare(paper_trained.config, toy.dataset()).epoch(0)] * members
    )
    assert_lowers(update_all, paper_trained.config, states, lookups, inputs, np.int32(1))


def test_the_search(paper_trained):
    (model, weights), automaton = weights_of(paper_trained), paper_trained.vocabulary.automaton()
    plan = Plan(model, devices.mesh_for(1), 20, 256, 5)
    words, lengths = np.zeros((512, 16), np.int32), np.zeros(512, np.int32)
    vectors = np.zeros((8, 24), np.float32)
    assert_lowers(search_pool, plan, weights, automaton, words, lengths, vectors)


@pytest.mark.parametrize("name", ["tagger_run", "run"])
def test_the_default_model_s_step_and_program(name, request, monkeypatch):
    def lowering(function):
        def lower(*arguments):
            texts.append(lowered(function, *arguments))
            return None, None

        return lower

    network, texts = RunFolder(request.getfixturevalue(name)).load(), []
    config, dataset = network.config.replace(precision="bfloat16"), network.dataset()
    monkeypatch.setattr(
        running, "compiled_for", lambda plan, *_: lowering(jax.jit(partial(predict, plan)))
    )
    monkeypatch.setattr(step, "train_step", lowering(step.train_step))
    running.Runner(replace(network, config=config), 5).compilations(batches=True)[2]()
    corpus = corpus_of(config, dataset, dataset.train)
    batch = next(Batches(corpus.network, corpus.samples, 1).of(corpus.samples, Random(0)))
    tuner = Tuner(corpus.network, batch)
    tuner.start({})
    tuner.update(batch, 0.5)
    assert len(texts) == 2
    assert all("xbf16>" in t and "callback" not in t and "xf64>" not in t for t in texts)

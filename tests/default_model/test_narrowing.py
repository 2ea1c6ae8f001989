from dataclasses import replace

import numpy as np

from oov_jax.default_model.training.domain import corpus_of
from oov_jax.default_model.training.narrowing import fewer_neurons, narrowed
from oov_jax.training import plan
from tests.support import toy


def test_neurons_that_others_repeat_go_without_changing_the_output():
    rng = np.random.default_rng(0)
    distinct = rng.normal(size=(4000, 6))
    twins = 2 * distinct + 1  # so no neuron is harmless to drop unless its twin takes over
    active, ones = np.hstack([distinct, twins]), np.ones((4000, 1))
    output = {"kernel": np.abs(rng.normal(size=(12, 5))) + 1, "bias": rng.normal(size=5)}
    padded = np.hstack([active, ones])
    neurons, fitted = fewer_neurons(padded.T @ padded, output, kept=6)
    assert sorted(neurons % 6) == list(range(6))
    wanted = active @ output["kernel"] + output["bias"]
    error = active[:, neurons] @ fitted["kernel"] + fitted["bias"] - wanted
    assert np.abs(error).mean() < 0.03 * wanted.std()


def test_every_layer_is_narrowed(transformer):
    config, dataset, _ = plan(file=toy.BOT)
    corpus = corpus_of(config.replace(vectors=str(transformer)), dataset, dataset.train)
    whole = corpus.network.shape
    config = corpus.network.config.replace(kept_neurons=0.5)
    network = narrowed(corpus._replace(network=replace(corpus.network, config=config)))
    assert network.shape == replace(whole, inner_size=whole.inner_size // 2)
    layers = [own for name, own in network.params.items() if name.startswith("layer")]
    assert [len(own["output"]["kernel"]) for own in layers] == [whole.inner_size // 2] * 2

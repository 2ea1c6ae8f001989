"""Cutting the pretrained transformer down to the neurons that a domain needs.

The neurons that stay take over the others' work by least squares, as in the Optimal Brain Surgeon
(Hassibi and Stork, 1993).
"""

from dataclasses import replace
from functools import partial
from itertools import chain, islice
from random import Random
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jaxtyping import Array, Float, Int
from scipy.linalg import inv

from oov_jax.default_model.reading import Reader
from oov_jax.default_model.rows import fill_rows
from oov_jax.default_model.training.domain import Corpus
from oov_jax.default_model.training.epochs import EpochSampler
from oov_jax.models.packing import PADDING, Packed, end_to_end
from oov_jax.models.transformer import ACTIVATIONS, Transformer, TransformerShape
from oov_jax.runs.network import TrainedNetwork

_ROWS, _LENGTH, _BATCHES, _TEXTS_PER_ROW = 24, 48, 8, 6
_SWAPPED, _COMMON_WORDS = 0.15, 12_000
"""Some words are swapped for any other, so that what training lacks is still understood."""
_ROUNDS = 3
_RIDGE = 0.02


def narrowed(corpus: Corpus) -> TrainedNetwork:
    """Keep the config's share of the neurons. The examples and the seed decide which."""
    network, shape = corpus.network, corpus.network.shape
    kept = max(1, round(network.config.open.kept_neurons * shape.inner_size))
    if kept == shape.inner_size:
        return network
    params, on_device = dict(network.params), jax.device_put(network.params)
    moments = jnp.zeros((shape.layers, shape.inner_size + 1, shape.inner_size + 1))
    for batch in _batches(corpus):
        moments = _with_moments(shape, on_device, moments, batch)
    for number, own in enumerate(np.asarray(moments)):
        layer = params[f"layer_{number}"]
        neurons, output = fewer_neurons(own, layer["output"], kept)
        inner = {name: each[..., neurons] for name, each in layer["inner"].items()}
        params[f"layer_{number}"] = layer | {"inner": inner, "output": output}
    return replace(network, params=params, shape=replace(shape, inner_size=kept))


def _batches(corpus: Corpus) -> list[Packed]:
    network, random = corpus.network, Random(corpus.network.config.seed)
    reader, common = Reader(network), list(network.subwords.dictionary.values())[:_COMMON_WORDS]
    count = _BATCHES * _ROWS * _TEXTS_PER_ROW
    chosen = random.sample(corpus.samples, min(len(corpus.samples), count))
    epochs = map(EpochSampler(corpus, chosen, []).draw, range(-count, 0)[::-1])
    texts = []
    for sample in islice(chain.from_iterable(epochs), count):
        reading = reader.read(sample.text, given=False)
        subwords = list(reading.subwords)
        for first in reading.firsts:
            subwords[first] = (
                random.choice(common) if random.random() < _SWAPPED else subwords[first]
            )
        texts += [subwords[:_LENGTH]] * bool(subwords)
    rows = [
        [texts[i] for i in row] for row in fill_rows(np.array([[len(t)] for t in texts]), [_LENGTH])
    ]
    random.shuffle(rows)
    return [end_to_end(rows[at::_BATCHES][:_ROWS], _ROWS, _LENGTH) for at in range(_BATCHES)]


@partial(jax.jit, static_argnums=0, donate_argnums=2)
def _with_moments(
    shape: TransformerShape,
    params: Any,
    moments: Float[Array, "layers inner+1 inner+1"],
    batch: Packed,
) -> Float[Array, "layers inner+1 inner+1"]:
    """Add the products of each layer's activations, with a last one that is always 1."""
    _, found = Transformer(shape).apply(
        {"params": params}, *batch, capture_intermediates=lambda module, _: module.name == "inner"
    )
    for number in range(shape.layers):
        [inputs] = found["intermediates"][f"layer_{number}"]["inner"]["__call__"]
        active = jnp.pad(
            ACTIVATIONS[shape.activation](inputs), [(0, 0), (0, 0), (0, 1)], constant_values=1
        )
        active = (active * (batch.segments != PADDING)[..., None]).reshape(-1, shape.inner_size + 1)
        moments = moments.at[number].add(jax.lax.optimization_barrier(active.T) @ active)
    return moments


def fewer_neurons(
    moments: Float[np.ndarray, "inner+1 inner+1"], output: dict[str, np.ndarray], kept: int
) -> tuple[Int[np.ndarray, " kept"], dict[str, np.ndarray]]:
    """Choose neurons, and fit the output layer that gives nearly the same from those alone."""
    moments = moments / moments[-1, -1]
    means, neurons = moments[-1, :-1], np.arange(len(moments) - 1)
    covariance = moments[:-1, :-1] - np.outer(means, means)
    covariance[neurons, neurons] += _RIDGE * covariance.diagonal().mean()
    wanted, kernel = covariance @ output["kernel"], output["kernel"]
    inverse = inv(covariance, assume_a="pos")
    for size in np.linspace(len(neurons), kept, _ROUNDS + 1)[1:].astype(int):
        harm = np.square(kernel).sum(1) / inverse.diagonal()
        neurons = neurons[np.sort(np.argsort(-harm)[:size])]
        inverse = inv(covariance[np.ix_(neurons, neurons)], assume_a="pos")
        kernel = inverse @ wanted[neurons]
    bias = output["bias"] + means @ output["kernel"] - means[neurons] @ kernel
    return neurons, {"kernel": kernel, "bias": bias}

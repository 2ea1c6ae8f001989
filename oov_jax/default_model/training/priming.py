"""Sentence vectors of the examples, before the transformer is tuned and after."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random

import numpy as np
from jaxtyping import Float

from oov_jax.default_model.model import OpenModel
from oov_jax.default_model.training.counterexamples import off_topic_wordings
from oov_jax.default_model.training.epochs import intent_names
from oov_jax.default_model.training.samples import Sample
from oov_jax.forms.frames import FrameInventory
from oov_jax.models.vectors import unit
from oov_jax.runs.network import TrainedNetwork

_PER_INTENT, _IN_ALL = 15, 600
_ANCHORS = 2000
_OFF_TOPIC = 250
_NEAR = 0.4
"""A sentence with this cosine to an example may be on topic after all."""
_CENTRED = 0.9
"""With all of the mean taken away, a single intent would have no direction left."""


def prime(
    network: TrainedNetwork, samples: Sequence[Sample]
) -> tuple[dict[str, np.ndarray], list[str]]:
    """Return first weights, which are means of examples, and sentences far from them all."""
    inventory, random = network.inventory, Random(network.config.seed)
    is_tagged = isinstance(inventory, FrameInventory)
    chosen = _of_each_intent(samples, _IN_ALL, random)
    chosen += intent_names(inventory) if isinstance(inventory, FrameInventory) else []
    count = _OFF_TOPIC if network.config.open.counterexamples else 0
    wordings = off_topic_wordings(count, network.config.language, random)
    if not (is_tagged or wordings):
        return {}, []

    texts = [sample.text for sample in chosen] + [w.replace("{value}", "there") for w in wordings]
    vectors = OpenModel(network, beam_size=5).sentence_vectors(texts)
    weights = {}
    if network.shape.pooling == "first":
        weights["encoder/centre"] = _CENTRED * vectors[: len(chosen)].mean(0)
        vectors = unit(vectors - weights["encoder/centre"])
    own, others = vectors[: len(chosen)], vectors[len(chosen) :]
    far = [w for w, cosines in zip(wordings, others @ own.T, strict=True) if cosines.max() < _NEAR]
    if not isinstance(inventory, FrameInventory):
        return weights, far
    sums = np.array([[each.intent == name for each in chosen] for name in inventory.intents]) @ own
    prototypes = sums / np.maximum(np.linalg.norm(sums, axis=1, keepdims=True), 1e-6)
    return weights | {"head/prototypes": prototypes}, far


def anchors_of(
    network: TrainedNetwork, samples: Sequence[Sample]
) -> Float[np.ndarray, "anchors size"]:
    chosen = _of_each_intent(samples, _ANCHORS, Random(network.config.seed))
    return OpenModel(network).sentence_vectors([sample.text for sample in chosen])


def _of_each_intent(samples: Sequence[Sample], in_all: int, random: Random) -> list[Sample]:
    by_intent = defaultdict(list)
    for sample in random.sample(samples, len(samples)):
        by_intent[sample.intent].append(sample)
    most = max(_PER_INTENT, in_all // len(by_intent))
    return [sample for own in by_intent.values() for sample in own[:most]]

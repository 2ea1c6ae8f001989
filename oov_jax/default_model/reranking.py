"""Choosing among a decoder's best forms with the Operation Sequence Model."""

from collections.abc import Sequence

import numpy as np

from oov_jax.data.examples import Example
from oov_jax.default_model.meanings import Meaning
from oov_jax.default_model.reading import Reading
from oov_jax.forms.normalizing import in_usual_order, renumber
from oov_jax.osm.links import SentencePair
from oov_jax.osm.operation_model import OperationModel
from oov_jax.osm.reranker import TUNED, Options, Reranker
from oov_jax.runs.network import TrainedNetwork


def learn_reranker(network: TrainedNetwork, examples: Sequence[Example]) -> Reranker:
    """Train on each query with its template, as the decoder learns to write it."""
    pairs = [renumber(each.given, each.template, network.lexicon) for each in examples]
    templates = [template for _, template in pairs]
    templates = in_usual_order(templates) if network.config.network.sort_conjuncts else templates
    corpus = [
        SentencePair(words, network.notation.tokens(template))
        for (words, _), template in zip(pairs, templates, strict=True)
    ]
    return Reranker(OperationModel.train(corpus), TUNED)


def reranked(reranker: Reranker, reading: Reading, meanings: Sequence[Meaning]) -> Meaning:
    """Return the best meaning. It keeps the network's probability, so an upset is unsure."""
    words = [word.text for word in reading.words]
    pairs = [SentencePair(words, " ".join(each.pieces).split()) for each in meanings]
    [scores] = reranker.rescore([Options(pairs, np.array([m.log_probability for m in meanings]))])
    return meanings[int(scores.argmax())]

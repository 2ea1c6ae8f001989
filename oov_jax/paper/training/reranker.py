"""A run's reranker: the Operation Sequence Model of its training queries and their templates."""

from collections.abc import Sequence

from oov_jax.data.examples import Example
from oov_jax.osm.links import SentencePair
from oov_jax.osm.operation_model import OperationModel
from oov_jax.osm.reranker import TUNED, Reranker
from oov_jax.paper.reranking import as_pair
from oov_jax.paper.training.training_set import TrainingSet
from oov_jax.text.arguments import replace_arguments


def learn_reranker(data: TrainingSet, train: Sequence[Example]) -> Reranker:
    return Reranker(OperationModel.train(training_pairs(data, train)), TUNED)


def training_pairs(data: TrainingSet, train: Sequence[Example]) -> list[SentencePair]:
    """Pair each query with its template, as the parser learns to write it."""
    queries = (replace_arguments(each.given, data.lexicon, given=True).words for each in train)
    return [
        as_pair(words, encoded.pieces, data.vocabulary)
        for words, encoded in zip(queries, data.examples, strict=True)
    ]

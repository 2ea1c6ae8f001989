"""From several opinions on a query to one parse."""

from collections.abc import Collection, Iterable, Sequence

import numpy as np

from oov_jax.forms.vocabulary import Vocabulary
from oov_jax.paper.reranking import Votes, votes_of
from oov_jax.search.searcher import Queries
from oov_jax.search.steps import Found

_IGNORES_AN_ARGUMENT = 0.1


def mixed(opinions: Iterable[tuple[Votes, float]]) -> Votes:
    """The weighted mean. One that has no votes abstains."""
    opinions = [(votes, weight) for votes, weight in opinions if votes and weight]
    total = sum(weight for _, weight in opinions)
    mean: Votes = {}
    for votes, weight in opinions:
        for pieces, probability in votes.items():
            mean[pieces] = mean.get(pieces, 0) + probability * weight / total
    return mean


def ensemble_votes(members: Sequence[Found]) -> list[Votes]:
    """For each query."""
    by_member = map(votes_of, members)
    return [mixed((votes, 1) for votes in own) for own in zip(*by_member, strict=True)]


def winner(
    votes: Votes, arguments: Collection[str], vocabulary: Vocabulary
) -> tuple[tuple[int, ...], float]:
    """The likeliest template and its probability. One that uses all `arguments` is preferred."""
    wanted = {vocabulary.piece_ids.get((token,)) for token in arguments} - {None}

    def weight(pieces: tuple[int, ...]) -> float:
        return votes[pieces] * (1 if wanted.issubset(pieces) else _IGNORES_AN_ARGUMENT)

    best = max(votes, key=weight, default=())
    return best, votes.get(best, 0.0)


def as_found(templates: Sequence[Sequence[int]], confidences: np.ndarray) -> Found:
    scores = np.log(np.maximum(confidences, 1e-12))[:, None]
    return Found(Queries.of(templates).words[:, None], scores, None, np.zeros(len(scores), int))

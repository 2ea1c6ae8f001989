"""Examples whose intent looks wrong."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from oov_jax.data.examples import Example
from oov_jax.evaluation.accuracy import Outcome
from oov_jax.forms.intents import read_intent
from oov_jax.parser import Parser
from oov_jax.parsing.intents import intent_of
from oov_jax.parsing.model import Model

_SURE = 0.9
_NEIGHBOURS, _MAJORITY = 5, 0.6
_MOST_EXAMPLES = 5000


def doubtful_labels(
    parser: Parser, trained_on: Sequence[Example], scored: Sequence[Outcome]
) -> list[dict[str, Any]]:
    """List the examples whose intent looks wrong, each with the likelier one.

    A scored example is doubted where the parser is sure of another intent. The network has
    learned its own examples by heart, so those are judged by their neighbours.
    """
    rows = {}
    for each in scored:
        found, label = intent_of(each.parse), _intent_name(each.example)
        if found and found.name != label and each.parse.confidence >= _SURE:
            rows[each.example.query] = label, found.name
    if len(trained_on) > _NEIGHBOURS:
        rows |= _by_neighbours(parser.model, trained_on[:_MOST_EXAMPLES])
    return [{"query": q, "label": label, "likelier": other} for q, (label, other) in rows.items()]


def _by_neighbours(model: Model, examples: Sequence[Example]) -> dict[str, tuple[str, str]]:
    """Return the label and its neighbours' of each example that they outvote in two views.

    The frozen embeddings have not seen the labels, and the tuned layers know on from off.
    """
    texts, labels = [each.query for each in examples], list(map(_intent_name, examples))
    frozen, tuned = (model.sentence_vectors(texts, tuned) for tuned in (False, True))
    if frozen is None or tuned is None:
        return {}
    found = {}
    for index, (text, label) in enumerate(zip(texts, labels, strict=True)):
        winners = set()
        for vectors in (frozen, tuned):
            cosines = vectors @ vectors[index]
            cosines[index] = -1
            nearest = np.argpartition(-cosines, _NEIGHBOURS)[:_NEIGHBOURS]
            votes = Counter(labels[each] for each in nearest)
            [(winner, count)] = votes.most_common(1)
            winners.add(winner if count >= _MAJORITY * _NEIGHBOURS else label)
        if len(winners) == 1 and winners != {label}:
            found[text] = label, winners.pop()
    return found


def _intent_name(example: Example) -> str:
    intent = read_intent(example.template, {})
    return intent.name if intent else example.template

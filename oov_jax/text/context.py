"""Choosing among a phrase's types from the words around it, by logistic regression."""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from oov_jax.text.phrases import Occurrence, Phrases
from oov_jax.text.tokens import is_numeral

PLAIN = "-"
"""The label of words that are no argument. Every other label is a type."""

Weights: TypeAlias = Mapping[str, Mapping[str, float]]
"""A table of weights. A lexicon stores it by feature, and uses it by label."""

_EPOCHS = 12
_LEARNING_RATE = 0.3
_SMALLEST_WEIGHT = 0.02
_PLAIN_AFTER = {
    "us": {"book", "find", "get", "give", "help", "let", "show", "take", "tell"},
    "as": {"early", "late", "long", "many", "much", "same", "soon", "such", "well"},
}
_PLAIN_BEFORE = {
    "as": {"a", "early", "late", "long", "many", "much", "possible", "soon", "the", "well"},
}
FUNCTION_WORDS = _PLAIN_AFTER.keys() | _PLAIN_BEFORE.keys()
_DIGITS = "0123456789"


class Choice(NamedTuple):
    """One decision that a training query shows."""

    phrase: str
    is_number: bool
    features: list[str]
    labels: list[str]
    answer: str


def features(
    words: Sequence[str],
    follows_dollar: bool,
    occurrence: Occurrence,
    before: Sequence[str],
    phrases: Phrases,
) -> list[str]:
    """Describe an occurrence. `before` has the words so far, with their arguments replaced."""
    end, phrase, constants, is_number = occurrence
    last = before[-1].rstrip(_DIGITS) if before else "^"
    second_last = before[-2].rstrip(_DIGITS) if len(before) > 1 else "^"
    after = _neighbour(words[end], phrases) if end < len(words) else "$"
    second_after = _neighbour(words[end + 1], phrases) if end + 1 < len(words) else "$"
    if is_number and follows_dollar:
        after, second_after = "dollars", after
    types = " ".join(constants)
    return [
        f"types {types}",
        f"size {min(map(len, constants.values()))} {types}"
        if is_number
        else f"{types} after {last}",
        "digits" if is_numeral(phrase) else f"phrase {phrase}",
        f"after {last}",
        f"after {second_last} {last}",
        f"two after {second_last}",
        f"before {after}",
        f"before {after} {second_after}",
        f"between {last} {after}",
    ]


def _neighbour(word: str, phrases: Phrases) -> str:
    """Return the word as a feature has it: any numeral alike, and a name as its type."""
    if is_numeral(word):
        return "#"
    constants = phrases.constants.get(word)
    return f"<{next(iter(constants))}>" if constants else word


def is_function_word(words: Sequence[str], start: int) -> bool:
    """Recognise `show us` and `as soon as`, which training queries have too rarely to teach."""
    word, last = words[start], words[start - 1] if start else ""
    after = words[start + 1] if start + 1 < len(words) else ""
    return last in _PLAIN_AFTER.get(word, ()) or after in _PLAIN_BEFORE.get(word, ())


def transposed(weights: Weights) -> defaultdict[str, dict[str, float]]:
    columns: defaultdict[str, dict[str, float]] = defaultdict(dict)
    for outer, row in weights.items():
        for inner, weight in row.items():
            columns[inner][outer] = weight
    return columns


def scores(by_label: Weights, described: Sequence[str], labels: Iterable[str]) -> list[float]:
    """Return each label's logit."""
    return [sum(filter(None, map(by_label[label].get, described))) for label in labels]


def fit(choices: Iterable[Choice]) -> Weights:
    """Return weights by feature, from stochastic gradient descent on the log-likelihood."""
    order, shuffler = list(choices), random.Random(0)
    by_label: defaultdict[str, dict[str, float]] = defaultdict(dict, {PLAIN: _odds_of_plain(order)})
    for epoch in range(_EPOCHS):
        shuffler.shuffle(order)
        rate = _LEARNING_RATE * (1 - epoch / _EPOCHS)
        for _, _, described, labels, answer in order:
            logits = scores(by_label, described, labels)
            odds = [math.exp(logit - max(logits)) for logit in logits]
            for label, own in zip(labels, odds, strict=True):
                step, weights = rate * ((label == answer) - own / sum(odds)), by_label[label]
                for feature in described:
                    weights[feature] = weights.get(feature, 0.0) + step
    rounded = {
        label: {name: round(w, 2) for name, w in weights.items() if abs(w) >= _SMALLEST_WEIGHT}
        for label, weights in by_label.items()
    }
    return dict(sorted(transposed(rounded).items()))


def _odds_of_plain(choices: Iterable[Choice]) -> dict[str, float]:
    """Start from how often each phrase was plain, which then decides among unseen neighbours."""
    counts = Counter(
        (choice.phrase, choice.answer == PLAIN)
        for choice in choices
        if PLAIN in choice.labels and not is_numeral(choice.phrase)
    )
    return {
        f"phrase {phrase}": math.log((counts[phrase, True] + 0.5) / (counts[phrase, False] + 0.5))
        for phrase, _ in counts
    }

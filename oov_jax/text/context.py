"""Choosing among a phrase's types from the words around it, by logistic regression."""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from oov_jax.text.numbers import word_at
from oov_jax.text.phrases import Occurrence, Phrases
from oov_jax.text.tokens import is_numeral

PLAIN = "-"
"""The label of words that are no argument. Every other label is a type."""

Weights: TypeAlias = Mapping[str, Mapping[str, float]]
"""By feature, then by label."""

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
    after = _kind(words[end], phrases) if end < len(words) else "$"
    second_after = _kind(words[end + 1], phrases) if end + 1 < len(words) else "$"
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


def _kind(word: str, phrases: Phrases) -> str:
    if is_numeral(word):
        return "#"
    constants = phrases.constants.get(word)
    return f"<{next(iter(constants))}>" if constants else word


def is_function_word(words: Sequence[str], start: int) -> bool:
    """`show us` and `as soon as` are too rare in training queries to be learned."""
    word, last = words[start], words[start - 1] if start else ""
    after = word_at(words, start + 1)
    return last in _PLAIN_AFTER.get(word, ()) or after in _PLAIN_BEFORE.get(word, ())


def by_label(weights: Weights) -> defaultdict[str, dict[str, float]]:
    """Turn `weights` round, so that each label's score is one pass of compiled code."""
    columns: defaultdict[str, dict[str, float]] = defaultdict(dict)
    for feature, row in weights.items():
        for label, weight in row.items():
            columns[label][feature] = weight
    return columns


def choose(columns: Weights, described: Sequence[str], labels: Iterable[str]) -> str:
    """The likeliest label; the first where nothing speaks for another."""
    best, highest = PLAIN, -math.inf
    for label in labels:
        if (score := sum(filter(None, map(columns[label].get, described)))) > highest:
            best, highest = label, score
    return best


def fit(choices: Iterable[Choice]) -> Weights:
    """Stochastic gradient descent on the log-likelihood, in a fixed order."""
    order, shuffler = list(choices), random.Random(0)
    weights = _odds_of_plain(order)
    for epoch in range(_EPOCHS):
        shuffler.shuffle(order)
        rate = _LEARNING_RATE * (1 - epoch / _EPOCHS)
        for _, described, labels, answer in order:
            scores = _scores(weights, described, labels)
            top = max(scores.values())
            total = sum(math.exp(score - top) for score in scores.values())
            for label, score in scores.items():
                step = rate * ((label == answer) - math.exp(score - top) / total)
                for feature in described:
                    row = weights.setdefault(feature, {})
                    row[label] = row.get(label, 0.0) + step
    rounded = {
        feature: {
            label: round(weight, 2)
            for label, weight in row.items()
            if abs(weight) >= _SMALLEST_WEIGHT
        }
        for feature, row in sorted(weights.items())
    }
    return {feature: row for feature, row in rounded.items() if row}


def _odds_of_plain(choices: Iterable[Choice]) -> dict[str, dict[str, float]]:
    """Start from how often each phrase was plain, which then decides among unseen neighbours."""
    counts = Counter(
        (choice.phrase, choice.answer == PLAIN)
        for choice in choices
        if PLAIN in choice.labels and not is_numeral(choice.phrase)
    )
    return {
        f"phrase {phrase}": {
            PLAIN: math.log((counts[phrase, True] + 0.5) / (counts[phrase, False] + 0.5))
        }
        for phrase, _ in counts
    }


def _scores(weights: Weights, described: Iterable[str], labels: Iterable[str]) -> dict[str, float]:
    scores = dict.fromkeys(labels, 0.0)
    for row in filter(None, map(weights.get, described)):
        for label, weight in row.items():
            if label in scores:
                scores[label] += weight
    return scores

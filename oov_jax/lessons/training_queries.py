"""The training queries, by their words, so that a rule is tried only on those that it may fit."""

from collections import defaultdict
from collections.abc import Iterable

from oov_jax.lessons.rules import Rule
from oov_jax.text.tokens import tokenize


class TrainingQueries:
    def __init__(self, queries: Iterable[str]) -> None:
        self._queries = list(dict.fromkeys(queries))
        self._by_word: dict[str, set[int]] = defaultdict(set)
        for index, query in enumerate(self._queries):
            for word in tokenize(query).words:
                self._by_word[word].add(index)

    def with_words_of(self, rules: Iterable[Rule]) -> list[str]:
        """Those that have all the words of some rule."""
        found: set[int] = set()
        for rule in rules:
            found |= set.intersection(*(self._by_word.get(word, set()) for word in rule.words))
        return [self._queries[index] for index in sorted(found)]

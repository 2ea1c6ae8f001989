"""A run's examples, indexed so that a lesson is tried where it may matter."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence

from oov_jax.data.examples import Example
from oov_jax.lessons.rules import Rule
from oov_jax.text.form_tokens import form_tokens
from oov_jax.text.tokens import tokenize

_DOUBT = 0.2


class TrainingQueries:
    def __init__(self, examples: Sequence[Example]) -> None:
        self.examples = examples
        self.forms = {example.query: example.logical_form for example in examples}
        self._queries = list(self.forms)
        self._by_word: dict[str, set[int]] = defaultdict(set)
        self._by_symbol: dict[str, set[int]] = defaultdict(set)
        for index, example in enumerate({each.query: each for each in examples}.values()):
            for word in tokenize(example.query).words:
                self._by_word[word].add(index)
            for symbol in form_tokens(example.template):
                self._by_symbol[symbol].add(index)
        self.symbols = set(self._by_symbol)
        """The tokens of the forms, but for the values that queries say."""

    def with_words_of(self, rules: Iterable[Rule]) -> list[str]:
        """Return the queries that have all the words of some rule."""
        found: set[int] = set()
        for rule in rules:
            found |= set.intersection(*(self._by_word.get(word, set()) for word in rule.words))
        return [self._queries[index] for index in sorted(found)]

    def tells(self, phrase: str, symbol: str) -> float:
        """Return how much likelier a phrase makes a symbol of the form. A rare one tells less."""
        having = set.intersection(*(self._by_word.get(word, set()) for word in phrase.split()))
        owners, total = self._by_symbol[symbol], len(self._queries)
        return len(owners & having) / (len(having) + _DOUBT * total**0.5) - len(owners) / total

    def nearest_first(self, text: str) -> list[str]:
        """Rank the queries by the words that they share with `text`. A rare word counts more."""
        shared: dict[int, float] = defaultdict(float)
        for word in dict.fromkeys(tokenize(text).words):
            for index in (own := self._by_word.get(word, set())):
                shared[index] += math.log(1 + len(self._queries) / len(own))
        ranked = sorted(range(len(self._queries)), key=lambda index: -shared[index])
        return [self._queries[index] for index in ranked]

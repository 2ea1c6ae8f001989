"""Spelling repair: from a word that is none to the nearest that the domain has."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import pairwise

from oov_jax.text.edit_distance import near_words
from oov_jax.text.english import is_english
from oov_jax.text.rewrites import Rewrite
from oov_jax.text.tokens import Span, tokenize

_SHORTEST, _TWO_TYPOS_FROM, _LONGEST = 3, 8, 30
_FOREIGN_SHARE = 0.25


class Speller:
    def __init__(
        self,
        queries: Iterable[Sequence[str]],
        others: Iterable[str],
        dictionary: Container[str],
        is_cautious: bool = False,
    ) -> None:
        """Repairs lead to words of `queries` and to `others`. A `dictionary` word is no typo.

        A cautious speller leaves what may be a new name or an invented verb, such as `tahini`.
        """
        queries = list(queries)
        self._counts = Counter(word for query in queries for word in query)
        self._counts.update(set(others))
        self._pairs = {pair for query in queries for pair in pairwise(["", *query, ""])}
        self._words = sorted(word for word in self._counts if word.isalpha())
        self._dictionary, self._is_cautious = dictionary, is_cautious

    def repair(self, query: str, unknown: Container[str]) -> Rewrite | None:
        """Only `unknown` words change, and none in a query that seems to be in another language."""
        words, spans = tokenize(query)
        if not (edits := list(self._edits(words, spans, unknown))):
            return None
        foreign = sum(
            word in unknown and word.isalpha() and not is_english(word)
            for word, (start, _) in zip(words, spans, strict=True)
            if not any(first <= start < last for (first, last), _ in edits)
        )
        is_foreign = foreign >= max(2, _FOREIGN_SHARE * len(words))
        return None if is_foreign else Rewrite.of(query, edits)

    def _edits(
        self, words: list[str], spans: list[Span], unknown: Container[str]
    ) -> Iterator[tuple[Span, str]]:
        padded, joined_up = ["", *words, ""], -1
        for place, (before, word, after) in enumerate(zip(padded, words, padded[2:], strict=False)):
            if place == joined_up:
                continue
            if after and word + after in self._counts and (word in unknown or after in unknown):
                joined_up = place + 1
                yield (spans[place][0], spans[joined_up][1]), word + after
            elif word in unknown and (repaired := self._repaired(before, word, after)):
                yield spans[place], repaired

    def _repaired(self, before: str, word: str, after: str) -> str | None:
        if not (word.isalpha() and _SHORTEST <= len(word) <= _LONGEST) or word in self._counts:
            return None

        def neighbours_seen(text: str) -> int:
            return sum(pair in self._pairs for pair in pairwise([before, *text.split(), after]))

        is_word = word in self._dictionary or is_english(word)
        most = 1 if is_word else 1 + (len(word) > 4) + (len(word) > 8)
        near = near_words(word, self._words, most)
        options = [(known, cost) for known, cost in near if cost == 1 or known[0] == word[0]]
        if self._is_cautious:
            options = _beyond_doubt(word, options)
        if is_word:
            # A real word is a typo only where the other stood between the same words in training.
            options = [(known, cost) for known, cost in options if neighbours_seen(known) == 2]
        else:
            halves = ((word[:cut], word[cut:]) for cut in range(1, len(word)))
            options += [(" ".join(pair), 1) for pair in halves if self._may_be_two(*pair)]

        def rank(option: tuple[str, int]) -> tuple[float, int]:
            known, cost = option
            first_letter_typo = 0.6 * (known[0] != word[0])
            return cost + first_letter_typo - 0.4 * neighbours_seen(known), -self._counts[known]

        return min(options, key=rank)[0] if options else None

    def _may_be_two(self, first: str, second: str) -> bool:
        are_known = first in self._counts and second in self._counts
        return (first, second) in self._pairs or (are_known and min(len(first), len(second)) > 1)


def _beyond_doubt(word: str, options: list[tuple[str, int]]) -> list[tuple[str, int]]:
    """`ulock` is as near to `lock` as to `unlock`, so it stays as it is."""
    if any((f"un{known}", cost) in options for known, cost in options):
        return []
    is_long = len(word) >= _TWO_TYPOS_FROM
    return [
        (known, cost)
        for known, cost in options
        if is_long or (cost == 1 and (word[0] in known[:2] or word[1:] == known))
    ]

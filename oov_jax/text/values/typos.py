"""Misspellings of listed names, which spelling repair mends and no value may take."""

from collections.abc import Callable
from functools import cached_property

from oov_jax.text.arguments import replace_arguments
from oov_jax.text.english import is_english
from oov_jax.text.lexicon import Lexicon
from oov_jax.text.phrases import phrase_of
from oov_jax.text.spelling import near_words
from oov_jax.text.values.units import Unit

_SHORTEST, _LONG = 4, 9
_MOST_TRIED = 5


class TypoDetector:
    def __init__(self, lexicon: Lexicon, is_common: Callable[[str], bool]) -> None:
        """A word that `is_common` is meant as it stands: `mario` is no typo for `maria`."""
        self._lexicon, self._is_common = lexicon, is_common

    @cached_property
    def _spellings(self) -> dict[str, str]:
        """The words of names, and names without their spaces; each with what it is written for."""
        phrases = [phrase_of(entry.phrase) for entry in self._lexicon.entries]
        joined = {phrase.replace(" ", ""): phrase for phrase in phrases}
        return joined | {word: word for phrase in phrases for word in phrase.split()}

    def is_typo(self, text: str, unit: Unit) -> bool:
        """Whether a letter or two make this unknown word part of a listed name."""
        word, (start, end) = unit.key, unit.span
        if len(word) < _SHORTEST or not word.isalpha() or self._is_common(word) or is_english(word):
            return False
        most = 1 + (len(word) >= _LONG)
        near = near_words(word, self._spellings.keys(), most)[:_MOST_TRIED]
        return any(
            set(mended.split()).isdisjoint(
                replace_arguments(text[:start] + mended + text[end:], self._lexicon).words
            )
            for mended in (self._spellings[spelling] for spelling, _ in near)
        )

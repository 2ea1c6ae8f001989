"""Words as a pretrained transformer reads them."""

import re
from bisect import bisect
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import accumulate
from typing import TYPE_CHECKING

from oov_jax.text.tokens import is_unspaced

if TYPE_CHECKING:
    from tokenizers import Tokenizer

_MAX_CHARACTERS = 100
WORD_START = "\u2581"  # SentencePiece's mark; WordPiece marks the other subwords instead
_REMEMBERED = 50_000
# Passports write these letters as two (ICAO Doc 9303), and so do people who lack their keys.
_UMLAUTS = {"ae": "ä", "oe": "ö", "ue": "ü", "aa": "å"}
_ALPHABETS = _UMLAUTS, _UMLAUTS | {"ss": "ß"}, {"ae": "æ", "oe": "ø", "aa": "å"}


def spellings_of(word: str) -> list[str]:
    """Return a lower-case word, and then the ways to write it with accents or a capital."""
    accented = dict.fromkeys([word, *(_accented(word, letters) for letters in _ALPHABETS)])
    return [spelling for each in accented for spelling in (each, each.capitalize())]


def _accented(word: str, letters: dict[str, str]) -> str:
    return re.sub("|".join(letters), lambda pair: letters[pair[0]], word)


def _is_lower(word: str) -> bool:
    return word.islower() or (len(word) > 1 and word == word.lower())  # a script may have no case


class Subwords:
    def __init__(self, tokenizer: "Tokenizer") -> None:
        self.tokenizer = tokenizer
        self.opening, self.closing = tokenizer.encode("").ids
        self._space = " " * (self._encode(" a") != self._encode("a"))  # as RoBERTa's words begin
        self._keeps_accents = self._encode("\xe4") != self._encode("a")
        self._has_whole_words = type(tokenizer.model).__name__ == "WordPiece"
        """If so, a word of the vocabulary is its own subword, which is far quicker to look up."""
        self._split = lru_cache(_REMEMBERED)(self._shortest_split)

    def split(self, word: str) -> list[int]:
        """Split a lower-case word, in whichever of its spellings has the fewest subwords."""
        return self._split(word[:_MAX_CHARACTERS])

    def split_together(self, letters: Sequence[str]) -> list[list[int]]:
        """Split letters of a script without spaces. Each gets the subword that it is a part of."""
        text, ends = "".join(letters), list(accumulate(map(len, letters)))
        found = self.tokenizer.encode(text, add_special_tokens=False)
        own: list[list[int]] = [[] for _ in letters]
        for subword, token, span in zip(found.ids, found.tokens, found.offsets, strict=True):
            if token != WORD_START:
                for subwords in own[bisect(ends, span[0]) : bisect(ends, span[1] - 1) + 1]:
                    subwords.append(subword)
        return own

    @cached_property
    def dictionary(self) -> dict[str, int]:
        """The words that are one subword, roughly from common to rare, with its number."""
        vocabulary = sorted(self.tokenizer.get_vocab().items(), key=lambda item: item[1])
        for start in (WORD_START, "\u0120"):
            if any(token.startswith(start) and token != start for token, _ in vocabulary[:1000]):
                begin = (each for each in vocabulary if each[0][0] == start or is_unspaced(each[0]))
                vocabulary = [(token.removeprefix(start), n) for token, n in begin]
        words = {word: n for word, n in vocabulary if word.isalpha() and _is_lower(word)}
        capitals = ((w.lower(), n) for w, n in vocabulary if w.isalpha() and w.istitle())
        return words | {word: n for word, n in capitals if word not in words}

    def _shortest_split(self, word: str) -> list[int]:
        is_plain = self._has_whole_words and word.isascii() and word.isalpha()
        if is_plain and (number := self.tokenizer.token_to_id(word)) is not None:
            return [number]
        word = word.encode(errors="replace").decode()  # the tokenizer refuses half a character
        spellings = spellings_of(word) if self._keeps_accents else [word]
        return min((self._encode(self._space + each) for each in spellings), key=len)

    def _encode(self, text: str) -> list[int]:
        return self.tokenizer.encode(text, add_special_tokens=False).ids

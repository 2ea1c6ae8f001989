"""Finding listed values in a query, however they are spaced, accented, inflected or numbered."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from oov_jax.text.english import is_english, lemmas
from oov_jax.text.entities import Entry
from oov_jax.text.numbers import NUMBER_OPENINGS, read_numbers
from oov_jax.text.patterns import Pattern
from oov_jax.text.phrases.index import CACHED_WORDS, Index
from oov_jax.text.quantities import is_quantity
from oov_jax.text.spelling import near_words
from oov_jax.text.tokens import Tokens, tokenize

_NUMBER_WORDS = frozenset(NUMBER_OPENINGS) - {"minus", "negative"}
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\u00ad"))
_UNACCENTED = dict.fromkeys(range(0x300, 0x370)) | str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "\u0131": "i", "_": ""}
)
_POSSESSIVE = re.compile(r"['\u2019]s\b", re.IGNORECASE)
_DIGITS = re.compile(r"\d+")
_CODE = re.compile(r"\S*[\d@]\S*")
_NO_PREFIXES = frozenset(("a", "an", "the", "i", "to", "in", "on", "at", "is", "be", "for", "my"))
"""`a way` is not `away`."""
_SHORTEST_INFLECTED, _SHORTEST_MISSPELT, _TWO_TYPOS_FROM = 3, 4, 10
_SHORTEST_MISSPELT_NAME = 6


class Match(NamedTuple):
    """A name or a pattern that was found from word `start` up to word `end`."""

    start: int
    end: int
    type: str
    constant: str | None
    """`None` for a match of a pattern."""


class Gazetteer(Index):
    """Matches loosely: a key is a name's words run together, without accents, numbers in digits.

    Where several entries share a phrase and a type, the first one counts.
    """

    def __init__(
        self,
        entries: Iterable[Entry],
        patterns: Iterable[tuple[str, str]] = (),
        is_word: Callable[[str], bool] = is_english,
    ) -> None:
        """A word of English is never taken for a typo, and neither is one that `is_word`."""
        self._patterns = [Pattern(name, source) for name, source in patterns]
        self._is_word = lambda word: is_word(word) or is_english(word)
        self._entries: dict[str, list[Entry]] = {}
        for entry in entries:
            phrase = entry.phrase
            for wording in {phrase, phrase.replace("&", " and "), _POSSESSIVE.sub("", phrase)}:
                if key := self._key(_words(wording)):
                    self._entries.setdefault(key, []).append(entry)
        super().__init__(self._entries)
        # Most words begin no name, which this tells far faster than a walk does.
        self._may_open = lru_cache(CACHED_WORDS)(
            lambda word: word in _NUMBER_WORDS or self._begins_with(_folded(word))
        )

    def matches(self, text: str, tokens: Tokens) -> list[Match]:
        """Find the longest names from the left, once for each type, and the patterns' matches."""
        words, spans = tokens
        found, start = [], 0
        while start < len(words):
            if not self._may_open(words[start]):
                start += 1
                continue
            end, entries = self._longest(text, tokens, start)
            if entries:
                constants = {entry.type: entry.constant for entry in reversed(entries)}
                found += [Match(start, end, *pair) for pair in sorted(constants.items())]
            start = end
        for pattern in self._patterns:
            for first, last in pattern.find(text):
                start = bisect_left(spans, first, key=lambda span: span[0])
                end = bisect_right(spans, last, key=lambda span: span[1])
                if start < end:
                    found.append(Match(start, end, pattern.name, None))
        return sorted(found, key=lambda match: match[:2]) if self._patterns else found

    def look_up(self, said: str, types: Collection[str]) -> Entry | None:
        """Return the entry of one of `types` that `said` means; `None` for none, or for a tie."""
        said = said.translate(_INVISIBLE)
        if not (words := _words(said)):
            return None
        for wording in dict.fromkeys([said, said.replace("&", " and ")]):
            end, entries = self._longest(wording, tokens := tokenize(wording), 0, types)
            if entries and end == len(tokens.words):
                return _clear_choice(entries, words)
        return _clear_choice(self._misspelt(words, types), words)

    def _longest(
        self, text: str, tokens: Tokens, start: int, types: Collection[str] | None = None
    ) -> tuple[int, list[Entry]]:
        """Return the end and the entries of the longest name at `start`, or where to go on."""
        words, spans = tokens
        for end, key, is_inflected in self.walk(words, start):
            said = text[spans[start][0] : spans[end - 1][1]]
            entries = [each for each in self._entries[key] if types is None or each.type in types]
            if entries := self._meant(entries, said, words[start:end], is_inflected):
                return end, entries
        return self._piece(words, start)[1], []

    def _key(self, words: Sequence[str]) -> str:
        key, start = "", 0
        while start < len(words):
            piece, start = self._piece(words, start)
            key = self._joined(key, piece)
        return key

    @staticmethod
    def _piece(words: Sequence[str], start: int) -> tuple[str, int]:
        """Take a word without its accents, or a whole number in words as its digits."""
        word = words[start]
        if word not in _NUMBER_WORDS:
            return _folded(word), start + 1
        number, ordinal = map(read_numbers(words, start).get, ("number", "day"))
        if ordinal and (not number or ordinal.size > number.size):
            units = 0 if 11 <= int(ordinal.text) <= 13 else int(ordinal.text) % 10
            suffix = {1: "st", 2: "nd", 3: "rd"}.get(units, "th")
            return ordinal.text + suffix, start + ordinal.size
        return (number.text, start + number.size) if number else (word, start + 1)

    @staticmethod
    def _forms(piece: str) -> Sequence[str]:
        """Return the piece, and what could be its singular or its plural."""
        if len(piece) < _SHORTEST_INFLECTED or not piece.isalpha():
            return [piece]
        forms = [piece]
        for singular, plural in (("", "s"), ("", "es"), ("y", "ies")):
            stem = piece.removesuffix(plural) + singular
            if piece.endswith(plural) and len(stem) >= _SHORTEST_INFLECTED:
                forms.append(stem)
            elif piece.endswith(singular):
                forms.append(piece.removesuffix(singular) + plural)
        return forms

    @staticmethod
    def _joined(prefix: str, piece: str) -> str:
        """Run them together, except digits: `plug 1 2` is not `plug 12`."""
        is_apart = piece[:1].isdigit() and prefix[-1:].isdigit()
        return f"{prefix} {piece}" if is_apart else prefix + piece

    def _meant(
        self, entries: list[Entry], said: str, words: list[str], is_inflected: bool
    ) -> list[Entry]:
        """Keep the entries that `said` means, of all that share its key, the closest first."""
        exact, same, alike = [], [], []
        for entry in entries:
            if entry.phrase == said:
                exact.append(entry)
            elif "@" in entry.phrase:  # every mark of an address counts
                same += [entry] * (entry.phrase.lower() == said.lower())
            elif (listed := _words(entry.phrase)) == words:
                same.append(entry)
            elif not (
                is_quantity(entry.phrase)
                or (listed[0] != words[0] in _NO_PREFIXES and _is_run_together(said, words))
                or (is_inflected and not self._is_inflection(said, words, listed))
            ):
                alike.append(entry)
        return exact + same + alike

    def _is_inflection(self, said: str, words: list[str], listed: list[str]) -> bool:
        """Accept `olive` for `olives`, but not `Andreas` for `Andrea`, nor `new` for `news`."""
        if len(words) > 1 or len(listed) > 1 or _POSSESSIVE.search(said):
            return True
        singular, plural = sorted([*words, *listed], key=len)
        if singular in lemmas(plural).get("NOUN", ()):
            return True
        return plural == words[0] and not self._is_word(plural)

    def _misspelt(self, words: list[str], types: Collection[str]) -> list[Entry]:
        """Return the nearest entries that differ from `words` only in words that don't exist."""
        key = self._key(words)
        if len(key) < _SHORTEST_MISSPELT or all(map(self._is_meant_as_said, words)):
            return []
        most = 1 + (len(key) >= _TWO_TYPOS_FROM)
        near: dict[int, list[Entry]] = defaultdict(list)
        for type_ in types:
            for size in range(len(key) - most, len(key) + most + 1):
                keys = self._keys_by_size.get((type_, size), ())
                for other, distance in near_words(key, keys, most):
                    near[distance] += [
                        entry
                        for entry in self._entries[other]
                        if entry.type == type_
                        and _DIGITS.findall(key) == _DIGITS.findall(other)
                        and self._is_typo(words, entry.phrase, distance)
                    ]
        return next((near[distance] for distance in sorted(near) if near[distance]), [])

    def _is_typo(self, words: list[str], phrase: str, distance: int) -> bool:
        listed = set(map(_folded, _words(phrase)))
        changed = [word for word in words if _folded(word) not in listed and not word.isdecimal()]
        changed = [word for word in changed if word not in _NUMBER_WORDS]
        return (
            # Two edits make another word of a short one, even in a long name.
            sum(map(len, changed)) >= (1 if distance == 1 else _TWO_TYPOS_FROM - 2)
            and not any(map(self._is_meant_as_said, changed))
            and not _CODE.fullmatch(phrase)
            # Patt is not Matt, nor is Erik Eric.
            and not (phrase.istitle() and len(phrase) < _SHORTEST_MISSPELT_NAME)
        )

    def _is_meant_as_said(self, word: str) -> bool:
        is_short = len(word) < _SHORTEST_INFLECTED
        return is_short or not word.isalpha() or word in _NUMBER_WORDS or self._is_word(word)

    @cached_property
    def _keys_by_size(self) -> dict[tuple[str, int], list[str]]:
        keys = defaultdict(list)
        for key, entries in self._entries.items():
            for type_ in {entry.type for entry in entries}:
                keys[type_, len(key)].append(key)
        return keys


def _clear_choice(entries: Sequence[Entry], words: list[str]) -> Entry | None:
    """Return the first entry, if it is what was said or has no rival."""
    is_clear = len({entry.constant for entry in entries}) == 1
    return entries[0] if is_clear or (entries and _words(entries[0].phrase) == words) else None


def _is_run_together(said: str, words: list[str]) -> bool:
    """Tell whether a space parts the first word from a second that is more than a letter."""
    return len(words) > 1 and len(words[1]) > 1 and said[len(words[0])] == " "


@lru_cache(CACHED_WORDS)
def _words(phrase: str) -> list[str]:
    return tokenize(phrase if phrase.isascii() else phrase.translate(_INVISIBLE)).words


@lru_cache(CACHED_WORDS)
def _folded(word: str) -> str:
    return unicodedata.normalize("NFKD", word.casefold()).translate(_UNACCENTED)

"""Finding listed values in a query, however they are spaced, accented, inflected or numbered."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple, TypeAlias

from oov_jax.text.edit_distance import near_words
from oov_jax.text.english import is_english, lemmas
from oov_jax.text.entities import Entry
from oov_jax.text.numbers import NUMBER_OPENINGS, read_day, read_number
from oov_jax.text.patterns import Pattern
from oov_jax.text.quantities import is_quantity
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
_CACHED_WORDS = 20_000

_Prefixes: TypeAlias = tuple[tuple[str, bool], ...]
"""The beginnings of keys, each with whether a word was inflected."""
_EMPTY: _Prefixes = (("", False),)


class Match(NamedTuple):
    """From word `start` up to word `end`."""

    start: int
    end: int
    type: str
    constant: str | None
    """`None` for a match of a pattern."""


class _Found(NamedTuple):
    end: int
    entries: list[Entry]


class Gazetteer:
    """Where entries share a phrase and a type, the first one counts.

    Each entry is filed under a key: its words run together, without accents, numbers in digits.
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
                if key := _key(_words(wording)):
                    self._entries.setdefault(key, []).append(entry)
        self._keys = sorted(self._entries)
        # Most words open no phrase, and the pairs of words that go on with one keep coming back.
        self._opens = lru_cache(_CACHED_WORDS)(self._may_open)
        self._next = lru_cache(_CACHED_WORDS)(self._extend)

    def matches(self, text: str, tokens: Tokens) -> list[Match]:
        """The longest listed phrases from the left, once for each type; and patterns' matches."""
        words, spans = tokens
        found, start = [], 0
        while start < len(words):
            if not self._opens(words[start]):
                start += 1
            elif longest := self._longest(text, tokens, start):
                constants = {entry.type: entry.constant for entry in reversed(longest.entries)}
                found += [Match(start, longest.end, *pair) for pair in sorted(constants.items())]
                start = longest.end
            else:
                start = _piece(words, start)[1]
        for pattern in self._patterns:
            for first, last in pattern.find(text):
                start = bisect_left(spans, first, key=lambda span: span[0])
                end = bisect_right(spans, last, key=lambda span: span[1])
                if start < end:
                    found.append(Match(start, end, pattern.name, None))
        return sorted(found, key=lambda match: match[:2]) if self._patterns else found

    def look_up(self, said: str, types: Collection[str]) -> Entry | None:
        """The entry of one of `types` that these words mean; `None` if there is none, or a tie."""
        said = said.translate(_INVISIBLE)
        if not (words := _words(said)):
            return None
        for wording in dict.fromkeys([said, said.replace("&", " and ")]):
            longest = self._longest(wording, tokens := tokenize(wording), 0, types)
            if longest and longest.end == len(tokens.words):
                return _only(longest.entries, words)
        return _only(self._misspelt(words, types), words)

    def _may_open(self, word: str) -> bool:
        return word in _NUMBER_WORDS or bool(self._next(_EMPTY, _folded(word)))

    def _extend(self, keys: _Prefixes, piece: str) -> _Prefixes:
        """Those that `piece` leads to. One without an inflection comes first."""
        extended = []
        for key, is_inflected in keys:
            if self._begins_key(_joined(key, piece[:2])):  # all its forms begin alike
                for form in _forms(piece):
                    if self._begins_key(longer := _joined(key, form)):
                        extended.append((longer, is_inflected or form != piece))
        return tuple(extended)

    def _begins_key(self, prefix: str) -> bool:
        at = bisect_left(self._keys, prefix)
        return at < len(self._keys) and self._keys[at].startswith(prefix)

    def _longest(
        self, text: str, tokens: Tokens, start: int, types: Collection[str] | None = None
    ) -> _Found | None:
        words, spans = tokens
        piece, end = _piece(words, start)
        keys, longest = self._next(_EMPTY, piece), None
        while keys:
            for key, is_inflected in keys:
                if key in self._entries:
                    said, own = text[spans[start][0] : spans[end - 1][1]], words[start:end]
                    entries = self._entries[key]
                    if types is not None:
                        entries = [entry for entry in entries if entry.type in types]
                    if entries := self._meant(entries, said, own, is_inflected):
                        longest = _Found(end, entries)
                        break
            if end == len(words):
                break
            piece, end = _piece(words, end)
            keys = self._next(keys, piece)
        return longest

    def _meant(
        self, entries: list[Entry], said: str, words: list[str], is_inflected: bool
    ) -> list[Entry]:
        """Of the entries under the key of what was said, those that it means, the closest first."""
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
        """`olive` is one of `olives`; `Andreas` is not of `Andrea`, nor `new` of `news`."""
        if len(words) > 1 or len(listed) > 1 or _POSSESSIVE.search(said):
            return True
        singular, plural = sorted([*words, *listed], key=len)
        if singular in lemmas(plural).get("NOUN", ()):
            return True
        return plural == words[0] and not self._is_word(plural)

    def _misspelt(self, words: list[str], types: Collection[str]) -> list[Entry]:
        """The nearest entries that differ from `words` only in words that don't exist."""
        key = _key(words)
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

    def _is_typo(self, words: list[str], phrase: str, distance: float) -> bool:
        listed = set(map(_folded, _words(phrase)))
        changed = [word for word in words if _folded(word) not in listed and not word.isdecimal()]
        changed = [word for word in changed if word not in _NUMBER_WORDS]
        return (
            # Two edits make another word of a short one, even in a long name.
            sum(map(len, changed)) >= (1 if distance == 1 else _TWO_TYPOS_FROM - 2)
            and not any(map(self._is_meant_as_said, changed))
            and not _CODE.fullmatch(phrase)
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


def _only(entries: Sequence[Entry], words: list[str]) -> Entry | None:
    """The first, if it is what was said or has no rival."""
    is_clear = len({entry.constant for entry in entries}) == 1
    return entries[0] if is_clear or (entries and _words(entries[0].phrase) == words) else None


def _is_run_together(said: str, words: list[str]) -> bool:
    """Whether a space parts the first word from a second that is more than a letter."""
    return len(words) > 1 and len(words[1]) > 1 and said[len(words[0])] == " "


@lru_cache(_CACHED_WORDS)
def _words(phrase: str) -> list[str]:
    return tokenize(phrase if phrase.isascii() else phrase.translate(_INVISIBLE)).words


def _key(words: Sequence[str]) -> str:
    key, start = "", 0
    while start < len(words):
        piece, start = _piece(words, start)
        key = _joined(key, piece)
    return key


def _joined(key: str, piece: str) -> str:
    """`plug 1 2` is not `plug 12`."""
    return f"{key} {piece}" if piece[:1].isdigit() and key[-1:].isdigit() else key + piece


def _piece(words: Sequence[str], start: int) -> tuple[str, int]:
    """A word, or a whole number in words, as a key has it; and the index of the next word."""
    word = words[start]
    if word not in _NUMBER_WORDS:
        return (word if word.isalpha() and word.isascii() else _folded(word)), start + 1
    number, ordinal = read_number(words, start), read_day(words, start)
    if ordinal and (not number or ordinal.end > number.end):
        units = 0 if 11 <= ordinal.value <= 13 else int(ordinal.value) % 10
        return f"{ordinal}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(units, 'th') }", ordinal.end
    return (str(number), number.end) if number else (word, start + 1)


@lru_cache(_CACHED_WORDS)
def _folded(word: str) -> str:
    return unicodedata.normalize("NFKD", word.casefold()).translate(_UNACCENTED)


@lru_cache(_CACHED_WORDS)
def _forms(word: str) -> tuple[str, ...]:
    """The word, and what could be its singular or its plural."""
    if len(word) < _SHORTEST_INFLECTED or not word.isalpha():
        return (word,)
    forms = [word]
    for singular, plural in (("", "s"), ("", "es"), ("y", "ies")):
        stem = word.removesuffix(plural) + singular
        if word.endswith(plural) and len(stem) >= _SHORTEST_INFLECTED:
            forms.append(stem)
        elif word.endswith(singular):
            forms.append(word.removesuffix(singular) + plural)
    return tuple(forms)

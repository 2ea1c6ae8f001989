"""Finding what could be an argument at one place in a query: listed phrases, and numbers."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from oov_jax.errors import OovJaxError
from oov_jax.text.entities import Entry, NumberType
from oov_jax.text.numbers import (
    CLOCK_OPENINGS,
    NUMBER_OPENINGS,
    read_clock,
    read_day,
    read_number,
    read_year,
)
from oov_jax.text.tokens import is_numeral, tokenize

Readings: TypeAlias = Mapping[str, str]
"""The constant that a phrase stands for, for each type that it can have."""

Candidate: TypeAlias = tuple[int, str, Readings, bool]
"""The index of the word after a phrase, the phrase, its readings, and whether it is a number."""

_READERS = {"number": read_number, "day": read_day, "year": read_year, "clock": read_clock}
_SHORTEST_POSSESSOR = 3  # "as" and "us" are not the possessives of "a" and "u"


def phrase_of(text: str) -> str:
    """`st louis` for `St. Louis`."""
    return " ".join(tokenize(text).words)


class Phrases:
    """Where several entries share a phrase and a type, the first one counts."""

    def __init__(self, entries: Iterable[Entry], number_types: Iterable[NumberType]) -> None:
        self.readings: dict[str, dict[str, str]] = {}
        for text, type_, constant in entries:
            if phrase := phrase_of(text):
                self.readings.setdefault(phrase, {}).setdefault(type_, constant)
        for phrase, readings in list(self.readings.items()):
            if len(phrase) >= _SHORTEST_POSSESSOR and phrase[-1].isalpha():
                self.readings.setdefault(f"{phrase}s", readings)

        self._number_types: dict[str, list[NumberType]] = {}
        for number_type in number_types:
            if number_type.reader not in _READERS:
                raise OovJaxError(
                    f"the type {number_type.type!r} has the unknown reader {number_type.reader!r}; "
                    f"choose from {', '.join(_READERS)}"
                )
            self._number_types.setdefault(number_type.reader, []).append(number_type)
        self._number_readers = [
            (_READERS[reader], [(each.type, each.constant.split("{}")) for each in own])
            for reader, own in self._number_types.items()
        ]
        self.number_openings = {
            *(NUMBER_OPENINGS if self._number_types else ()),
            *(CLOCK_OPENINGS if "clock" in self._number_types else ()),
        }

        self.followers: dict[str, set[str]] = {}
        """For each beginning of a phrase, the words that can come next."""
        for phrase in (*self.readings, *self.number_openings):
            while " " in phrase:
                phrase, _, word = phrase.rpartition(" ")
                self.followers.setdefault(phrase, set()).add(word)
        self.openings = self.readings.keys() | self.followers.keys() | self.number_openings
        """Nothing begins at a word of letters that is not in here."""

    def candidates(self, words: Sequence[str], start: int) -> list[Candidate]:
        """The phrases that begin at `start`, longest first."""
        found: list[Candidate] = []
        phrase, end = words[start], start + 1
        opens_number = is_numeral(phrase)
        while True:
            if phrase in self.readings:
                found.append((end, phrase, self.readings[phrase], False))
            opens_number = opens_number or phrase in self.number_openings
            if end == len(words) or words[end] not in self.followers.get(phrase, ()):
                break
            phrase, end = f"{phrase} {words[end]}", end + 1
        if opens_number:
            return self._with_numbers(found, words, start)
        found.reverse()
        return found

    def _with_numbers(
        self, listed: list[Candidate], words: Sequence[str], start: int
    ) -> list[Candidate]:
        numbers: dict[int, dict[str, str]] = {}
        for read, patterns in self._number_readers:
            if number := read(words, start):
                value, end = number
                text = str(value) if type(value) is int else str(number)
                readings = numbers.setdefault(end, {})
                for type_, parts in patterns:
                    readings[type_] = text.join(parts)
        found = []
        for candidate in listed:
            if candidate[0] in numbers:
                numbers[candidate[0]].update(candidate[2])
            else:
                found.append(candidate)
        for end, readings in numbers.items():
            found.append((end, " ".join(words[start:end]), readings, True))
        found.sort(reverse=True)
        return found

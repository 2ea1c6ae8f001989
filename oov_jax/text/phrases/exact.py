"""Finding what could be an argument at one place in a query: listed phrases, and numbers."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from oov_jax.errors import OovJaxError
from oov_jax.text.entities import Entry, NumberType
from oov_jax.text.numbers import CLOCK_OPENINGS, NUMBER_OPENINGS, READERS, read_numbers
from oov_jax.text.phrases.index import Index
from oov_jax.text.tokens import is_numeral, phrase_of

Constants: TypeAlias = Mapping[str, str]
"""The constant that a phrase stands for, for each type that it can have."""

Occurrence: TypeAlias = tuple[int, str, Constants, bool]
"""The index of the word after a phrase, the phrase, its constants, and whether it is a number."""

_SHORTEST_POSSESSOR = 3  # "as" and "us" are not the possessives of "a" and "u"


class Phrases(Index):
    """Matches listed phrases word for word, or with an `s` at the end, and reads numbers.

    Where several entries share a phrase and a type, the first one counts.
    """

    def __init__(self, entries: Iterable[Entry], number_types: Iterable[NumberType]) -> None:
        self.constants: dict[str, dict[str, str]] = {}
        for text, type_, constant in entries:
            if phrase := phrase_of(text):
                self.constants.setdefault(phrase, {}).setdefault(type_, constant)
        for phrase, constants in list(self.constants.items()):
            if len(phrase) >= _SHORTEST_POSSESSOR and phrase[-1].isalpha():
                self.constants.setdefault(f"{phrase}s", constants)

        self._number_types: dict[str, list[tuple[str, list[str]]]] = {}
        """By reader, each type with the parts of its constant around the value."""
        for type_, reader, constant in number_types:
            if reader not in READERS:
                raise OovJaxError(
                    f"the type {type_!r} has the unknown reader {reader!r}; "
                    f"choose from {', '.join(READERS)}"
                )
            self._number_types.setdefault(reader, []).append((type_, constant.split("{}")))
        self.number_openings = {
            *(NUMBER_OPENINGS if self._number_types else ()),
            *(CLOCK_OPENINGS if "clock" in self._number_types else ()),
        }
        super().__init__([*self.constants, *self.number_openings])
        self.openings: dict[str, set[str]] = {}
        """The first word of each key, with the second words that it has."""
        for first, *rest in map(str.split, self.keys):
            self.openings.setdefault(first, set()).update(rest[:1])

    def occurrences(self, words: Sequence[str], start: int) -> list[Occurrence]:
        """Return the phrases and numbers that begin at `start`, longest first."""
        listed: list[Occurrence] = []
        opens_number = is_numeral(words[start])
        for end, key, _ in self.walk(words, start) if words[start] in self.openings else ():
            if key in self.constants:
                listed.append((end, key, self.constants[key], False))
            opens_number = opens_number or key in self.number_openings
        return self._with_numbers(listed, words, start) if opens_number else listed

    def _with_numbers(
        self, listed: list[Occurrence], words: Sequence[str], start: int
    ) -> list[Occurrence]:
        numbers: dict[int, dict[str, str]] = {}
        read = read_numbers(words, start) if self._number_types else {}
        for reader, patterns in self._number_types.items():
            if reader in read:
                text, size = read[reader]
                constants = numbers.setdefault(start + size, {})
                for type_, parts in patterns:
                    constants[type_] = text.join(parts)
        found = []
        for occurrence in listed:
            end, _, own, _ = occurrence
            if end in numbers:
                numbers[end].update(own)
            else:
                found.append(occurrence)
        for end, constants in numbers.items():
            found.append((end, " ".join(words[start:end]), constants, True))
        found.sort(reverse=True)
        return found

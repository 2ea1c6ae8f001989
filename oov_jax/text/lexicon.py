"""A domain's entities and argument tokens, with what training showed of their use."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from oov_jax.text.context import (
    FUNCTION_WORDS,
    PLAIN,
    features,
    is_function_word,
    scores,
    transposed,
)
from oov_jax.text.entities import Entry, Mention, NumberType
from oov_jax.text.phrases import Constants, Phrases
from oov_jax.text.tokens import tokenize
from oov_jax.text.usage import Usage, learn_usage, may_be_plain_number
from oov_jax.text.value_places import ValuePlaces


class Lexicon:
    def __init__(
        self,
        entries: Iterable[Entry],
        number_types: Iterable[NumberType],
        unnumbered: Iterable[str],
        usage: Usage,
        values: ValuePlaces | None = None,
    ) -> None:
        self.entries = tuple(entries)
        self.number_types = tuple(number_types)
        self.unnumbered = frozenset(unnumbered)
        """Types whose first token is the type's bare name."""
        self.usage = usage
        self.values = values
        """Where training had values. Only an LSTM has this, and only if its lists are partial."""
        self.types = _types(self.entries, self.number_types)
        self.phrases = Phrases(self.entries, self.number_types)
        self._weights = transposed(usage.weights)
        self._plain = frozenset(usage.plain)
        self._sure_words = self._find_sure_words()
        self.openings = self.phrases.openings.keys() | self.unnumbered
        """No argument begins at a word of letters that is not in here."""

    def __reduce__(self) -> tuple[Any, ...]:
        # The index's cache can't be pickled for a text worker.
        return Lexicon.from_json, (self.to_json(),)

    @classmethod
    def learn(
        cls,
        entries: Iterable[Entry],
        number_types: Iterable[NumberType],
        queries: Iterable[tuple[str, Sequence[Mention]]],
        tokens: Iterable[str],
    ) -> "Lexicon":
        """Learn from raw `queries` with all their mentions, and the `tokens` of the given ones."""
        number_types, queries, tokens = tuple(number_types), list(queries), set(tokens)
        entries, usage = learn_usage(entries, number_types, queries)
        bare = {
            type_ for type_ in tokens & _types(entries, number_types) if f"{type_}0" not in tokens
        }
        # A type that training never has may be named like a plain word, as `floor` is.
        spoken = (word for text, _ in queries for word in tokenize(text).words) if bare else ()
        return cls(entries, number_types, bare.difference(spoken), usage)

    def to_json(self) -> dict[str, Any]:
        return {
            "entries": [list(entry) for entry in self.entries],
            "number_types": [list(number_type) for number_type in self.number_types],
            "unnumbered": sorted(self.unnumbered),
            "usage": self.usage._asdict(),
            **({"values": self.values.to_json()} if self.values else {}),
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Lexicon":
        return cls(
            map(Entry._make, data["entries"]),
            map(NumberType._make, data["number_types"]),
            data["unnumbered"],
            Usage(**data["usage"]),
            ValuePlaces.from_json(data["values"]) if "values" in data else None,
        )

    def token(self, type_: str, index: int) -> str:
        """Return an argument's token: `ci1` for a query's second city."""
        return type_ if index == 0 and type_ in self.unnumbered else f"{type_}{index}"

    def type_of(self, token: str) -> str | None:
        """Return `ci` for `ci1`, and `None` for what is no argument token."""
        type_ = token.rstrip("0123456789")
        if type_ == token:
            return token if token in self.unnumbered else None
        # ATIS's `ap57` is a restriction, not its 58th airport.
        is_name = len(token) - len(type_) > 1 and token in self.phrases.constants
        return type_ if type_ in self.types and not is_name else None

    def argument_at(
        self, words: Sequence[str], start: int, before: Sequence[str], follows_dollar: bool
    ) -> tuple[str, str, int] | None:
        """Return the type, constant and end of the longest argument that begins at word `start`.

        `before` has the words so far, with their arguments replaced.
        """
        end = start + 1
        # The usual case: one word that begins nothing longer and needs no context.
        if (word := words[start]) in self._sure_words and (
            end == len(words) or words[end] not in self.phrases.openings[word]
        ):
            sure = self._sure_words[word]
            return sure and (*sure, end)

        for occurrence in self.phrases.occurrences(words, start):
            end, phrase, constants, is_number = occurrence
            if phrase in FUNCTION_WORDS and is_function_word(words, start):
                continue
            may_be_plain = phrase in self._plain or (is_number and may_be_plain_number(occurrence))
            type_ = None if may_be_plain else self._only_type(phrase, constants)
            if type_ is None:
                described = features(words, follows_dollar, occurrence, before, self.phrases)
                labels = [*constants, PLAIN] if may_be_plain else [*constants]
                logits = scores(self._weights, described, labels)
                type_ = labels[logits.index(max(logits))]
            if type_ != PLAIN:
                return type_, constants[type_], end
        return None

    def sure_type(self, phrase: str) -> str | None:
        """Return the type of a listed phrase, unless the words around it have a say."""
        if phrase in self._plain or phrase in FUNCTION_WORDS:
            return None
        return self._only_type(phrase, self.phrases.constants[phrase])

    def _only_type(self, phrase: str, constants: Constants) -> str | None:
        if len(constants) == 1:
            return next(iter(constants))
        type_ = self.usage.settled.get(phrase)
        return type_ if type_ in constants else None

    def _find_sure_words(self) -> dict[str, tuple[str, str] | None]:
        """Return the type and constant of each first word that is settled when it stands alone."""
        phrases, sure = self.phrases, dict[str, tuple[str, str] | None]()
        for word in filter(str.isalpha, phrases.openings.keys() - phrases.number_openings):
            if word not in phrases.constants:
                sure[word] = None
            elif type_ := self.sure_type(word):
                sure[word] = type_, phrases.constants[word][type_]
        return sure


def _types(entries: Iterable[Entry], number_types: Iterable[NumberType]) -> set[str]:
    return {entry.type for entry in entries} | {number.type for number in number_types}

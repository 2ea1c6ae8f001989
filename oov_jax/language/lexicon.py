"""A domain's entities and argument tokens, with what training showed of their use."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from oov_jax.language.context import PLAIN, choose, features
from oov_jax.language.entities import Entry, Mention, NumberType
from oov_jax.language.phrases import Phrases
from oov_jax.language.tokens import Tokens, tokenize
from oov_jax.language.usage import Usage, learn_usage, may_be_plain_number


class Lexicon:
    def __init__(
        self,
        entries: Iterable[Entry],
        number_types: Iterable[NumberType],
        unnumbered: Iterable[str],
        usage: Usage,
    ) -> None:
        self.entries = tuple(entries)
        self.number_types = tuple(number_types)
        self.unnumbered = frozenset(unnumbered)
        """Types whose first token is the type's bare name."""
        self.usage = usage
        self.types = frozenset(item.type for item in (*self.entries, *self.number_types))
        self._phrases = Phrases(self.entries, self.number_types)
        self._plain = frozenset(usage.plain)
        self.openings = self._phrases.openings | self.unnumbered
        """No argument begins at a word of letters that is not in here."""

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
        types = {item.type for item in entries} | {item.type for item in number_types}
        bare = {type_ for type_ in types & tokens if f"{type_}0" not in tokens}
        # A type that training never has may be named like a plain word, as `floor` is.
        spoken = (word for text, _ in queries for word in tokenize(text).words) if bare else ()
        return cls(entries, number_types, bare.difference(spoken), usage)

    def to_json(self) -> dict[str, Any]:
        """An entry appended to `entries`, as phrase, type and constant, works without training."""
        return {
            "entries": [list(entry) for entry in self.entries],
            "number_types": [list(number_type) for number_type in self.number_types],
            "unnumbered": sorted(self.unnumbered),
            "usage": self.usage._asdict(),
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> "Lexicon":
        return cls(
            map(Entry._make, data["entries"]),
            map(NumberType._make, data["number_types"]),
            data["unnumbered"],
            Usage(**data["usage"]),
        )

    def token(self, type_: str, index: int) -> str:
        """`ci1` for a query's second city."""
        return type_ if index == 0 and type_ in self.unnumbered else f"{type_}{index}"

    def type_of(self, token: str) -> str | None:
        """`ci` for `ci1`; `None` for what is no argument token."""
        type_ = token.rstrip("0123456789")
        if type_ == token:
            return token if token in self.unnumbered else None
        # ATIS's `ap57` is a restriction, not its 58th airport.
        is_name = len(token) - len(type_) > 1 and token in self._phrases.readings
        return type_ if type_ in self.types and not is_name else None

    def read(
        self, text: str, tokens: Tokens, start: int, before: Sequence[str]
    ) -> tuple[str, str, int] | None:
        """The type, constant and end of the longest argument that begins at word `start`.

        `before` has the words so far, with their arguments replaced.
        """
        for candidate in self._phrases.candidates(tokens.words, start):
            end, phrase, readings, _ = candidate
            labels = [*readings]
            if phrase in self._plain or may_be_plain_number(candidate):
                labels.append(PLAIN)
            if len(labels) == 1:
                type_ = labels[0]
            elif (type_ := self.usage.settled.get(phrase, "")) not in readings:
                described = features(text, tokens, start, candidate, before, self._phrases)
                type_ = choose(self.usage.weights, described, labels)
            if type_ != PLAIN:
                return type_, readings[type_], end
        return None

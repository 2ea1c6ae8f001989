"""Where training queries have values, so that an LSTM can refuse a name that is in no list."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Any, Self

from oov_jax.text.conventions import Convention


def padded_keys(words: Iterable[str], type_of: Callable[[str], str | None]) -> list[str]:
    """Return the words with `<type>` for each argument token, between `^` and `$`."""
    return ["^", *(f"<{type_}>" if (type_ := type_of(word)) else word for word in words), "$"]


class ValuePlaces:
    def __init__(
        self, conventions: Mapping[str, Convention], pairs: Iterable[tuple[str, str]]
    ) -> None:
        """`pairs` are the neighbours among the `padded_keys` of the training queries."""
        self.conventions, self.pairs = conventions, frozenset(pairs)
        self._before_value = {first for first, second in self.pairs if second.startswith("<")}
        self._after_value = {second for first, second in self.pairs if first.startswith("<")}

    def unlisted(self, keys: Sequence[str]) -> slice | None:
        """Return a stretch of the query's words that may be a value which no list has.

        The stretch follows a word that values follow, but never did in training. It ends with a
        listed name, or before a word that follows values, and training lacks that pair too.
        """
        start = None
        for place, (first, second) in enumerate(pairwise(keys)):
            if (first, second) in self.pairs:
                continue
            if start is None and first in self._before_value:
                start = place
            if start is not None and second.startswith("<"):
                return slice(start, place + 1)
            if start is not None and start < place and second in self._after_value:
                return slice(start, place)
        return None

    def to_json(self) -> dict[str, Any]:
        followers = defaultdict(list)
        for first, second in sorted(self.pairs):
            followers[first].append(second)
        types = {type_: {"convention": each} for type_, each in self.conventions.items()}
        return {"types": types, "pairs": followers}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        return cls(
            {type_: Convention(*each["convention"]) for type_, each in data["types"].items()},
            ((first, second) for first, seconds in data["pairs"].items() for second in seconds),
        )

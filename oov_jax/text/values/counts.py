"""Which types take new values, and where training queries have them."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from itertools import pairwise
from typing import Any, NamedTuple, Self

from oov_jax.text.conventions import Convention, learn_conventions
from oov_jax.text.entities import Entry, Mention
from oov_jax.text.tokens import tokenize

START, END = "^", "$"
MAX_VALUE_WORDS = 12
_CLOSED_UNDER_VALUES = 12
_CLOSED_FROM_REPEATS = 5


def key_of(type_: str) -> str:
    """How an argument is counted among words."""
    return f"<{type_}>"


class OpenType(NamedTuple):
    convention: Convention
    most: int
    """The most values in one query, and so the most for which the parser has tokens."""
    novelty: float
    """The share of mentions whose value occurs only once: how often the next one will be new."""
    capitals: float
    """The share of mentions that begin with a capital, inside a query."""


class Counts(NamedTuple):
    """Over training queries with their arguments as keys, between `START` and `END`."""

    types: Mapping[str, OpenType]
    pairs: Mapping[str, Mapping[str, int]]
    """By key, then by the next key."""
    frames: Mapping[str, Mapping[str, int]]
    """By two neighbours (`to _ list`, `add some _`, `_ to my`), then by the type at the blank."""
    company: Mapping[str, Mapping[str, int]]
    """By key, then by type: how often the key has that type elsewhere in its query."""

    def to_json(self) -> dict[str, Any]:
        types = {name: each._asdict() for name, each in self.types.items()}
        return self._asdict() | {"types": types}

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        types = {
            name: OpenType(**each | {"convention": Convention(*each["convention"])})
            for name, each in data["types"].items()
        }
        return cls(types, data["pairs"], data["frames"], data["company"])


def count_values(
    queries: Sequence[tuple[str, Sequence[Mention]]],
    entries: Iterable[Entry],
    numeric: Container[str],
    *,
    all_open: bool = False,
) -> Counts | None:
    """`None` where no type is open. Those in `numeric` never are, since rules read them."""
    types = _open_types(queries, entries, numeric, all_open)
    if not types:
        return None
    tables: list[dict[str, Counter[str]]] = [defaultdict(Counter) for _ in range(3)]
    pairs, frames, company = tables
    type_of = {key_of(type_): type_ for type_ in types}
    for text, mentions in queries:
        keys = [START, *_keys(text, mentions), END]
        for key, following in pairwise(keys):
            pairs[key][following] += 1
        present = Counter(type_of[key] for key in keys if key in type_of)
        for index, key in enumerate(keys[:-1]):
            if key in type_of:
                for frame in frames_of(keys, index, index):
                    frames[frame][type_of[key]] += 1
            for type_, count in present.items():
                if count > (type_of.get(key) == type_):
                    company[key][type_] += 1
    return Counts(types, *({key: dict(row) for key, row in table.items()} for table in tables))


def frames_of(keys: Sequence[str], first: int, last: int) -> tuple[str, str, str]:
    """Those of a value in place of `keys[first : last + 1]`."""
    left, right = keys[first - 1], keys[last + 1]
    farther_left, farther_right = keys[max(first - 2, 0)], keys[min(last + 2, len(keys) - 1)]
    return f"{left} _ {right}", f"{farther_left} {left} _", f"_ {right} {farther_right}"


def _keys(text: str, mentions: Sequence[Mention]) -> list[str]:
    keys, done = [], 0
    for type_, _, (start, end) in mentions:
        keys += [*tokenize(text[done:start]).words, key_of(type_)]
        done = end
    return keys + tokenize(text[done:]).words


def _open_types(
    queries: Sequence[tuple[str, Sequence[Mention]]],
    entries: Iterable[Entry],
    numeric: Container[str],
    all_open: bool,
) -> dict[str, OpenType]:
    named: dict[str, dict[tuple[str, str], None]] = defaultdict(dict)
    uses: dict[str, Counter[str]] = defaultdict(Counter)
    capitals: Counter[str] = Counter()
    most: Counter[str] = Counter()
    for text, mentions in queries:
        most |= Counter(type_ for type_, _ in {mention[:2] for mention in mentions})
        for type_, constant, (start, end) in mentions:
            named[type_][text[start:end], constant] = None
            uses[type_][constant] += 1
            capitals[type_] += start > 0 and text[start].isupper()
    listed = {(entry.type, entry.constant) for entry in entries}
    sizes = Counter(type_ for type_, _ in listed)
    types = {}
    for type_, convention in sorted(learn_conventions(named).items()):
        total, size = uses[type_].total(), max(sizes[type_], len(uses[type_]))
        # A few values that keep coming back, such as three sizes of pizza, are all there are.
        is_closed = size < _CLOSED_UNDER_VALUES and total >= _CLOSED_FROM_REPEATS * size
        if type_ not in numeric and (all_open or not is_closed):
            novelty = sum(count == 1 for count in uses[type_].values()) / total
            shares = round(novelty, 3), round(capitals[type_] / total, 3)
            types[type_] = OpenType(convention, most[type_], *shares)
    return types

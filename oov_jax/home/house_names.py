"""The names of a user's house, swapped for argument tokens, which any parser of ours knows."""

from collections import Counter
from typing import NamedTuple

from hassil import TextSlotList

from oov_jax.home.generation import Phrasebook
from oov_jax.text.rewrites import Rewrite
from oov_jax.text.tokens import tokenize


class Swapped(NamedTuple):
    text: str
    names: dict[str, str]
    """By token."""


class HouseNames:
    def __init__(self, phrasebook: Phrasebook) -> None:
        self._names: dict[tuple[str, ...], tuple[str, str]] = {}
        for list_name in ("area", "floor", "name"):
            texts = phrasebook.slot_lists.get(list_name)
            pairs = phrasebook.wordings(texts) if isinstance(texts, TextSlotList) else ()
            for wording, value in pairs:
                domain = (value.context or {}).get("domain") if list_name == "name" else None
                words = tuple(tokenize(wording).words)
                self._names.setdefault(words, (str(domain or list_name), wording))
        self._longest = max(map(len, self._names), default=0)

    def swap(self, text: str) -> Swapped:
        """The longest name wins: `kitchen light` may be a device's."""
        words, spans = tokenize(text)
        tokens: dict[str, str] = {}
        counts: Counter[str] = Counter()
        edits, end = [], 0
        for start in range(len(words)):
            for stop in range(min(len(words), start + self._longest), start, -1):
                if start >= end and (found := self._names.get(tuple(words[start:stop]))):
                    (type_, name), end = found, stop
                    if name not in tokens:
                        tokens[name] = f"{type_}{counts[type_]}"
                        counts[type_] += 1
                    edits.append(((spans[start][0], spans[stop - 1][1]), tokens[name]))
        return Swapped(Rewrite.of(text, edits).text, {t: name for name, t in tokens.items()})

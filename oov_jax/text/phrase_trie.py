"""A lexicon's phrases as a trie in arrays, which is walked from many places at once."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from jaxtyping import Int, Shaped

from oov_jax.text.lexicon import Lexicon
from oov_jax.text.tokens import is_numeral

NOTHING, IN_DOUBT = -1, -2
"""In place of a type: no argument begins here, or only `Lexicon.read` can tell."""


class Matches(NamedTuple):
    types: Int[Any, "*places"]
    constants: Shaped[Any, "*places"]
    sizes: Int[Any, "*places"]
    """In words."""


class PhraseTrie:
    """A node is the beginning of a phrase. That of a single word has the word's id."""

    def __init__(self, lexicon: Lexicon, ids: Mapping[str, int], types: Mapping[str, int]) -> None:
        """`ids` has all words of the phrases. Word 0 is in doubt: it may be any number."""
        phrases = lexicon.phrases
        longer = sorted(phrases.openings - ids.keys(), key=len)
        nodes = {phrase: node for node, phrase in enumerate([*ids, *longer])}
        longest: list[Matches] = []
        numbers, edges = {""}, []
        for phrase, node in nodes.items():
            beginning, _, word = phrase.rpartition(" ")
            match = longest[nodes[beginning]] if beginning else Matches(NOTHING, "", 1)
            opens_number = phrase in numbers or phrase in phrases.number_openings
            if type_ := not beginning and lexicon.type_of(word):
                match = Matches(types[type_], word, 1)
            elif opens_number or (beginning in numbers if beginning else is_numeral(word)):
                numbers.add(phrase)
                match = Matches(IN_DOUBT, "", 1)
            elif readings := phrases.readings.get(phrase):
                type_, size = lexicon.sure_type(phrase), phrase.count(" ") + 1
                match = (
                    Matches(types[type_], readings[type_], size)
                    if type_
                    else Matches(IN_DOUBT, "", 1)
                )
            longest.append(match)
            if beginning and not lexicon.type_of(beginning):  # a token begins nothing longer
                edges.append((nodes[beginning] << 32 | ids[word], node))
        self._longest = Matches(*map(np.array, zip(*longest, strict=True), (int, object, int)))
        self._edges, self._children = np.array([*sorted(edges), (1 << 62, 0)]).T.copy()
        self.opens = self._longest.types[: len(ids)] != NOTHING
        """By word, whether an argument can begin with it."""
        self.opens[[ids[word] for word in phrases.followers.keys() & ids.keys()]] = True
        self.opens[0] = False

    def longest(
        self, ids: Int[np.ndarray, " words"], starts: Int[np.ndarray, " places"]
    ) -> Matches:
        """The longest phrase at each of `starts`. The last of `ids` is in no phrase."""
        nodes, walking, size = ids[starts], np.arange(len(starts)), 1
        while len(walking):
            wanted = nodes[walking] << 32 | ids[starts[walking] + size]
            edges = np.searchsorted(self._edges, wanted)
            goes_on = self._edges[edges] == wanted
            walking, size = walking[goes_on], size + 1
            nodes[walking] = self._children[edges[goes_on]]
        return Matches(*(column[nodes] for column in self._longest))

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


_NONE, _ASK = Matches(NOTHING, "", 1), Matches(IN_DOUBT, "", 1)


class PhraseTrie:
    """A node is the beginning of a phrase. That of a single word has the word's id."""

    def __init__(self, lexicon: Lexicon, ids: Mapping[str, int], types: Mapping[str, int]) -> None:
        """`ids` has all words of the phrases. Word 0 is in doubt: it may be any number."""
        phrases = lexicon.phrases
        longer = sorted(phrases.openings - ids.keys(), key=len)
        nodes = {phrase: node for node, phrase in enumerate([*ids, *longer])}
        may_be_number = {"", *filter(is_numeral, ids), *phrases.number_openings}

        def match(phrase: str, shorter: Matches) -> Matches:
            if phrase in may_be_number:
                return _ASK
            if phrase not in phrases.readings:
                return shorter
            if type_ := lexicon.sure_type(phrase):
                return Matches(types[type_], phrases.readings[phrase][type_], len(phrase.split()))
            return _ASK

        longest = [
            Matches(types[type_], word, 1)
            if (type_ := lexicon.type_of(word))
            else match(word, _NONE)
            for word in ids
        ]
        edges = []
        for phrase in longer:
            beginning, _, word = phrase.rpartition(" ")
            if beginning in may_be_number:
                may_be_number.add(phrase)
            longest.append(match(phrase, longest[nodes[beginning]]))
            if not lexicon.type_of(beginning):  # a token begins nothing longer
                edges.append((nodes[beginning] << 32 | ids[word], nodes[phrase]))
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

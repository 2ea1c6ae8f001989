"""A quick test of whether known words could be a new value, as in `play lights out`."""

from collections.abc import Collection, Sequence
from itertools import accumulate, pairwise, product

from oov_jax.text.lexicon import Lexicon
from oov_jax.text.values.counts import END, MAX_VALUE_WORDS, START, Counts, frames_of, key_of

_CALLS_FROM = 0.6
"""A word calls for a type if this share of its training queries have one."""
_TOKENS_OF_A_TYPE = 8


class Prefilter:
    def __init__(self, lexicon: Lexicon, counts: Counts) -> None:
        self._frames = counts.frames
        tokens = {
            key_of(type_): [lexicon.token(type_, index) for index in range(_TOKENS_OF_A_TYPE)]
            for type_ in lexicon.types
        }
        self._keys = {token: key for key, own in tokens.items() for token in own}
        self._pairs = {
            pair
            for key, row in counts.pairs.items()
            for following in row
            for pair in product(tokens.get(key, [key]), tokens.get(following, [following]))
        }
        self._calls = {
            key: [type_ for type_, count in row.items() if count >= least]
            for key, row in counts.company.items()
            for least in [_CALLS_FROM * sum(counts.pairs[key].values())]
            if key != START
        }

    def is_familiar(self, replaced: Sequence[str]) -> bool:
        """Whether training had each pair of neighbours, which rules out any new value."""
        return self._pairs.issuperset(pairwise((START, *replaced, END)))

    def suspects(self, replaced: Sequence[str]) -> set[str]:
        """The types that known words could have."""
        words = (START, *replaced, END)
        keys = [self._keys.get(word, word) for word in words]
        called = {type_ for key in keys for type_ in self._calls.get(key, ())}
        suspects = {type_ for type_ in called if key_of(type_) not in keys}
        for index, word in enumerate(replaced, 1):
            if word in self._keys and not self._pairs.issuperset(
                pairwise(words[index - 1 : index + 2])
            ):
                # An argument out of place may be part of a longer one, or have another type.
                type_ = keys[index][1:-1]
                usual = self._frames.get(frames_of(keys, index, index)[0], {})
                suspects |= called & {type_}
                suspects.update(() if type_ in usual else usual)
        return suspects

    def may_hold_value(self, replaced: Sequence[str], suspects: Collection[str]) -> bool:
        """Stricter, for a query without unknown words, which is to stay fast.

        Some span must stand where training had a suspect, and be odd as it is.
        """
        words = (START, *replaced, END)
        keys = [self._keys.get(word, word) for word in words]
        called = {type_ for key in keys for type_ in self._calls.get(key, ())}
        odd = [0, *accumulate(pair not in self._pairs for pair in pairwise(words))]
        for first in range(1, len(words) - 1):
            for last in range(first, min(first + MAX_VALUE_WORDS, len(words) - 1)):
                if not (count := odd[last + 1] - odd[first - 1]):
                    continue
                frames = [self._frames.get(each, ()) for each in frames_of(keys, first, last)]
                for type_ in suspects:
                    is_mistyped = type_ in called and first == last and words[first] in self._keys
                    if (count > 1 or is_mistyped) and sum(type_ in each for each in frames) > 1:
                        return True
        return False

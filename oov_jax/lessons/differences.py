"""Where two wordings differ, word by word."""

from collections.abc import Container, Iterator
from difflib import SequenceMatcher
from itertools import takewhile
from operator import eq
from typing import NamedTuple

from oov_jax.lessons.function_words import ENGLISH, FunctionWords
from oov_jax.lessons.rules import Words
from oov_jax.lessons.tagged_query import TaggedQuery, WordSpan


class SpanPair(NamedTuple):
    """A span of the new wording, and the span of the known one that it stands for."""

    new: WordSpan
    known: WordSpan

    def through(self, last: "SpanPair") -> "SpanPair":
        return SpanPair((self.new[0], last.new[1]), (self.known[0], last.known[1]))

    def widened(self, left: int, right: int) -> "SpanPair":
        return SpanPair(*((start - left, end + right) for start, end in self))


class Correction(NamedTuple):
    """A new wording beside a known one that means the same."""

    new: TaggedQuery
    known: TaggedQuery
    vocabulary: Container[str]
    small: FunctionWords = ENGLISH

    def sides(self, pair: SpanPair) -> tuple[Words, Words]:
        return self.new.words[slice(*pair.new)], self.known.words[slice(*pair.known)]

    def differences(self) -> list[SpanPair]:
        """Return where the wordings differ, left to right, never ending inside a name."""
        pairs: list[SpanPair] = []
        for pair in map(self._with_whole_names, _differences(self.new.words, self.known.words)):
            touches = pairs and pair.new[0] <= pairs[-1].new[1]
            pairs.append(pairs.pop().through(pair) if touches else pair)
        return pairs

    def shared(self, pair: SpanPair) -> list[SpanPair]:
        """Return the phrases that both sides of `pair` have, in whatever order."""
        new, known = map(list, self.sides(pair))
        found = []
        while (block := SequenceMatcher(None, new, known, False).find_longest_match()).size:
            first, second, size = block
            if not self.small.all.issuperset(new[first : first + size]):
                at_new, at_known = pair.new[0] + first, pair.known[0] + second
                found.append(SpanPair((at_new, at_new + size), (at_known, at_known + size)))
            new[first : first + size], known[second : second + size] = ["<"] * size, [">"] * size
        return sorted(found)

    def is_in_argument(self, place: int) -> bool:
        return any(start <= place < end for start, end in self.new.arguments)

    def has_unknown_word(self, pair: SpanPair) -> bool:
        return any(
            self.new.words[place] not in self.vocabulary and not self.is_in_argument(place)
            for place in range(*pair.new)
        )

    def is_filler(self, pair: SpanPair) -> bool:
        """Say whether a difference is only of manners, or is another name for one argument."""
        if constant := self.new.arguments.get(pair.new):
            return constant == self.known.arguments.get(pair.known)
        new, known = self.sides(pair)
        filler = self._filler_at(pair)
        return filler.issuperset(new + known) and not (known and self.has_unknown_word(pair))

    def is_particle(self, pair: SpanPair) -> bool:
        """Say whether one side is the second half of a verb, and nothing else."""
        return any(
            end - start == 1 and self.is_particle_at(wording.words, start)
            for wording, (start, end) in zip((self.new, self.known), pair, strict=True)
        )

    def is_particle_at(self, words: Words, place: int) -> bool:
        """Say whether a word ends a verb, as `on` does in `put it on` but not in `on monday`."""
        word, following = words[place], words[place + 1 : place + 2]
        is_last = (self.small.prepositions | self.small.polite).issuperset(following)
        return word in self.small.particles and (word not in self.small.prepositions or is_last)

    def without_filler(self, pair: SpanPair) -> SpanPair:
        """Trim filler from both ends of each side, but no side down to nothing."""
        opening = self._filler_at(pair)
        # Words that stand for `show me` are no filler, though they may begin with `get`.
        is_opener = opening.issuperset(known := self.sides(pair)[1]) and known
        return SpanPair(
            self._trimmed(self.new.words, pair.new, self.small.polite if is_opener else opening),
            self._trimmed(self.known.words, pair.known, opening),
        )

    def _trimmed(self, words: Words, stretch: WordSpan, opening: frozenset[str]) -> WordSpan:
        (start, end), small = stretch, self.small
        while start < end and words[start] in opening:
            start += 1
        while start < end and words[end - 1] in small.articles | small.polite:
            end -= 1
        rest = words[start:end]
        is_phrasal = rest and rest[0] in small.particles and words[start - 1] not in small.polite
        return stretch if not rest or (start > stretch[0] and is_phrasal) else (start, end)

    def _filler_at(self, pair: SpanPair) -> frozenset[str]:
        opening = self.small.articles | self.small.openers
        is_at_opening = opening.issuperset(self.new.words[: pair.new[0]])
        return opening if is_at_opening else self.small.articles | self.small.polite

    def _with_whole_names(self, pair: SpanPair) -> SpanPair:
        """Widen `amsterdam -> york` to `new amsterdam -> new york`, but not `town -> city`."""
        sides = [(self.new, pair.new)]
        if not all(word in self.vocabulary for word in self.sides(pair)[1]):
            sides.append((self.known, pair.known))
        left = max(start - (w.argument_around(start) or (start,))[0] for w, (start, _) in sides)
        right = max((w.argument_around(end) or (end,))[-1] - end for w, (_, end) in sides)
        room_right = len(self.new.words) - pair.new[1], len(self.known.words) - pair.known[1]
        return pair.widened(min(left, pair.new[0], pair.known[0]), min(right, *room_right))


def _differences(new: Words, known: Words) -> Iterator[SpanPair]:
    # The common ends go first, or a word of the new phrase might be paired with one of theirs.
    head = _common_length(new, known)
    tail = _common_length(new[head:][::-1], known[head:][::-1])
    middles = new[head : len(new) - tail], known[head : len(known) - tail]
    for kind, a, b, c, d in SequenceMatcher(None, *middles, False).get_opcodes():
        if kind != "equal":
            yield SpanPair((head + a, head + b), (head + c, head + d))


def _common_length(new: Words, known: Words) -> int:
    return sum(takewhile(bool, map(eq, new, known)))

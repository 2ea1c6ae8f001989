"""Where two wordings differ, word by word."""

from collections.abc import Container, Iterator
from difflib import SequenceMatcher
from itertools import takewhile
from operator import eq
from typing import NamedTuple

from oov_jax.lessons.function_words import (
    ARTICLES,
    FUNCTION_WORDS,
    OPENERS,
    PARTICLES,
    POLITE,
    PREPOSITIONS,
)
from oov_jax.lessons.rules import Words
from oov_jax.lessons.tagged_query import TaggedQuery, WordSpan


class Link(NamedTuple):
    """A span of the new wording, and the span of the known one that it stands for."""

    new: WordSpan
    known: WordSpan

    def through(self, last: "Link") -> "Link":
        return Link((self.new[0], last.new[1]), (self.known[0], last.known[1]))

    def widened(self, left: int, right: int) -> "Link":
        return Link(*((start - left, end + right) for start, end in self))


class Correction(NamedTuple):
    new: TaggedQuery
    known: TaggedQuery
    vocabulary: Container[str]

    def sides(self, link: Link) -> tuple[Words, Words]:
        return self.new.words[slice(*link.new)], self.known.words[slice(*link.known)]

    def differences(self) -> list[Link]:
        """Left to right. None ends inside a name."""
        links: list[Link] = []
        for link in map(self._with_whole_names, _differences(self.new.words, self.known.words)):
            touches = links and link.new[0] <= links[-1].new[1]
            links.append(links.pop().through(link) if touches else link)
        return links

    def shared(self, link: Link) -> list[Link]:
        """The phrases that both sides of `link` have, in whatever order."""
        new, known = map(list, self.sides(link))
        found = []
        while (block := SequenceMatcher(None, new, known, False).find_longest_match()).size:
            first, second, size = block
            if not FUNCTION_WORDS.issuperset(new[first : first + size]):
                at_new, at_known = link.new[0] + first, link.known[0] + second
                found.append(Link((at_new, at_new + size), (at_known, at_known + size)))
            new[first : first + size], known[second : second + size] = ["<"] * size, [">"] * size
        return sorted(found)

    def is_in_argument(self, place: int) -> bool:
        return any(start <= place < end for start, end in self.new.arguments)

    def has_unknown_word(self, link: Link) -> bool:
        return any(
            self.new.words[place] not in self.vocabulary and not self.is_in_argument(place)
            for place in range(*link.new)
        )

    def is_filler(self, link: Link) -> bool:
        """Whether the difference is one of manners, or is another name for the same argument."""
        if constant := self.new.arguments.get(link.new):
            return constant == self.known.arguments.get(link.known)
        new, known = self.sides(link)
        filler = ARTICLES | (OPENERS if self._is_at_opening(link) else POLITE)
        return filler.issuperset(new + known) and not (known and self.has_unknown_word(link))

    def is_particle(self, link: Link) -> bool:
        """Whether one side is the second half of a verb, and nothing else."""
        return any(
            end - start == 1 and is_particle_at(wording.words, start)
            for wording, (start, end) in zip((self.new, self.known), link, strict=True)
        )

    def without_filler(self, link: Link) -> Link:
        """Trimmed at both ends, but no side down to nothing."""
        opening = ARTICLES | (OPENERS if self._is_at_opening(link) else POLITE)
        # Words that stand for `show me` are no filler, though they may begin with `get`.
        is_opener = opening.issuperset(known := self.sides(link)[1]) and known
        return Link(
            _trimmed(self.new.words, link.new, POLITE if is_opener else opening),
            _trimmed(self.known.words, link.known, opening),
        )

    def _is_at_opening(self, link: Link) -> bool:
        return (OPENERS | ARTICLES).issuperset(self.new.words[: link.new[0]])

    def _with_whole_names(self, link: Link) -> Link:
        """`new amsterdam -> new york`, not `amsterdam -> york`; yet `town -> city` anywhere."""
        sides = [(self.new, link.new)]
        if not all(word in self.vocabulary for word in self.sides(link)[1]):
            sides.append((self.known, link.known))
        left = max(start - (w.argument_around(start) or (start,))[0] for w, (start, _) in sides)
        right = max((w.argument_around(end) or (end,))[-1] - end for w, (_, end) in sides)
        room_right = len(self.new.words) - link.new[1], len(self.known.words) - link.known[1]
        return link.widened(min(left, link.new[0], link.known[0]), min(right, *room_right))


def is_particle_at(words: Words, place: int) -> bool:
    """`on` is one in `put it on` and in `put it on in here`, but not in `on monday`."""
    word, following = words[place], words[place + 1 : place + 2]
    is_last = (PREPOSITIONS | POLITE).issuperset(following)
    return word in PARTICLES and (word not in PREPOSITIONS or is_last)


def _differences(new: Words, known: Words) -> Iterator[Link]:
    # The common ends go first, or a word of the new phrase might be paired with one of theirs.
    head = _common_length(new, known)
    tail = _common_length(new[head:][::-1], known[head:][::-1])
    middles = new[head : len(new) - tail], known[head : len(known) - tail]
    for kind, a, b, c, d in SequenceMatcher(None, *middles, False).get_opcodes():
        if kind != "equal":
            yield Link((head + a, head + b), (head + c, head + d))


def _common_length(new: Words, known: Words) -> int:
    return sum(takewhile(bool, map(eq, new, known)))


def _trimmed(words: Words, stretch: WordSpan, opening: frozenset[str]) -> WordSpan:
    start, end = stretch
    while start < end and words[start] in opening:
        start += 1
    while start < end and words[end - 1] in ARTICLES | POLITE:
        end -= 1
    rest = words[start:end]
    is_phrasal_verb = rest and rest[0] in PARTICLES and words[start - 1] not in POLITE
    return stretch if not rest or (start > stretch[0] and is_phrasal_verb) else (start, end)

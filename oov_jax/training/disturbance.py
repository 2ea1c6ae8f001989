"""A training query as someone else might say it: with other words, more words or fewer."""

from collections.abc import Callable, Sequence
from random import Random

from oov_jax.vectors.neighbours import Neighbours

_OPENINGS = """please|hey|ok|so|um|well|hi there|can you|could you please|would you mind|tell me|
i want to know|id like|i need|do you know|just|i was wondering|let me see|help me|go ahead and|
any idea|im looking for|quick question|give me|lets|whats|listen|kindly|find out|i guess"""
_CLOSINGS = """please|thanks|thank you|for me|again|if you can|if possible|ok|then|will you|
by any chance|or something|actually|you know|would be great|exactly"""
_SMALL_WORDS = "the a an that of is are be some any it do got have which there kind really way"

OPENINGS, CLOSINGS = ([each.split() for each in own.split("|")] for own in (_OPENINGS, _CLOSINGS))
SMALL_WORDS = _SMALL_WORDS.split()
MOST_ADDED = 8


class Disturber:
    def __init__(
        self, neighbours: Neighbours, type_of: Callable[[str], str | None], seed: int
    ) -> None:
        self._neighbours, self._type_of, self._random = neighbours, type_of, Random(seed)
        self._changes = {
            self._swap: 8.0,
            self._swap_for_stranger: 1.5,
            self._swap_for_phrase: 2.0,
            self._insert: 2.0,
            self._frame: 2.0,
            self._drop: 1.5,
            self._move: 1.5,
        }

    def __call__(self, query: Sequence[str]) -> list[str]:
        words = list(query)
        count = self._random.choice((1, 1, 2, 2, 3))
        for change in self._random.choices([*self._changes], [*self._changes.values()], k=count):
            plain = [place for place, word in enumerate(words) if word in self._neighbours.near]
            # Short words are the least often said in another way.
            weights = [min(len(words[place]), 5) ** 2 for place in plain]
            changed = change(words, *self._random.choices(plain, weights)) if plain else words
            words = changed if 0 < len(changed) <= len(query) + MOST_ADDED else words
        return words

    def _neighbour(self, word: str) -> str:
        return self._random.choices(*self._neighbours.near[word])[0]

    def _extra(self) -> str:
        is_small = self._random.random() < 0.6
        return self._random.choice(SMALL_WORDS if is_small else self._neighbours.strangers)

    def _swap(self, words: list[str], place: int) -> list[str]:
        return [*words[:place], self._neighbour(words[place]), *words[place + 1 :]]

    def _swap_for_stranger(self, words: list[str], place: int) -> list[str]:
        stranger = self._random.choice(self._neighbours.strangers)
        return [*words[:place], stranger, *words[place + 1 :]]

    def _swap_for_phrase(self, words: list[str], place: int) -> list[str]:
        phrase = self._random.sample([self._neighbour(words[place]), self._extra()], 2)
        return [*words[:place], *phrase, *words[place + 1 :]]

    def _insert(self, words: list[str], _: int) -> list[str]:
        place = self._random.randint(0, len(words))
        return [*words[:place], self._extra(), *words[place:]]

    def _frame(self, words: list[str], _: int) -> list[str]:
        if self._random.random() < 0.65:
            return self._random.choice(OPENINGS) + words
        return words + self._random.choice(CLOSINGS)

    def _drop(self, words: list[str], _: int) -> list[str]:
        return [word for word in words if word not in SMALL_WORDS or self._random.random() < 0.4]

    def _move(self, words: list[str], _: int) -> list[str]:
        """Two neighbouring stretches change places, unless that would renumber arguments."""
        if len(words) < 3:
            return words
        start, middle, end = sorted(self._random.sample(range(len(words) + 1), 3))
        left, right = words[start:middle], words[middle:end]
        if {*map(self._type_of, left)} & {*map(self._type_of, right)} - {None}:
            return words
        return words[:start] + right + left + words[end:]

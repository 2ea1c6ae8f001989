"""The open model: a fast first parse of every query, and a second look at those that need one."""

import math
from collections.abc import Callable, Sequence

from oov_jax import devices
from oov_jax.legacy.second_look import Remedies, SecondLook
from oov_jax.parsing.population import ParserPopulation
from oov_jax.parsing.results import Parse
from oov_jax.runs.folder import Trained

_STRANGE_AT_ONCE, _UNSURE_AT_ONCE = 128, 512

_Method = Callable[[list[Parse], bool], list[Parse]]


class OpenPopulation:
    def __init__(
        self, base: ParserPopulation, members: Sequence[Trained], remedies: Remedies | None = None
    ) -> None:
        self._base, self._tau = base, members[0].config.tau
        self._looks = [SecondLook(member, remedies or Remedies()) for member in members]

    def warm_up(self) -> None:
        self._base.warm_up()
        for look in self._looks:
            look.warm_up()

    def parse_batches(
        self, queries: Sequence[Sequence[str]], *, arguments_given: bool = False
    ) -> list[list[Parse]]:
        parses = self._base.parse_batches(queries, arguments_given=arguments_given)
        for look, own in zip(self._looks, parses, strict=True):
            self._revise(look, own, arguments_given)
        return parses

    def _revise(self, look: SecondLook, parses: list[Parse], given: bool) -> None:
        unsure, strange = [], []
        for index, parse in enumerate(parses):
            if parse.template is None:
                continue
            if parse.unknown_words:
                strange.append(index)
            elif parse.confidence <= self._tau:
                unsure.append(index)
        chunks: list[tuple[_Method, list[int]]] = []
        chunks += [(look.by_all_means, each) for each in _dealt(strange, _STRANGE_AT_ONCE)]
        chunks += [(look.by_ensemble, each) for each in _dealt(unsure, _UNSURE_AT_ONCE)]

        def revise(chunk: tuple[_Method, list[int]]) -> None:
            method, indices = chunk
            again = method([parses[index] for index in indices], given)
            for index, parse in zip(indices, again, strict=True):
                parses[index] = parse

        devices.in_threads(revise, chunks, self._base.searcher.threads)


def _dealt(indices: list[int], most: int) -> list[list[int]]:
    """Into as few chunks as can be, of even size."""
    count = math.ceil(len(indices) / most)
    return [indices[start::count] for start in range(count)]

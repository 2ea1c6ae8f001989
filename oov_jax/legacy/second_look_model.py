"""The open model: a fast first parse of every query, and a second look at those that need one."""

import math
from collections.abc import Callable

from oov_jax import devices
from oov_jax.legacy.platt_scaling import calibrated
from oov_jax.legacy.second_look import SecondLook
from oov_jax.paper.model import LstmModel
from oov_jax.paper.reader import Reader
from oov_jax.paper.writer import Writer
from oov_jax.parsing.results import Parse
from oov_jax.runs.folder import Trained

_STRANGE_AT_ONCE, _UNSURE_AT_ONCE = 128, 512

_Method = Callable[[list[Parse], bool], list[Parse]]


class SecondLookModel(LstmModel):
    def __init__(self, trained: Trained, beam_size: int = 5) -> None:
        super().__init__(trained, beam_size)
        lexicon, vocabulary = trained.lexicon, trained.vocabulary
        self.reader = Reader(
            lexicon, vocabulary, self.vectors, leaves_typos=True, dataset=trained.dataset
        )
        self.writer = Writer(lexicon, vocabulary, self.config.min_confidence, calibrated)
        self._look = SecondLook(trained, self.reader, self.writer)

    def warm_up(self) -> None:
        super().warm_up()
        self._look.warm_up()

    def revise(self, parses: list[Parse], given: bool) -> list[Parse]:
        look, parses = self._look, parses.copy()
        unsure, strange = [], []
        for index, parse in enumerate(parses):
            if parse.template is None:
                continue
            if parse.unknown_words:
                strange.append(index)
            elif parse.confidence <= self.config.tau:
                unsure.append(index)
        chunks: list[tuple[_Method, list[int]]] = []
        chunks += [(look.by_all_means, each) for each in _dealt(strange, _STRANGE_AT_ONCE)]
        chunks += [(look.by_ensemble, each) for each in _dealt(unsure, _UNSURE_AT_ONCE)]

        def revise(chunk: tuple[_Method, list[int]]) -> None:
            method, indices = chunk
            again = method([parses[index] for index in indices], given)
            for index, parse in zip(indices, again, strict=True):
                parses[index] = parse

        devices.in_threads(revise, chunks, self.threads)
        return parses


def _dealt(indices: list[int], most: int) -> list[list[int]]:
    """Into as few chunks as can be, of even size."""
    count = math.ceil(len(indices) / most)
    return [indices[start::count] for start in range(count)]

"""The parser as programs see it."""

import os
from collections.abc import Iterable

from oov_jax import devices
from oov_jax.paraphrase.assembly import Parsers, parsers_of
from oov_jax.parsing.population import ParserPopulation
from oov_jax.parsing.results import Candidate, Parse
from oov_jax.training.run import RunFolder, Trained

__all__ = ["Parser", "Parsers", "load", "parsers_of"]


class Parser:
    """A trained parser; `oov_jax.load` makes one."""

    def __init__(self, trained: Trained, beam_size: int = 5) -> None:
        self.config = trained.config
        self._base = ParserPopulation([trained], beam_size)
        self._whole = parsers_of([trained], beam_size, self._base)

    def parse(self, query: str, *, arguments_given: bool = False) -> Parse:
        """With `arguments_given`, only tokens such as `ci0` are arguments; nothing is replaced."""
        return self.parse_batch([query], arguments_given=arguments_given)[0]

    def parse_batch(self, queries: Iterable[str], *, arguments_given: bool = False) -> list[Parse]:
        """What `parse` gives for each, in order, and much faster."""
        if isinstance(queries, str):
            raise TypeError("parse_batch takes a list of queries; parse takes one")
        return self._whole.parse_batches([list(queries)], arguments_given=arguments_given)[0]

    def candidates(self, query: str, n_best: int = 5) -> list[Candidate]:
        """Up to `n_best` parses of the query as it stands, best first, each with its attention."""
        return self._base.candidates(query, n_best)

    @property
    def batch_size(self) -> int:
        """How many queries keep all devices and cores busy."""
        return self._base.searcher.batch_size


def load(run: str | os.PathLike[str], beam_size: int = 5) -> Parser:
    """The parser in a run folder. `OovJaxError` says what is wrong if it can't be loaded."""
    devices.use_compilation_cache()
    return Parser(RunFolder(run).load(), beam_size)

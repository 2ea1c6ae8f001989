"""What each family of model gives a parser: the steps from text to a `Parse`."""

import math
from collections.abc import Callable, Container, Sequence
from typing import Any, Protocol

from oov_jax import devices
from oov_jax.config import Config
from oov_jax.data.examples import Dataset
from oov_jax.errors import OovJaxError
from oov_jax.parsing.results import Candidate, Parse
from oov_jax.text.lexicon import Lexicon

MAX_BEAM_SIZE = 256
_SMALLEST_SHARE = 64


class Model(Protocol):
    """A trained network with its text handling. Any thread may call any method.

    With `given`, only tokens such as `ci0` are arguments.
    """

    @property
    def config(self) -> Config: ...

    @property
    def lexicon(self) -> Lexicon: ...

    @property
    def known_words(self) -> Container[str]:
        """Those of the training queries."""

    @property
    def batch_size(self) -> int:
        """How many queries keep all devices and cores busy."""

    @property
    def threads(self) -> int:
        """How many shares of a batch should be read, predicted and written at once."""

    def read(self, queries: Sequence[str], given: bool) -> Any:
        """Words, spelling, listed names and ids. `TypeError` for a query that is no `str`."""

    def predict(self, readings: Any) -> Any:
        """The jitted program."""

    def write(self, readings: Any, predictions: Any) -> list[Parse]:
        """A parse for each query, accepted or refused. An empty or over-long one has no form."""

    def revise(self, parses: list[Parse], given: bool) -> list[Parse]:
        """Whatever meets a network once more. It gets the whole batch, which may be empty."""

    def candidates(self, query: str, n_best: int) -> list[Candidate]:
        """Best first."""

    def unknown_words(self, query: str, given: bool) -> list[str]:
        """Without running the network."""

    def warm_up(self) -> None:
        """Load and compile all that parsing and a few candidates can need."""

    def dataset(self) -> Dataset:
        """The run's examples, which only teaching and evaluation read."""


def first_parses(model: Model, texts: Sequence[str], given: bool) -> list[Parse]:
    """One pass through the network."""

    def parse_share(share: Sequence[str]) -> list[Parse]:
        readings = model.read(share, given)
        return model.write(readings, model.predict(readings))

    return in_shares(parse_share, texts, model)


def parse_texts(model: Model, texts: Sequence[str], given: bool = False) -> list[Parse]:
    """As `Parser.parse_batch` would, had no lesson rewritten them."""
    return model.revise(first_parses(model, texts, given), given)


def in_shares(
    parse: Callable[[Sequence[str]], list[Parse]], texts: Sequence[str], model: Model
) -> list[Parse]:
    """One thread reads or writes text while the others' programs run. No share is empty."""
    rounds = math.ceil(len(texts) / model.batch_size)
    size = max(_SMALLEST_SHARE, math.ceil(len(texts) / max(1, rounds * model.threads)))
    shares = [texts[start : start + size] for start in range(0, len(texts), size)]
    return [each for share in devices.in_threads(parse, shares, model.threads) for each in share]


def require_beam_size(name: str, size: int) -> None:
    if not (isinstance(size, int) and 1 <= size <= MAX_BEAM_SIZE):
        raise OovJaxError(f"{name} is {size!r}: give a whole number from 1 to {MAX_BEAM_SIZE}")

"""What a parser asks of a model, whatever its family."""

import math
from collections.abc import Callable, Container, Sequence
from typing import Protocol, TypeVar

import numpy as np
from jaxtyping import Float

from oov_jax import devices
from oov_jax.config import Config
from oov_jax.data.examples import Dataset
from oov_jax.parsing.results import Candidate, Parse
from oov_jax.text.lexicon import Lexicon

_SMALLEST_SHARE = 64

T = TypeVar("T")


class Model(Protocol):
    """A trained network with its text handling. Any thread may call any method.

    With `given`, only tokens such as `ci0` are arguments.
    """

    config: Config
    lexicon: Lexicon
    known_words: Container[str]
    """The words of the training queries."""

    @property
    def batch_size(self) -> int:
        """How many queries keep all devices and cores busy."""

    def parse(self, queries: Sequence[str], given: bool = False) -> list[Parse]:
        """Read the queries, run the network, and accept or refuse each parse."""

    def candidates(self, query: str, n_best: int) -> list[Candidate]:
        """Return the query's best parses, best first."""

    def unknown_words(self, query: str, given: bool) -> list[str]:
        """List the words that training lacked, without running the network."""

    def sentence_vectors(
        self, texts: Sequence[str], tuned: bool = True
    ) -> Float[np.ndarray, "texts size"] | None:
        """Return unit vectors that lie near for like meanings, if the model has such.

        Without `tuned`, they owe nothing to the labels that the model was trained on.
        """

    def warm_up(self, batches: bool) -> None:
        """Load and compile all that parsing and a few candidates can need.

        Without `batches`, it may leave out what only batches and very long queries need.
        """

    def dataset(self) -> Dataset:
        """Read the run's examples, which only teaching and evaluation need."""


def in_shares(
    parse: Callable[[Sequence[str]], list[T]], texts: Sequence[str], batch_size: int, threads: int
) -> list[T]:
    """Parse shares of `texts` in threads, so that one handles text while another's program runs."""
    rounds = math.ceil(len(texts) / batch_size)
    size = max(_SMALLEST_SHARE, math.ceil(len(texts) / max(1, rounds * threads)))
    shares = [texts[start : start + size] for start in range(0, len(texts), size)]
    return [each for share in devices.in_threads(parse, shares, threads) for each in share]

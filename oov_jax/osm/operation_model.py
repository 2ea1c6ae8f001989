"""The whole model: an aligner, and an n-gram model of the operations that it leads to."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import IO, Any, NamedTuple, Self
from zipfile import BadZipFile

from etils import epath

from oov_jax.errors import OovJaxError, first_line
from oov_jax.files import replacing
from oov_jax.osm.aligner import Aligner
from oov_jax.osm.arpa import from_arpa, to_arpa
from oov_jax.osm.derivation import Counts, derive
from oov_jax.osm.links import Link, SentencePair
from oov_jax.osm.ngrams import NgramModel, kneser_ney, require_order
from oov_jax.osm.operations import Kind, Operation

DEFAULT_ORDER = 5
ARPA_FILE, ALIGNER_FILE = "operations.arpa", "aligner.npz"

_ANY_COPY = Operation(Kind.IDENTICAL).token()
_token = lru_cache(maxsize=1 << 16)(Operation.token)

Alignments = Sequence[Sequence[Link]]


class Score(NamedTuple):
    log_prob: float
    """The logarithm is to base 10."""
    operations: int
    counts: Counts


@dataclass(frozen=True)
class OperationModel:
    aligner: Aligner
    ngrams: NgramModel

    @classmethod
    def train(
        cls,
        pairs: Sequence[SentencePair],
        links: Alignments | None = None,
        order: int = DEFAULT_ORDER,
    ) -> Self:
        """Learn from the pairs that have both sides. The aligner is trained even with `links`."""
        require_order(order)
        aligner, token = Aligner.train(pairs), cache(Operation.token)
        sequences = [
            list(map(token, derive(pair, own).operations))
            for pair, own in zip(pairs, links or aligner.align(pairs), strict=True)
            if all(pair)
        ]
        # Words that are copied just once teach the model how often a new word is.
        copies = Counter(t for sequence in sequences for t in sequence if t.startswith(_ANY_COPY))
        sequences = [[_ANY_COPY if copies.get(t) == 1 else t for t in own] for own in sequences]
        return cls(aligner, kneser_ney(sequences, order))

    def score(
        self, pairs: Sequence[SentencePair], links: Alignments | None = None, each_gap: bool = False
    ) -> list[Score]:
        sequences, counts = [], []
        for pair, own in zip(pairs, links or self.aligner.align(pairs), strict=True):
            derivation = derive(pair, own, each_gap)
            sequences.append(self.tokens(derivation.operations))
            counts.append(derivation.counts)
        log_probs = self.ngrams.log_probs(sequences).tolist()
        return list(map(Score, log_probs, map(len, sequences), counts))

    def tokens(self, operations: Sequence[Operation]) -> list[str]:
        """Spell operations as the ARPA file does."""
        known, tokens = self.ngrams.ids, map(_token, operations)
        return [_ANY_COPY if t not in known and t.startswith(_ANY_COPY) else t for t in tokens]

    def save(self, folder: epath.PathLike) -> None:
        folder = epath.Path(folder)
        folder.mkdir(parents=True, exist_ok=True)
        with (
            replacing(folder / ALIGNER_FILE, "wb") as arrays,
            replacing(folder / ARPA_FILE) as text,
        ):
            self.aligner.write(arrays)
            text.writelines(to_arpa(self.ngrams))

    @classmethod
    def load(cls, folder: epath.PathLike) -> Self:
        with open_stored(epath.Path(folder, ARPA_FILE)) as text:
            ngrams = from_arpa(text)
        return cls(load_aligner(folder), ngrams)


def load_aligner(folder: epath.PathLike) -> Aligner:
    with open_stored(epath.Path(folder, ALIGNER_FILE), "rb") as arrays:
        return Aligner.read(arrays)


def perplexity(scores: Sequence[Score]) -> float:
    """Return the perplexity per operation, where each sequence's end counts as one."""
    return 10 ** (-sum(s.log_prob for s in scores) / sum(s.operations + 1 for s in scores))


@contextmanager
def open_stored(path: epath.Path, mode: str = "r") -> Iterator[IO[Any]]:
    """Open a file of a stored model, and turn any fault in reading it into one line."""
    try:
        with path.open(mode) as file:
            yield file
    except (OSError, EOFError, ValueError, LookupError, TypeError, BadZipFile) as error:
        raise OovJaxError(
            f"cannot read {path} ({first_line(error)}): "
            "check the folder's name, or make the model again"
        ) from error

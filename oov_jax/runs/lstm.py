"""A run of format 1: one of the paper's models. See docs/reference/run-format.md."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from oov_jax.config import Config
from oov_jax.data.examples import Dataset
from oov_jax.forms.vocabulary import Vocabulary
from oov_jax.osm.reranker import Reranker
from oov_jax.runs.checkpoints import Checkpoint
from oov_jax.text.lexicon import Lexicon


@dataclass(frozen=True)
class TrainedLstm:
    config: Config
    lexicon: Lexicon
    vocabulary: Vocabulary
    checkpoint: Checkpoint
    dataset: Callable[[], Dataset]
    """Read when it is first wanted, since parsing needs none."""
    paraphraser: "TrainedLstm | None" = None
    reranker: Callable[[], Reranker] | None = None
    """Read when it is first wanted, since a near-certain parse needs none."""
    held_out: tuple[()] = ()
    learns_held_out: ClassVar[bool] = False

    @property
    def params(self) -> dict[str, Any]:
        return self.checkpoint.params

    @property
    def known_words(self) -> Iterable[str]:
        return self.vocabulary.words

    @property
    def decoding_fields(self) -> list[str]:
        """The config fields that can change after training."""
        fields = ["gamma", "precision", "min_confidence"]
        fields += ["forbid_absent_arguments", "use_all_arguments"]
        return [*fields, "tau", "paraphrase_choice"] if self.paraphraser else fields

    def with_names(self, lexicon: Lexicon, new_names: Mapping[str, str]) -> Self:
        """Swap the lexicon. An LSTM reads any name as its type, so new ones need no more."""
        return replace(self, lexicon=lexicon)

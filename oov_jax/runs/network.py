"""A run of format 2 or 3: the `open` model, whole. See docs/reference/run-format.md."""

import hashlib
import json
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import Any, ClassVar, NamedTuple, Self

import numpy as np
import safetensors.numpy
from etils import epath
from flax import traverse_util
from jaxtyping import Float

from oov_jax import devices
from oov_jax.config import Config
from oov_jax.data.examples import Dataset
from oov_jax.data.home.owners_names import is_a_house, new_names
from oov_jax.errors import OovJaxError, first_line
from oov_jax.files import replacing
from oov_jax.forms.frames import FrameInventory
from oov_jax.forms.notation import Notation
from oov_jax.forms.vocabulary import Vocabulary
from oov_jax.models.dense import takes_transposed
from oov_jax.models.transformer import TransformerShape, with_joined_projections
from oov_jax.osm.reranker import Reranker
from oov_jax.runs.checkpoints import History
from oov_jax.runs.migration import with_refusal
from oov_jax.text.conventions import Convention
from oov_jax.text.lexicon import Lexicon
from oov_jax.text.subwords import Subwords
from oov_jax.text.tokens import phrase_of

MANIFEST, _WEIGHTS, _TOKENIZER = "network.json", "network.safetensors", "tokenizer.json"
_ALIGNMENT = 64
_USUAL_WORD = 0.002
"""The share of the examples in which an added name must occur to be a plain word too."""


class Domain(NamedTuple):
    """What the training examples show before any weight is trained."""

    words: Sequence[str]
    """The training queries' words, outside their arguments."""
    queries: Sequence[str]
    """A sample, by which spelling repair knows the words that go together."""
    marks: Sequence[str]
    stand_ins: Mapping[str, Sequence[str]]
    """By type, the names that the transformer reads in place of an argument token."""
    conventions: Mapping[str, Convention]
    patterns: Sequence[tuple[str, str]]
    must_use: Sequence[str] = ()
    """The kinds of name and quantity that are nearly always arguments."""
    may_be_plain: Sequence[str] = ()
    """Phrases of those kinds that are also plain words."""
    new_names: Mapping[str, str] = {}
    """By phrase, the types of the names that a tagger reads as a stand-in too."""
    types_by_action: Mapping[str, Sequence[str]] = {}
    """For each `action` cue, the types of device that it is said of."""
    added_names: Collection[str] = ()
    """The phrases of the run's own table of names."""

    def is_usual(self, phrase: str) -> bool:
        """Tell whether a name is also a plain word of the domain, as Bill is for a bank."""
        uses = sum(f" {phrase} " in f" {query} " for query in self.queries)
        return uses > _USUAL_WORD * len(self.queries)


class Calibration(NamedTuple):
    """Logistic regressions from the network's log-odds to the chance that a parse is right."""

    slope: float = 0.6
    shift: float = 0.0
    scope: float = 0.38
    """The cosine to the nearest intent at which a query is as likely in scope as not."""
    of_intent: Sequence[float] = ()
    """A slope and a shift for the intent, where it has its own. The others are then for slots."""
    per_unknown_word: float = 0.0
    """What each word adds to the log-odds that no value and no training example accounts for."""
    threshold: float = 0.0
    """The least confidence at which accepted parses keep to the config's error rate."""


@dataclass(frozen=True)
class TrainedNetwork:
    config: Config
    lexicon: Lexicon
    domain: Domain
    inventory: FrameInventory | Vocabulary
    """What the network can write."""
    notation: Notation
    shape: TransformerShape
    subwords: Subwords
    prefix: str
    params: dict[str, Any]
    dataset: Callable[[], Dataset]
    """Read when it is first wanted, since parsing needs none."""
    calibration: Calibration = Calibration()  # noqa: RUF009  (a tuple)
    held_out: Sequence[Mapping[str, Any]] = ()
    """Parses of examples that the network had not yet learned, as JSON."""
    history: History = field(default_factory=list)
    anchors: Float[np.ndarray, "anchors size"] = field(default_factory=lambda: np.zeros((0, 0)))
    """Sentence vectors of training examples, which a lesson must leave with their intents."""
    reranker: Reranker | None = None
    learns_held_out: ClassVar[bool] = True
    decoding_fields: ClassVar[list[str]] = ["gamma", "precision", "min_confidence"]
    """The config fields that can change after training."""

    @property
    def known_words(self) -> Iterable[str]:
        return self.domain.words

    def with_own_threshold(self) -> Self:
        """Raise the config's `min_confidence` to the threshold that training chose."""
        threshold = max(self.config.min_confidence, self.calibration.threshold)
        return replace(self, config=self.config.replace(min_confidence=threshold))

    def with_names(self, lexicon: Lexicon, new_names: Mapping[str, str]) -> Self:
        """Swap the lexicon. `new_names` are read as familiar ones of their type."""
        return replace(self, lexicon=lexicon, domain=self.domain._replace(new_names=new_names))

    def with_added_names(self, lexicon: Lexicon) -> Self:
        """Take a lexicon with the run's table of names. A house reads them as familiar ones."""
        added = set(lexicon.entries).difference(self.lexicon.entries)
        domain = self.domain._replace(added_names={phrase_of(entry.phrase) for entry in added})
        new = new_names(lexicon, self.lexicon) if is_a_house(lexicon.types) else {}
        for phrase in filter(domain.is_usual, new.keys() & domain.words):
            del new[phrase]  # "will you" is not about Will
        return replace(self, lexicon=lexicon, domain=domain._replace(new_names=new))


def save_network(folder: epath.Path, network: TrainedNetwork) -> None:
    """Write the weights and then the manifest, so a run that has it is whole."""
    flat = traverse_util.flatten_dict(network.params | {"anchors": network.anchors}, sep="/")
    # Half precision halves the file, and rounds less than the products in bfloat16 do.
    halved = {name: np.ascontiguousarray(array, np.float16) for name, array in flat.items()}
    files = {
        _WEIGHTS: safetensors.numpy.save(halved),
        _TOKENIZER: network.subwords.tokenizer.to_str().encode(),
    }
    kind = "frames" if isinstance(network.inventory, FrameInventory) else "vocabulary"
    manifest = {
        "transformer": asdict(network.shape),
        "prefix": network.prefix,
        "domain": network.domain._asdict(),
        kind: network.inventory.to_json(),
        "notation": network.notation.to_json(),
        "calibration": network.calibration._asdict(),
        "held_out": network.held_out,
        "history": network.history,
        "sha256": {name: hashlib.sha256(content).hexdigest() for name, content in files.items()},
    }
    for name, content in (files | {MANIFEST: json.dumps(manifest).encode()}).items():
        with replacing(folder / name, "wb") as file:
            file.write(content)


def load_network(
    folder: epath.Path, config: Config, lexicon: Lexicon, dataset: Callable[[], Dataset]
) -> TrainedNetwork:
    from tokenizers import Tokenizer  # the paper's models parse without it

    try:
        manifest = json.loads((folder / MANIFEST).read_bytes())
        files = {name: (folder / name).read_bytes() for name in (_WEIGHTS, _TOKENIZER)}
        for name, content in files.items():
            if hashlib.sha256(content).hexdigest() != manifest["sha256"][name]:
                raise ValueError(f"{name} does not match its checksum")
        params = traverse_util.unflatten_dict(safetensors.numpy.load(files[_WEIGHTS]), sep="/")
        anchors = params.pop("anchors")
        params.pop("student", None)  # format 2 has a second, smaller model
        encoder = params["encoder"]
        encoder["transformer"] = with_joined_projections(encoder["transformer"])  # for format 2
        params["encoder"] = _in_place(encoder, devices.precision_for(config.network.precision))
        domain = Domain(**{k: v for k, v in manifest["domain"].items() if k in Domain._fields})
        conventions = {type_: Convention(*each) for type_, each in domain.conventions.items()}
        return TrainedNetwork(
            config,
            lexicon,
            domain._replace(conventions=conventions),
            FrameInventory(**manifest["frames"])
            if "frames" in manifest
            else Vocabulary.from_json(manifest["vocabulary"]),
            Notation.from_json(manifest["notation"]),
            TransformerShape(**manifest["transformer"]),
            Subwords(Tokenizer.from_buffer(files[_TOKENIZER])),
            manifest["prefix"],
            params,
            dataset,
            Calibration(**manifest["calibration"]),
            [*map(with_refusal, manifest["held_out"])],
            manifest["history"],
            anchors,
        ).with_own_threshold()
    except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
        raise OovJaxError(
            f"the network in {folder} is damaged ({first_line(error)}): "
            "put back a copy, or train again in a new folder"
        ) from error


def _in_place(encoder: dict[str, Any], precision: str) -> dict[str, Any]:
    """Lay the large arrays out as a CPU's program takes them, which spares a second copy."""
    flat = traverse_util.flatten_dict(encoder)
    for path, array in flat.items():
        if path[-1] == "subwords":
            flat[path] = _aligned(array, np.float16)
        elif path[-1] == "kernel" and takes_transposed(precision):
            flat[path] = _aligned(array.T, np.float32).T
    return traverse_util.unflatten_dict(flat)


def _aligned(array: np.ndarray, dtype: type[np.floating]) -> np.ndarray:
    memory = np.empty(array.size * np.dtype(dtype).itemsize + _ALIGNMENT, np.uint8)
    copy = np.ndarray(array.shape, dtype, memory, -memory.ctypes.data % _ALIGNMENT)
    copy[...] = array
    return copy

"""Word vectors from a sentence transformer, which has one for any string."""

import json
from collections.abc import Sequence

import jax
import numpy as np
from jaxtyping import Float, Int
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from oov_jax.errors import OovJaxError, first_line
from oov_jax.vectors import bert
from oov_jax.vectors.hub import model_files

_ROW_LENGTH = 16
_ROW_COUNTS = (1, 4, 16)
_MAX_CHARACTERS = 100


class TransformerVectors:
    """A word's vector is the sum of the last layer over its subwords, [CLS] and [SEP]."""

    def __init__(self, name: str) -> None:
        config_file, tokenizer_file, weights_file = model_files(name)
        try:
            config = json.loads(config_file.read_bytes())
            if config["model_type"] != "bert":
                raise ValueError(f"it is a {config['model_type']} model")
            self._heads, self._epsilon = config["num_attention_heads"], config["layer_norm_eps"]
            self._tokenizer = Tokenizer.from_file(str(tokenizer_file))
            weights = {
                key.removeprefix("bert."): array.astype(np.float32, copy=False)
                for key, array in load_file(weights_file).items()
            }
            # The embedding table is most of the model, and stays on the host.
            self._subwords = weights["embeddings.word_embeddings.weight"]
            self._places = weights["embeddings.position_embeddings.weight"]
            self._places = self._places + weights["embeddings.token_type_embeddings.weight"][0]
            self._norm = {
                key: jax.device_put(weights[f"embeddings.{key}"])
                for key in ("LayerNorm.weight", "LayerNorm.bias")
            }
            self._layers = [
                _under(f"encoder.layer.{number}.", weights)
                for number in range(config["num_hidden_layers"])
            ]
        except Exception as error:  # tokenizers raises a bare Exception
            raise OovJaxError(
                f"cannot read a BERT model in {weights_file.parent} ({first_line(error)}): "
                "download it again, or name another"
            ) from error
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_ROW_LENGTH)

    def __call__(self, words: Sequence[str]) -> Float[np.ndarray, "words size"]:
        vectors = np.zeros((len(words) + 1, self._subwords.shape[1]), np.float32)
        subwords, places, slots = self._pack(words)
        start = 0
        while start < len(slots):
            count = next((n for n in _ROW_COUNTS if 2 * n >= len(slots) - start), _ROW_COUNTS[-1])
            rows = np.arange(start, start + count)
            # Rows past the end repeat the last one, and add to the spare vector.
            owners = np.where(rows[:, None] < len(slots), slots.take(rows, 0, mode="clip"), -1)
            inputs = self._subwords[subwords.take(rows, 0, mode="clip")]
            inputs += self._places[places.take(rows, 0, mode="clip")]
            states = bert.normalize(self._norm, inputs, self._epsilon)
            for weights in self._layers:
                states = bert.layer(weights, states, owners, self._heads, self._epsilon)
            np.add.at(vectors, owners, np.asarray(states))
            start += count
        return vectors[:-1]

    def _pack(self, words: Sequence[str]) -> Int[np.ndarray, "3 rows length"]:
        """Subword, place in its word, and the word's index (or -1), with several words a row."""
        padding = (0, 0, -1)
        cells: list[tuple[int, int, int]] = []
        for index, word in enumerate(words):
            subwords = self._tokenizer.encode(word[:_MAX_CHARACTERS]).ids
            if len(subwords) > (room := -len(cells) % _ROW_LENGTH):
                cells += [padding] * room
            cells += [(subword, place, index) for place, subword in enumerate(subwords)]
        cells += [padding] * (-len(cells) % _ROW_LENGTH)
        return np.array(cells, np.int32).reshape(-1, _ROW_LENGTH, 3).transpose(2, 0, 1)


def _under(prefix: str, weights: dict[str, np.ndarray]) -> bert.Weights:
    """One layer's weights, with matrices turned from PyTorch's (out, in) to (in, out)."""
    return {
        key.removeprefix(prefix): jax.device_put(np.ascontiguousarray(array.T))
        for key, array in weights.items()
        if key.startswith(prefix)
    }

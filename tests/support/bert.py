"""Tiny sentence transformers with random weights.

`write_bert` spells nearly every word out in letters. The runs in `tests/releases` were trained on
it. `write_word_bert` has a vector for each word of the tests' examples, and so learns in seconds.
As a script, this writes the second into a folder, and prints the flags that train on it.
"""

import json
import re
import string
import sys
import zlib
from pathlib import Path

import numpy as np
from safetensors.numpy import save_file
from tokenizers import BertWordPieceTokenizer

import oov_jax
from tests.support import toy

SIZE, HEADS, LAYERS = 16, 2, 2
LETTERS = ["[UNK]", "[CLS]", "[SEP]", *(p + c for p in ("", "##") for c in string.ascii_lowercase)]
SUBWORDS = [*LETTERS, "trip", "price", "dish", "want", "display", "now", "river", "music", "window"]
WORD_SIZE = 64


def tokenizer_of(subwords):
    return BertWordPieceTokenizer({subword: number for number, subword in enumerate(subwords)})


def random_weights(size, inner_size, subwords):
    dense = {f"attention.self.{name}": (size, size) for name in ("query", "key", "value")}
    dense |= {
        "attention.output.dense": (size, size),
        "intermediate.dense": (inner_size, size),
        "output.dense": (size, inner_size),
    }
    layer = dense | {"attention.output.LayerNorm": (size,), "output.LayerNorm": (size,)}
    modules = {
        f"encoder.layer.{n}.{name}": shape for n in range(LAYERS) for name, shape in layer.items()
    }
    modules["embeddings.LayerNorm"] = (size,)
    shapes = {f"{name}.weight": shape for name, shape in modules.items()}
    shapes |= {f"{name}.bias": shape[:1] for name, shape in modules.items()}
    for name, rows in {"word": subwords, "position": 32, "token_type": 2}.items():
        shapes[f"embeddings.{name}_embeddings.weight"] = (rows, size)
    rng = np.random.default_rng(0)
    return {name: rng.normal(0, 0.7, shape).astype(np.float32) for name, shape in shapes.items()}


def gentle(weights):
    """Scale the layers down so that they pass a subword's own vector through."""
    scaled = {name: 0.02 * array for name, array in weights.items()}
    scaled |= {name: np.ones_like(w) for name, w in weights.items() if "LayerNorm.weight" in name}
    scaled["embeddings.word_embeddings.weight"] *= 50
    return scaled


TOKENIZER = tokenizer_of(SUBWORDS)
WEIGHTS = random_weights(SIZE, 20, len(SUBWORDS))
GENTLE = gentle(WEIGHTS)


def write_bert(folder, weights=WEIGHTS, tokenizer=TOKENIZER):
    folder.mkdir(exist_ok=True)
    config = {
        "model_type": "bert",
        "num_attention_heads": HEADS,
        "num_hidden_layers": LAYERS,
        "layer_norm_eps": 1e-12,
    }
    (folder / "config.json").write_text(json.dumps(config))
    tokenizer.save(str(folder / "tokenizer.json"))
    save_file(weights, folder / "model.safetensors")
    return folder


def write_word_bert(folder):
    """Write a transformer that knows the words of `bot.yml`, the toy domain and our templates.

    Words are unrelated to each other, except for `toy.SYNONYMS`.
    """

    def vector(word):
        return np.random.default_rng(zlib.crc32(word.encode())).normal(0, 0.7, WORD_SIZE)

    files = [toy.BOT, *Path(oov_jax.__file__).parent.glob("languages/en/*.yaml")]
    texts = [path.read_text("utf-8") for path in files]
    texts += [*(example.query for example in toy.dataset().train), *toy.SYNONYMS]
    subwords = [*LETTERS, *string.digits, *(f"##{digit}" for digit in string.digits), "'"]
    subwords += sorted(set(re.findall("[a-z]{2,}", " ".join(texts).lower())))
    vectors = {subword: vector(subword) for subword in subwords}
    vectors |= {new: vector(known) + 0.1 * vector(new) for new, known in toy.SYNONYMS.items()}

    weights = gentle(random_weights(WORD_SIZE, WORD_SIZE, subwords=1))
    weights["embeddings.word_embeddings.weight"] = np.array([*vectors.values()], np.float32)
    weights["embeddings.position_embeddings.weight"] *= 20  # or word order would be lost
    return write_bert(folder, weights, tokenizer_of(subwords))


def flags_for(folder):
    return [f"--config.{name}={value}" for name, value in (toy.TINY | {"vectors": folder}).items()]


if __name__ == "__main__":
    print(*flags_for(write_word_bert(Path(sys.argv[1]))))

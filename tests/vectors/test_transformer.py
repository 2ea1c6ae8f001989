import json
import string

import huggingface_hub
import numpy as np
import pytest
from safetensors.numpy import save_file
from scipy.special import erf, softmax
from tokenizers import BertWordPieceTokenizer

from oov_jax import OovJaxError
from oov_jax.vectors.source import Vectors

SIZE, HEADS, LAYERS = 8, 2, 2
SUBWORDS = ["[UNK]", "[CLS]", "[SEP]", *(p + c for p in ("", "##") for c in string.ascii_lowercase)]
TOKENIZER = BertWordPieceTokenizer({subword: number for number, subword in enumerate(SUBWORDS)})


def random_weights():
    dense = {f"attention.self.{name}": (SIZE, SIZE) for name in ("query", "key", "value")}
    dense |= {
        "attention.output.dense": (SIZE, SIZE),
        "intermediate.dense": (20, SIZE),
        "output.dense": (SIZE, 20),
    }
    layer = dense | {"attention.output.LayerNorm": (SIZE,), "output.LayerNorm": (SIZE,)}
    modules = {
        f"encoder.layer.{n}.{name}": shape for n in range(LAYERS) for name, shape in layer.items()
    }
    modules["embeddings.LayerNorm"] = (SIZE,)
    shapes = {f"{name}.weight": shape for name, shape in modules.items()}
    shapes |= {f"{name}.bias": shape[:1] for name, shape in modules.items()}
    for name, rows in {"word": len(SUBWORDS), "position": 32, "token_type": 2}.items():
        shapes[f"embeddings.{name}_embeddings.weight"] = (rows, SIZE)
    rng = np.random.default_rng(0)
    return {name: rng.normal(0, 0.7, shape).astype(np.float32) for name, shape in shapes.items()}


WEIGHTS = random_weights()


def plain_vector(word):
    def dense(name, x):
        return x @ WEIGHTS[f"{name}.weight"].T + WEIGHTS[f"{name}.bias"]

    def norm(name, x):
        x = (x - x.mean(1, keepdims=True)) / x.std(1, keepdims=True)
        return x * WEIGHTS[f"{name}.LayerNorm.weight"] + WEIGHTS[f"{name}.LayerNorm.bias"]

    ids = TOKENIZER.encode(word[:14]).ids
    words, places, types = (
        WEIGHTS[f"embeddings.{n}_embeddings.weight"] for n in ("word", "position", "token_type")
    )
    x = norm("embeddings", words[ids] + places[: len(ids)] + types[0])
    for layer in (f"encoder.layer.{number}" for number in range(LAYERS)):
        parts = (
            np.split(dense(f"{layer}.attention.self.{n}", x), HEADS, 1)
            for n in ("query", "key", "value")
        )
        heads = [
            softmax(q @ k.T / np.sqrt(SIZE / HEADS), 1) @ v for q, k, v in zip(*parts, strict=True)
        ]
        x = norm(
            f"{layer}.attention.output",
            x + dense(f"{layer}.attention.output.dense", np.hstack(heads)),
        )
        inner = dense(f"{layer}.intermediate.dense", x)
        x = norm(
            f"{layer}.output",
            x + dense(f"{layer}.output.dense", inner * (1 + erf(inner / 2**0.5)) / 2),
        )
    return x.mean(0) / np.linalg.norm(x.mean(0))


@pytest.fixture
def folder(tmp_path):
    config = {
        "model_type": "bert",
        "num_attention_heads": HEADS,
        "num_hidden_layers": LAYERS,
        "layer_norm_eps": 1e-12,
    }
    (tmp_path / "config.json").write_text(json.dumps(config))
    TOKENIZER.save(str(tmp_path / "tokenizer.json"))
    save_file(WEIGHTS, tmp_path / "model.safetensors")
    return tmp_path


@pytest.mark.parametrize("count", [1, 5, 60])
def test_packed_words_get_the_vectors_they_would_get_alone(folder, count):
    rng = np.random.default_rng(count)
    words = ["".join(rng.choice(list("abcxyz"), rng.integers(1, 18))) for _ in range(count)]
    np.testing.assert_allclose(Vectors(str(folder))(words), [*map(plain_vector, words)], atol=1e-4)


def test_a_damaged_or_incomplete_folder(folder):
    (folder / "model.safetensors").write_bytes(b"cut short")
    with pytest.raises(OovJaxError, match="download it again"):
        Vectors(str(folder))(["a"])
    (folder / "tokenizer.json").unlink()
    with pytest.raises(OovJaxError, match=r"lacks tokenizer\.json"):
        Vectors(str(folder))(["a"])


def test_no_network(monkeypatch):
    def offline(*_):
        raise ConnectionError("no route\nand much more")

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", offline)
    with pytest.raises(OovJaxError, match=r"cannot download some/model \(no route\)"):
        Vectors("some/model")(["a"])
    with pytest.raises(OovJaxError, match="no word vectors at"):
        Vectors("data/glove.txt")(["a"])

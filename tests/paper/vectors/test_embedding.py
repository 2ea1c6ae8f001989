import json

import huggingface_hub
import numpy as np
import pytest
from scipy.special import erf, softmax

from oov_jax import OovJaxError
from oov_jax.paper.vectors.source import Vectors
from tests.support.bert import HEADS, LAYERS, SIZE, TOKENIZER, WEIGHTS, write_bert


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
    return write_bert(tmp_path)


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
    def offline(*_, **__):
        raise ConnectionError("no route\nand much more")

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", offline)
    with pytest.raises(OovJaxError, match=r"cannot download some/model \(no route\)"):
        Vectors("some/model")(["a"])
    with pytest.raises(OovJaxError, match="no word vectors at"):
        Vectors("data/glove.txt")(["a"])


@pytest.mark.parametrize("name", ["my models/minilm", "models/"])
def test_a_missing_folder_that_is_no_name_on_the_hub(name):
    with pytest.raises(OovJaxError, match="check the name"):
        Vectors(name)(["a"])


def test_a_tokenizer_that_frames_no_text(folder):
    path = folder / "tokenizer.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"post_processor": None}))
    with pytest.raises(OovJaxError, match="cannot read a BERT model"):
        Vectors(str(folder))(["a"])

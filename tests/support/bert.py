"""A tiny sentence transformer with random weights, whose subwords are letters and a few words."""

import json
import string

import numpy as np
from safetensors.numpy import save_file
from tokenizers import BertWordPieceTokenizer

SIZE, HEADS, LAYERS = 16, 2, 2
SUBWORDS = ["[UNK]", "[CLS]", "[SEP]", *(p + c for p in ("", "##") for c in string.ascii_lowercase)]
SUBWORDS += ["trip", "price", "dish", "want", "display", "now", "river", "music", "window"]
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
# Random layers give all words much the same vector. These pass the subwords' own through.
GENTLE = {name: 0.02 * array for name, array in WEIGHTS.items()}
GENTLE |= {name: np.ones(SIZE, np.float32) for name in WEIGHTS if "LayerNorm.weight" in name}
GENTLE["embeddings.word_embeddings.weight"] *= 50


def write_bert(folder, weights=WEIGHTS):
    folder.mkdir(exist_ok=True)
    config = {
        "model_type": "bert",
        "num_attention_heads": HEADS,
        "num_hidden_layers": LAYERS,
        "layer_norm_eps": 1e-12,
    }
    (folder / "config.json").write_text(json.dumps(config))
    TOKENIZER.save(str(folder / "tokenizer.json"))
    save_file(weights, folder / "model.safetensors")
    return folder

"""A pretrained BERT-family model, read from Hugging Face's files into our `Transformer`."""

import json
import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

import ml_dtypes  # noqa: F401  (with it, NumPy reads weights in bfloat16)
import numpy as np
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from oov_jax.data.hub import model_files
from oov_jax.data.vocabulary_cut import cut_vocabulary
from oov_jax.errors import OovJaxError, first_line
from oov_jax.models.transformer import ACTIVATIONS, TransformerShape, with_joined_projections

_BERT = {
    "query": "attention.self.query",
    "key": "attention.self.key",
    "value": "attention.self.value",
    "attention_output": "attention.output.dense",
    "attention_norm": "attention.output.LayerNorm",
    "inner": "intermediate.dense",
    "output": "output.dense",
    "output_norm": "output.LayerNorm",
}
_DISTILBERT = ["attention.q_lin", "attention.k_lin", "attention.v_lin", "attention.out_lin"]
_DISTILBERT += ["sa_layer_norm", "ffn.lin1", "ffn.lin2", "output_layer_norm"]
_LAYERS = {
    **{
        kind: {ours: f"encoder.layer.{{}}.{theirs}" for ours, theirs in _BERT.items()}
        for kind in ("bert", "roberta", "xlm-roberta")
    },
    "distilbert": {
        ours: f"transformer.layer.{{}}.{theirs}"
        for ours, theirs in zip(_BERT, _DISTILBERT, strict=True)
    },
}
_DISTILBERT_KEYS = {
    "n_heads": "num_attention_heads",
    "n_layers": "num_hidden_layers",
    "activation": "hidden_act",
}
_E5 = re.compile(r"(?<![a-z0-9])e5-(small|base|large)")


class Pretrained(NamedTuple):
    shape: TransformerShape
    params: dict[str, Any]
    tokenizer: Tokenizer
    prefix: str
    """What the model expects before a query."""


def load_pretrained(name: str, words: Collection[str] = ()) -> Pretrained:
    """Load a model by its folder or its name on the hub, for the language of `words` if given."""
    config_file, tokenizer_file, weights_file = model_files(name)
    try:
        config = {
            _DISTILBERT_KEYS.get(key, key): value
            for key, value in json.loads(config_file.read_bytes()).items()
        }
        _require_supported(config)
        names = f"{name} {config.get('_name_or_path', '')}".lower()
        weights = {_usual_name(key): array for key, array in load_file(weights_file).items()}
        params = with_joined_projections(_params(config, weights))
        shape = TransformerShape(
            len(params["subwords"]),
            len(params["positions"]),
            size=len(params["layer_0"]["inner"]["kernel"]),
            inner_size=len(params["layer_0"]["inner"]["bias"]),
            layers=config["num_hidden_layers"],
            heads=config["num_attention_heads"],
            activation=config.get("hidden_act", "gelu"),
            epsilon=config.get("layer_norm_eps", 1e-12),
            pooling="first" if "granite-embedding" in names else "mean",
        )
        tokenizer = Tokenizer.from_file(str(tokenizer_file))
        tokenizer.no_padding()
        tokenizer.no_truncation()
        if len(tokenizer.encode("").ids) != 2:
            raise ValueError("its tokenizer does not put a text between two special tokens")
    except Exception as error:  # tokenizers raises a bare Exception
        raise OovJaxError(
            f"cannot read a BERT model in {weights_file.parent} ({first_line(error)}): "
            "download it again, or name another"
        ) from error
    if words:
        tokenizer, params["subwords"] = cut_vocabulary(tokenizer, params["subwords"], words)
        shape = replace(shape, subwords=len(params["subwords"]))
    return Pretrained(shape, params, tokenizer, "query:" if _E5.search(names) else "")


def _require_supported(config: Mapping[str, Any]) -> None:
    if config["model_type"] not in _LAYERS:
        raise ValueError(f"it is a {config['model_type']} model, not one of {', '.join(_LAYERS)}")
    known = {"hidden_act": ACTIVATIONS, "position_embedding_type": ["absolute"]}
    for key, values in (known | {"is_decoder": [False]}).items():
        if key in config and config[key] not in values:
            raise ValueError(f"its {key} is {config[key]!r}, which is not supported")


def _usual_name(key: str) -> str:
    key = re.sub(r"^(bert|roberta|distilbert)\.", "", key)
    return key.replace("Norm.gamma", "Norm.weight").replace("Norm.beta", "Norm.bias")


def _params(config: Mapping[str, Any], weights: Mapping[str, np.ndarray]) -> dict[str, Any]:
    def array(name: str) -> np.ndarray:
        return weights[name].astype(np.float32, copy=False)

    def module(name: str) -> dict[str, np.ndarray]:
        weight = np.ascontiguousarray(array(f"{name}.weight").T)  # PyTorch's is (out, in)
        return {"scale" if weight.ndim == 1 else "kernel": weight, "bias": array(f"{name}.bias")}

    kind, positions = config["model_type"], array("embeddings.position_embeddings.weight")
    if "roberta" in kind:
        positions = positions[config.get("pad_token_id", 1) + 1 :]
    if kind != "distilbert":
        positions = positions + array("embeddings.token_type_embeddings.weight")[0]
    return {
        "subwords": array("embeddings.word_embeddings.weight"),
        "positions": positions,
        "norm": module("embeddings.LayerNorm"),
    } | {
        f"layer_{number}": {ours: module(own.format(number)) for ours, own in _LAYERS[kind].items()}
        for number in range(config["num_hidden_layers"])
    }

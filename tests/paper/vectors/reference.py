"""Writes reference.json from Hugging Face's `transformers`, which the tests then don't need.

python -m tests.paper.vectors.reference
"""

import json
from pathlib import Path

from oov_jax.config import MINILM
from tests.support.bert import HEADS, LAYERS, SIZE, SUBWORDS, TOKENIZER, WEIGHTS

FILE = Path(__file__).with_suffix(".json")
TEXTS = ["want a trip now", "dim the zorblax to 40"]
ACTIVATIONS = ["gelu", "gelu_new", "relu", "silu"]


def main():
    import torch
    from transformers import AutoModel, AutoTokenizer, BertConfig, BertModel

    def outputs(model, encode):
        states = (model.eval()(torch.tensor([encode(t)])).last_hidden_state[0] for t in TEXTS)
        return [[round(x, 5) for x in each[[0, 2, -1], :5].flatten().tolist()] for each in states]

    tokenizer = AutoTokenizer.from_pretrained(MINILM)
    found = {MINILM: outputs(AutoModel.from_pretrained(MINILM), tokenizer.encode)}
    for activation in ACTIVATIONS:
        sizes = {"hidden_size": SIZE, "intermediate_size": 20, "max_position_embeddings": 32}
        counts = {"vocab_size": len(SUBWORDS), "num_hidden_layers": LAYERS}
        config = BertConfig(**sizes, **counts, num_attention_heads=HEADS, hidden_act=activation)
        model = BertModel(config, add_pooling_layer=False)
        model.load_state_dict({name: torch.tensor(array) for name, array in WEIGHTS.items()})
        found[activation] = outputs(model, lambda text: TOKENIZER.encode(text).ids)
    FILE.write_text(json.dumps(found) + "\n")


if __name__ == "__main__":
    main()

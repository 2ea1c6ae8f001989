"""The same network in PyTorch, as a PyTorch user would write it."""

import math

import numpy as np
import torch
from torch import Tensor, nn

from oov_jax.data.lookups import lookups_of
from oov_jax.runs.lstm import TrainedLstm

State = tuple[Tensor, Tensor]


class PeerModel(nn.Module):
    vectors: Tensor
    piece_of_word: Tensor
    is_argument: Tensor

    def __init__(self, trained: TrainedLstm) -> None:
        """With the weights of `trained`, which has pretrained vectors and argument transfer."""
        super().__init__()
        # Both sides do float32 products in full, unless the config says otherwise.
        exact = trained.config.network.precision == "float32"
        torch.backends.cudnn.allow_tf32 = torch.backends.cuda.matmul.allow_tf32 = not exact
        params = trained.checkpoint.params
        lookups = lookups_of(trained.vocabulary, trained.checkpoint.vectors)
        self.gamma = trained.config.network.gamma
        self.register_buffer("vectors", torch.tensor(lookups.vectors))
        self.register_buffer("piece_of_word", torch.tensor(lookups.piece_of_word).long())
        self.register_buffer("is_argument", torch.tensor(lookups.is_argument))
        self.word_embedding = _embedding(params["word_embedding"])
        pieces, output = params["piece_embedding"], params["output"]
        if (parts := lookups.parts) is not None:  # folded in once, as on our side
            pieces = (pieces + parts @ params["token_embedding"]) / np.sqrt(1 + parts.sum(1))[
                :, None
            ]
            output = output + (parts @ params["token_output"]).T
        self.piece_embedding = _embedding(pieces)
        self.projection = _linear(params["projection"])
        self.encoder, self.decoder = _lstm(params["encoder"]), _lstm(params["decoder"])
        self.combine = _linear(np.concatenate([params["from_context"], params["from_state"]]))
        bias = np.where(lookups.is_output, params["output_bias"], -1e9)
        self.output = _linear(output, bias)
        self.classifier = _linear(params["classifier"])
        self.dropout = nn.Dropout(trained.config.training.dropout)

    def embed(self, words: Tensor, extra: Tensor | None = None) -> Tensor:
        """A word id `-1 - i` stands for `extra[i]`."""
        table = self.vectors if extra is None else torch.cat([self.vectors, extra.flip(0)])
        vectors = table[words]
        projected = self.projection(vectors) * math.sqrt(vectors.shape[-1])
        learned = self.word_embedding(words.clamp(min=0))
        return self.dropout(torch.where(vectors.any(-1, keepdim=True), projected, learned))

    def present(self, words: Tensor) -> Tensor:
        named = self.piece_of_word[words.clamp(min=0)]
        flags = self.is_argument.new_zeros(len(words), len(self.is_argument))
        return flags.scatter_(1, named, True) & self.is_argument

    def read_out(
        self, hidden: Tensor, memory: Tensor, padding: Tensor, present: Tensor
    ) -> tuple[Tensor, Tensor]:
        """Logits and argument belief, for `hidden` of shape (queries, steps or beam, size)."""
        weights = (hidden @ memory.mT).masked_fill_(padding[:, None], -1e9).softmax(-1)
        combined = self.combine(torch.cat([weights @ memory, hidden], -1)).tanh()
        belief = self.classifier(hidden).softmax(-1)[..., :1]
        logits = self.output(self.dropout(combined))
        return logits.addcmul(belief, present[:, None], value=self.gamma), belief


def _embedding(table: np.ndarray) -> nn.Embedding:
    return nn.Embedding.from_pretrained(torch.tensor(table), freeze=False)


def _linear(matrix: np.ndarray, bias: np.ndarray | None = None) -> nn.Linear:
    layer = nn.Linear(len(matrix), matrix.shape[1], bias=bias is not None)
    weights = {"weight": matrix.T} | ({} if bias is None else {"bias": bias})
    layer.load_state_dict({name: torch.tensor(array) for name, array in weights.items()})
    return layer


def _lstm(params: dict[str, np.ndarray]) -> nn.LSTM:
    layer = nn.LSTM(len(params["input"]), len(params["recurrent"]), batch_first=True)
    weights = {
        "weight_ih_l0": params["input"].T,
        "weight_hh_l0": params["recurrent"].T,
        "bias_ih_l0": params["bias"],
        "bias_hh_l0": np.zeros_like(params["bias"]),
    }
    layer.load_state_dict({name: torch.tensor(array) for name, array in weights.items()})
    return layer

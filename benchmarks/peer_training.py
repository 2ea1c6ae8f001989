"""The PyTorch peer's trainer: `nn.LSTM`, batches of like lengths, and a fused optimizer."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn

from benchmarks.peer_model import PeerModel
from oov_jax.paper.training.batches import EncodedExample
from oov_jax.runs.lstm import TrainedLstm

_LENGTH_STEP = 4


class PeerTrainer:
    def __init__(
        self, trained: TrainedLstm, examples: Sequence[EncodedExample], device: torch.device
    ) -> None:
        config = trained.config
        self.model = PeerModel(trained).to(device).train()
        self._optimizer = torch.optim.AdamW(self.model.parameters(), 1e-4, fused=True)
        ordered = sorted(examples, key=lambda e: (len(e.pieces) // _LENGTH_STEP, len(e.words)))
        # Made once and kept on the device, which spares the peer the packing that we time.
        self._batches = [
            (
                _pad([each.words[::-1] for each in batch], "left").to(device),
                _pad([[0, *each.pieces] for each in batch], "right").to(device),
            )
            for start in range(0, len(ordered), config.training.batch_size)
            for batch in [ordered[start : start + config.training.batch_size]]
        ]

    def train_epoch(self) -> float:
        losses = []
        for index in torch.randperm(len(self._batches)).tolist():
            loss = self._loss(*self._batches[index])
            self._optimizer.zero_grad()
            loss.backward()
            nn.utils.clip_grad_norm_(self.model.parameters(), 5.0)
            self._optimizer.step()
            losses.append(loss.detach())
        return torch.stack(losses).mean().item()

    def _loss(self, words: Tensor, pieces: Tensor) -> Tensor:
        model, gold = self.model, pieces[:, 1:]
        # Padding in front, as Dong and Lapata's code has it, keeps the LSTM on its fused path.
        memory, state = model.encoder(model.embed(words))
        hidden, _ = model.decoder(model.dropout(model.piece_embedding(pieces[:, :-1])), state)
        logits, belief = model.read_out(hidden, memory, words == 0, model.present(words).float())
        loss = nn.functional.cross_entropy(
            logits.flatten(0, 1), gold.flatten(), ignore_index=0, reduction="sum"
        )
        miss = (belief[..., 0] - model.is_argument[gold].float()) * (gold > 0)
        return (loss + 2 * miss.square().sum()) / len(words)


def _pad(sequences: list[list[int]], side: str) -> Tensor:
    tensors = [torch.tensor(sequence) for sequence in sequences]
    return nn.utils.rnn.pad_sequence(tensors, batch_first=True, padding_side=side)

"""An epoch of `open` beside the same network in PyTorch with `transformers`.

python -m benchmarks.open_training DATA/hwu_10/train.yml

Both tune the same layers on the same samples, in batches of the same size and at one precision.
Ours is timed from the samples on. The peer gets padded tensors of the same subwords, made
beforehand, and has no CRF. Our gradient is sampled, as users get it, and the peer's is exact.
"""

import argparse
import json
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random

import jax
import numpy as np
import torch
from torch import nn
from transformers import AutoModel

from benchmarks.reports import RESULTS, write_json
from benchmarks.timing import in_turns, machine, peer_device, ratio
from oov_jax import devices
from oov_jax.default_model.outputs import architecture_of
from oov_jax.default_model.reading import Reader
from oov_jax.default_model.training.batches import Batches
from oov_jax.default_model.training.domain import corpus_of
from oov_jax.default_model.training.epochs import EpochSampler
from oov_jax.default_model.training.samples import Sample
from oov_jax.default_model.training.step import Tuner
from oov_jax.forms.frames import FrameInventory
from oov_jax.runs.network import TrainedNetwork
from oov_jax.training import plan


class Peer(nn.Module):
    def __init__(self, network: TrainedNetwork) -> None:
        super().__init__()
        config, size, inventory = network.config, network.shape.size, network.inventory
        assert isinstance(inventory, FrameInventory)
        self.bert = AutoModel.from_pretrained(config.network.vectors, add_pooling_layer=False)
        for frozen in (self.bert.embeddings, self.bert.encoder.layer[: config.open.frozen_layers]):
            frozen.requires_grad_(False)
        self.projection = nn.Linear(2 * size, hidden := config.network.hidden_size)
        self.lstm = nn.LSTM(hidden, hidden // 2, batch_first=True, bidirectional=True)
        self.intents = nn.Linear(size, len(inventory.intents))
        self.tags = nn.Linear(hidden, 1 + 2 * len(inventory.labels))

    def forward(self, ids: torch.Tensor) -> torch.Tensor:
        """The loss, for labels that are all 0: which they are costs nothing."""
        mask = ids != 0
        layers = self.bert(ids, attention_mask=mask, output_hidden_states=True).hidden_states
        direct = self.projection(torch.cat([layers[-1], layers[len(layers) // 2]], -1))
        tags = self.tags(self.lstm(direct)[0] + direct)[mask]
        intents = self.intents((layers[-1] * mask[..., None]).sum(1) / mask.sum(1, keepdim=True))
        return -(tags.log_softmax(-1)[:, 0].sum() + intents.log_softmax(-1)[:, 0].sum())


def peer_epoch(network: TrainedNetwork, samples: Sequence[Sample]) -> Callable[[], object]:
    device, size, reader = peer_device(), network.config.training.batch_size, Reader(network)
    ids = [torch.tensor(own) for s in samples if (own := reader.read(s.text, False).subwords)]
    pad = nn.utils.rnn.pad_sequence
    batches = [pad(ids[at : at + size], True).to(device) for at in range(0, len(ids), size)]
    peer = Peer(network).to(device).train()
    optimizer = torch.optim.AdamW(
        [p for p in peer.parameters() if p.requires_grad], 1e-4, fused=True
    )
    is_halved = architecture_of(network).precision == "bfloat16"

    def epoch() -> object:
        for batch in batches:
            with torch.autocast(device.type, torch.bfloat16, enabled=is_halved):
                loss = peer(batch)
            optimizer.zero_grad()
            loss.backward()
            optimizer.step()
        return loss.item()

    return epoch


def epoch_against_peer(file: Path, rounds: int) -> dict[str, object]:
    config, dataset, _ = plan(file=file)
    assert dataset
    corpus = corpus_of(config, dataset, dataset.train)
    samples = EpochSampler(corpus, corpus.samples, []).draw(0)
    batches = Batches(corpus.network, corpus.samples, jax.device_count())
    tuner = Tuner(corpus.network, next(batches.of(samples[:1], Random(0))))
    tuner.start({})

    def ours() -> object:
        return float([tuner.update(each, 0.5) for each in batches.of(samples, Random(0))][-1])

    times = in_turns({"open": ours, "peer": peer_epoch(corpus.network, samples)}, rounds)
    return {
        "samples": len(samples),
        "precision": architecture_of(corpus.network).precision,
        "seconds": {name: round(float(np.median(each)), 1) for name, each in times.items()},
        "speed_up": ratio(times["peer"], times["open"]),
    }


def main() -> None:
    flags = argparse.ArgumentParser(description=__doc__)
    flags.add_argument("file", type=Path)
    flags.add_argument("--rounds", type=int, default=3)
    flags.add_argument("--output", type=Path, default=RESULTS / "open_training.json")
    options = flags.parse_args()
    devices.keep_freed_memory()  # as `oov-jax train` does; the peer shares it
    results = {"machine": machine()} | epoch_against_peer(options.file, options.rounds)
    write_json(options.output, results)
    print(json.dumps(results, indent=2))


if __name__ == "__main__":
    main()

"""The PyTorch peer's beam search: batched, sorted by length, with finished queries dropped."""

import numpy as np
import torch
from torch import Tensor, nn

from benchmarks.peer_model import PeerModel
from oov_jax.automaton import FINISHED, INITIAL
from oov_jax.runs.lstm import TrainedLstm
from oov_jax.search.searcher import Queries


class PeerSearch:
    def __init__(self, trained: TrainedLstm, device: torch.device, beam_size: int = 5) -> None:
        self.model = PeerModel(trained).to(device).eval()
        self.batch_size = 256
        self.fused_step = False
        """Whether a step calls `nn.LSTM` or `nn.LSTMCell`. Which is faster depends on the batch."""
        self._device, self._beam_size = device, beam_size
        automaton = trained.vocabulary.automaton()
        self._next_state = torch.tensor(automaton.next_state, device=device).long()
        self._cost = torch.tensor(automaton.cost, device=device)
        self._max_steps = int(automaton.max_steps)
        lstm = self.model.decoder
        self._cell = nn.LSTMCell(lstm.input_size, lstm.hidden_size, device=device)
        self._cell.load_state_dict({k.removesuffix("_l0"): v for k, v in lstm.state_dict().items()})

    @torch.inference_mode()
    def __call__(self, queries: Queries) -> np.ndarray:
        """Each query's pieces, padded with zeros."""
        words, lengths = torch.tensor(queries.words).long(), torch.tensor(queries.lengths).long()
        extra = None if queries.vectors is None else torch.tensor(queries.vectors).to(self._device)
        results = torch.zeros(len(words), self._max_steps, dtype=torch.long)
        for rows in lengths.argsort(descending=True).split(self.batch_size):
            batch = words[rows, : lengths[rows[0]]].to(self._device)
            results[rows] = self._search(batch, lengths[rows], extra).cpu()
        return results.numpy()

    def _encode(self, words: Tensor, lengths: Tensor, extra: Tensor | None) -> tuple[Tensor, ...]:
        places = lengths.to(self._device)[:, None] - 1 - torch.arange(words.shape[1]).to(words)
        embedded = self.model.embed(words.gather(1, places.clamp(min=0)), extra)
        if lengths[0] == lengths[-1]:
            memory, (hidden, cell) = self.model.encoder(embedded)
        else:
            packed = nn.utils.rnn.pack_padded_sequence(embedded, lengths, batch_first=True)
            packed, (hidden, cell) = self.model.encoder(packed)
            memory, _ = nn.utils.rnn.pad_packed_sequence(packed, batch_first=True)
        return memory.contiguous(), places < 0, hidden[0], cell[0]

    def _step(self, pieces: Tensor, hidden: Tensor, cell: Tensor) -> tuple[Tensor, Tensor]:
        inputs = self.model.piece_embedding(pieces.flatten())
        if not self.fused_step:
            return self._cell(inputs, (hidden, cell))
        _, (hidden, cell) = self.model.decoder(inputs[:, None], (hidden[None], cell[None]))
        return hidden[0], cell[0]

    def _search(self, words: Tensor, lengths: Tensor, extra: Tensor | None) -> Tensor:
        memory, padding, hidden, cell = self._encode(words, lengths, extra)
        present = self.model.present(words).float()
        results = words.new_zeros(len(words), self._max_steps)
        active = torch.arange(len(words), device=self._device)
        # The first step has one hypothesis a query.
        pieces, scores = words.new_zeros(len(words), 1), memory.new_zeros(len(words), 1)
        rules, history = pieces + INITIAL, words.new_zeros(len(words), 1, 0)
        stay = torch.full_like(self._cost[0], -torch.inf, dtype=torch.float)
        stay[0] = 0
        for position in range(self._max_steps):
            count, width = pieces.shape
            hidden, cell = self._step(pieces, hidden, cell)
            logits, _ = self.model.read_out(hidden.view(count, width, -1), memory, padding, present)
            too_far = self._cost[rules] > self._max_steps - position
            log_probs = logits.log_softmax(-1).masked_fill_(too_far, -torch.inf)
            log_probs[rules == FINISHED] = stay
            scores, choices = log_probs.add_(scores[..., None]).flatten(1).topk(self._beam_size)
            pieces = choices % len(stay)
            parents = choices // len(stay) + width * torch.arange(count).to(words)[:, None]
            rules = self._next_state[rules.flatten()[parents], pieces]
            history = torch.cat([history.flatten(0, 1)[parents], pieces[..., None]], -1)
            if (done := rules[:, 0] == FINISHED).any():
                results[active[done], : position + 1] = history[done, 0]
                if not len(left := (~done).nonzero()[:, 0]):
                    break
                active, memory, padding, present = (
                    x[left] for x in (active, memory, padding, present)
                )
                pieces, scores, rules, history = (x[left] for x in (pieces, scores, rules, history))
                parents = parents[left]
            hidden, cell = hidden[parents.flatten()], cell[parents.flatten()]
        return results

"""The model and the search in plain NumPy, one query and one hypothesis at a time."""

import numpy as np

from oov_jax.automaton import FINISHED, INITIAL


def softmax(logits):
    weights = np.exp(logits - logits.max())
    return weights / weights.sum()


def lstm(weights, inputs, hidden, cell, fed=0):
    gates = fed + inputs @ weights["input"] + hidden @ weights["recurrent"] + weights["bias"]
    write, keep, candidate, show = np.split(gates.astype(float), 4)
    cell = cell / (1 + np.exp(-keep)) + np.tanh(candidate) / (1 + np.exp(-write))
    return np.tanh(cell) / (1 + np.exp(-show)), cell


class PlainModel:
    """Straight from the paper's equations, for one query, given as word ids."""

    def __init__(self, params, lookups, gamma, words, extra=None):
        self.params, self.lookups, self.gamma = params, lookups, gamma
        state, memory = (np.zeros(len(params["from_state"])),) * 2, []
        for word in reversed(words):
            state = lstm(params["encoder"], self._embed(word, extra), *state)
            memory.insert(0, state[0])
        self.memory, self.initial = np.array(memory), state
        self.present = np.zeros(len(lookups.is_output))
        self.present[[lookups.piece_of_word[word] for word in words if word >= 0]] = 1
        self.present[0] = 0

    def _embed(self, word, extra):
        if self.lookups.vectors is not None:
            vector = self.lookups.vectors[word] if word >= 0 else extra[-1 - word]
            if vector.any():
                return np.sqrt(len(vector)) * vector @ self.params["projection"]
        return self.params["word_embedding"][max(word, 0)]

    def step(self, state, piece, fed=0):
        """The next state, log-probabilities, attention and f_t."""
        p = self.params
        embedded, output, parts = p["piece_embedding"][piece], p["output"], self.lookups.parts
        if parts is not None:
            rows = [embedded, *p["token_embedding"][parts[piece] > 0]]
            embedded = np.sum(rows, 0) / np.sqrt(len(rows))
            output = output + p["token_output"].T @ parts.T
        state = lstm(p["decoder"], embedded, *state, fed)
        attention = softmax(self.memory @ state[0])
        combined = np.tanh(attention @ self.memory @ p["from_context"] + state[0] @ p["from_state"])
        logits, belief = combined @ output + p["output_bias"], None
        if "classifier" in p:
            belief = softmax(state[0] @ p["classifier"])
            logits = logits + self.gamma * belief[0] * self.present
        logits[0] = -np.inf
        return state, logits - np.logaddexp.reduce(logits), attention, belief

    def loss(self, pieces):
        state, loss = self.initial, 0.0
        for previous, piece in zip([0, *pieces], pieces, strict=False):
            state, log_probs, _, belief = self.step(state, previous)
            loss -= log_probs[piece]
            if belief is not None:
                loss += np.sum(
                    (belief - ([1, 0] if self.lookups.is_argument[piece] else [0, 1])) ** 2
                )
        return loss


def beam_search(model, automaton, size):
    """(score, pieces) of each finished hypothesis, best first."""
    beam = [(0.0, (), INITIAL, model.initial)]
    while any(rule != FINISHED for _, _, rule, _ in beam):
        grown = [hypothesis for hypothesis in beam if hypothesis[2] == FINISHED]
        for score, pieces, rule, state in (each for each in beam if each[2] != FINISHED):
            state, log_probs, *_ = model.step(state, pieces[-1] if pieces else 0)
            grown += [
                (
                    score + log_probs[piece],
                    (*pieces, piece),
                    automaton.next_state[rule, piece],
                    state,
                )
                for piece in range(len(log_probs))
                if len(pieces) + automaton.cost[rule, piece] <= automaton.max_steps
            ]
        beam = sorted(grown, key=lambda hypothesis: -hypothesis[0])[:size]
    return [(score, pieces) for score, pieces, _, _ in beam]

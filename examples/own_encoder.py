"""Your own encoder under our decoder, with argument transfer.

python examples/own_encoder.py

The task is to write the one argument that is hidden among other words.
"""

from typing import Any

import flax.linen as nn
import jax
import jax.numpy as jnp
import numpy as np
import optax

from oov_jax.models import Context, Decoder, LstmState, Prediction
from oov_jax.search import beam_search

START, END, FIRST_ARGUMENT, VOCAB, SIZE = 0, 1, 10, 20, 32
IS_ARGUMENT = jnp.arange(VOCAB) >= FIRST_ARGUMENT


class Model(nn.Module):
    def setup(self) -> None:
        self.encoder = nn.Sequential([nn.Embed(VOCAB, SIZE), nn.Conv(SIZE, 3), nn.tanh])
        self.decoder = Decoder(VOCAB, embedding_size=SIZE, hidden_size=SIZE, gamma=5.0)

    def encode(self, words: jax.Array) -> tuple[Context, LstmState]:
        memory = self.encoder(words)
        present = jnp.isin(jnp.arange(VOCAB), words) & IS_ARGUMENT
        context = Context(memory, visible=jnp.ones(len(words), bool), present=present)
        return context, LstmState(hidden=memory.mean(0), cell=jnp.zeros(SIZE))

    def __call__(self, words: jax.Array, previous: jax.Array) -> Prediction:
        """Teacher forcing for one example, as one row in which all steps see the same."""
        (memory, *seen), initial = self.encode(words)
        seen, initial = jax.tree.map(lambda part: part[None, None], (seen, initial))
        return self.decoder(
            Context(memory[None], *seen), initial, self.decoder.embed(previous[None])
        )

    def step(self, context: Context, state: LstmState, token: jax.Array) -> tuple[Any, jax.Array]:
        next_state, prediction = self.decoder.step(context, state, token)
        return next_state, nn.log_softmax(prediction.logits)


def examples(count: int, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    words = rng.integers(END + 1, FIRST_ARGUMENT, (count, 5))
    words[:, 0] = arguments = rng.integers(FIRST_ARGUMENT, VOCAB, count)
    forms = np.array([[START, argument, END] for argument in arguments])
    return rng.permuted(words, axis=1), forms


def loss(variables: Any, words: jax.Array, form: jax.Array) -> jax.Array:
    prediction: Any = model.apply(variables, words, form[:-1])
    tokens = optax.softmax_cross_entropy_with_integer_labels(prediction.logits[0], form[1:])
    beliefs = optax.squared_error(prediction.argument_belief[0], 1.0 * IS_ARGUMENT[form[1:]])
    return (tokens + 2 * beliefs).sum()


@jax.jit
def update(variables: Any, state: Any, words: jax.Array, forms: jax.Array) -> tuple[Any, Any]:
    gradients = jax.grad(lambda v: jax.vmap(loss, (None, 0, 0))(v, words, forms).mean())(variables)
    updates, state = optimizer.update(gradients, state)
    return optax.apply_updates(variables, updates), state


@jax.jit
def parse(variables: Any, words: jax.Array) -> jax.Array:
    context, initial = model.apply(variables, words, method="encode")

    def step(state: LstmState, token: jax.Array) -> Any:
        return model.apply(variables, context, state, token, method="step")

    return beam_search(step, initial, start=START, end=END, max_length=4).tokens[0]


model, optimizer, rng = Model(), optax.adam(0.01), np.random.default_rng(0)
[words], [form] = examples(1, rng)
variables = jax.jit(model.init)(jax.random.key(0), words, form[:-1])
state = optimizer.init(variables)
for _ in range(50):
    variables, state = update(variables, state, *examples(32, rng))

words, forms = examples(100, rng)
found = jax.vmap(parse, (None, 0))(variables, words)
print(f"{(found[:, :2] == forms[:, 1:]).all(1).sum()} of 100 right")

"""The decoder under an encoder that is not ours."""

from functools import partial

import jax
import numpy as np
import pytest

from oov_jax.models.decoder import Context, Decoder
from oov_jax.models.lstm import LstmState

RNG = np.random.default_rng(0)
VOCAB, HIDDEN = 7, 6
PIECES, CHANGES = np.array([0, 1, 3, 4, 2, 5]), np.array([0, 1, 0, 0, -1, 0])
MEMORY, HIDDEN_0, CELL_0 = (RNG.normal(size=s).astype("f") for s in ((4, HIDDEN), HIDDEN, HIDDEN))
CONTEXT = Context(MEMORY, np.arange(4) < 3, np.arange(VOCAB) == 4)
PARTS = (RNG.random((VOCAB, 3)) < 0.5).astype("f")


def teacher_force(decoder):
    context = Context(MEMORY[None], *(part[None, None] for part in CONTEXT[1:]))
    initial = LstmState(HIDDEN_0[None, None], CELL_0[None, None])
    return decoder(context, initial, decoder.embed(PIECES[None]), depth_changes=CHANGES[None])


def step_through(decoder, variables, embedded):
    apply = partial(decoder.apply, variables)

    def step(state, inputs):
        return apply(CONTEXT, state, *inputs, method="step")

    inputs = apply(PIECES, method="embed") if embedded else PIECES
    state = apply(LstmState(HIDDEN_0, CELL_0), method="start")
    return jax.lax.scan(step, state, (inputs, CHANGES))[1]


@pytest.mark.parametrize("options", [{"gamma": 5.0}, {"levels": 3, "parts": PARTS}])
def test_steps_give_what_teacher_forcing_gives_with_and_without_tables(options):
    decoder = Decoder(VOCAB, 5, HIDDEN, **options)

    @jax.jit
    def every_way():
        forced, variables = decoder.init_with_output(jax.random.key(0), method=teacher_force)
        assert list(variables) == ["params"]
        _, tables = decoder.apply(variables, method="precompute", mutable="tables")
        # The fast path must not look at the embeddings again.
        params = variables["params"] | {"piece_embedding": np.zeros((VOCAB, 5), "f")}
        plain = step_through(decoder, variables, embedded=True)
        return forced, plain, step_through(decoder, {"params": params, **tables}, embedded=False)

    forced, *stepped = every_way()
    for each in stepped:
        jax.tree.map(lambda a, b: np.testing.assert_allclose(a[0], b, atol=1e-5), forced, each)


def test_argument_transfer_without_the_present_arguments_is_refused():
    with pytest.raises(ValueError, match=r"Context\.present"):
        arguments = CONTEXT._replace(present=None), LstmState(HIDDEN_0, CELL_0), np.int32(0)
        init = partial(Decoder(VOCAB, 5, HIDDEN, gamma=1.0).init, method="step")
        jax.eval_shape(init, jax.random.key(0), *arguments)

"""Export the network and beam search of one of the paper's parsers, as StableHLO.

python examples/export.py runs/geo_argtransfer exported

`call_exported.py` then runs it with JAX alone. Both need `pip install flatbuffers`. Names and
numbers are replaced before the network, so the export takes queries with argument tokens, such as
`s0` for a state.
"""

import json
import sys
from functools import partial
from pathlib import Path

import jax
import jax.numpy as jnp

import oov_jax
from oov_jax.search import beam_search

LONGEST_QUERY = 32

module, variables, vocabulary, grammar = oov_jax.load_model(sys.argv[1])
folder = Path(sys.argv[2])
variables |= module.apply(variables, method="precompute", mutable="tables")[1]


def parse(words: jax.Array, length: jax.Array) -> tuple[jax.Array, jax.Array]:
    context, state = module.apply(variables, words, length, method="encode")
    step = partial(module.apply, variables, context, method="step")
    tokens, scores = beam_search(step, state, grammar=grammar)
    return tokens[0], jnp.exp(scores[0])


# The weights become constants of the program, and the number of queries stays open.
[queries] = jax.export.symbolic_shape("queries")
exported = jax.export.export(jax.jit(jax.vmap(parse)))(
    jax.ShapeDtypeStruct((queries, LONGEST_QUERY), jnp.int32),
    jax.ShapeDtypeStruct((queries,), jnp.int32),
)
folder.mkdir(parents=True, exist_ok=True)
(folder / "parser.jax").write_bytes(exported.serialize())
texts = {"words": vocabulary.word_ids, "pieces": vocabulary.pieces}
(folder / "vocabulary.json").write_text(json.dumps(texts))

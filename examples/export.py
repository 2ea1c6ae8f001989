"""Export the network and beam search of one of the paper's parsers, as StableHLO.

python examples/export.py runs/geo_argtransfer exported

`call_exported.py` then runs it with JAX alone. Both need `pip install flatbuffers`. Names and
numbers are replaced before the network, so the export takes queries with argument tokens, such as
`s0` for a state. Only `Seq2Seq` is a frozen interface here; the other imports may move.
"""

import json
import sys
from functools import partial
from pathlib import Path
from typing import Any

import jax
import jax.numpy as jnp

from oov_jax.data.lookups import lookups_of
from oov_jax.models import Seq2Seq
from oov_jax.runs.folder import RunFolder
from oov_jax.search.beam import BeamSearch

LONGEST_QUERY = 32

run, folder = RunFolder(sys.argv[1]).load_lstm(), Path(sys.argv[2])
vocabulary = run.vocabulary
model = Seq2Seq(run.config, lookups_of(vocabulary, run.checkpoint.vectors))
variables: Any = {"params": run.checkpoint.params}
variables |= model.apply(variables, method="precompute", mutable="tables")[1]
step: Any = partial(model.apply, variables, method="step")
grammar = jax.tree.map(jnp.asarray, vocabulary.automaton())
search = BeamSearch(step, grammar, vocabulary.max_steps, beam_size=5)


def parse(words: jax.Array, length: jax.Array) -> tuple[jax.Array, jax.Array]:
    context, state = model.apply(variables, words, length, method="encode")
    found = search.finish(context, search.start(state))
    return found.pieces[0], jnp.exp(found.scores[0])


# The weights become constants of the program, and the number of queries stays open.
[queries] = jax.export.symbolic_shape("queries")
exported = jax.export.export(jax.jit(jax.vmap(parse)))(
    jax.ShapeDtypeStruct((queries, LONGEST_QUERY), jnp.int32),
    jax.ShapeDtypeStruct((queries,), jnp.int32),
)
folder.mkdir(parents=True, exist_ok=True)
(folder / "parser.jax").write_bytes(exported.serialize())
texts = {"words": vocabulary.word_ids, "pieces": vocabulary.piece_texts}
(folder / "vocabulary.json").write_text(json.dumps(texts))

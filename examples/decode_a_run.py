"""python examples/decode_a_run.py runs/atis_argtransfer "flights from ci0 to ci1" ..."""

import sys
from functools import partial

import jax

import oov_jax
from oov_jax.search import Hypotheses, beam_search

module, variables, vocabulary, grammar = oov_jax.load_model(sys.argv[1])
queries = vocabulary.encode(sys.argv[2:], arguments_given=True)


def parse(words: jax.Array, length: jax.Array) -> Hypotheses:
    _, tables = module.apply(variables, queries.new_words, method="precompute", mutable="tables")
    apply = partial(module.apply, {**variables, **tables})
    context, state = apply(words, length, method="encode")
    return beam_search(partial(apply, context, method="step"), state, grammar=grammar)


with jax.default_matmul_precision("float32"):  # a GPU or TPU would round more
    tokens, scores = jax.jit(jax.vmap(parse))(queries.words, queries.lengths)
for form, score in zip(vocabulary.decode(queries, tokens[:, 0]), scores[:, 0], strict=True):
    print(f"{jax.numpy.exp(score):.4f}\t{form}")

"""The one compiled program: encoder, objections, and the tagger or the search."""

from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
from jaxtyping import Array, Bool, Float, Int

from oov_jax import devices
from oov_jax.automaton import Automaton
from oov_jax.default_model.outputs import Objection
from oov_jax.models.frames import SCALE, Allowed, Exemplars, Frames
from oov_jax.models.network import Architecture, Network
from oov_jax.models.pointer import Pieces, PointerHead, PointerState
from oov_jax.models.query_encoder import Encoded, Rows
from oov_jax.search.pool import search_queries
from oov_jax.search.steps import Found

_NEAR_A_LESSON, _NEAR_A_NEW_INTENT = 0.7, 0.45
_LEAD_OVER_COUNTEREXAMPLES = 0.08
"""All negated sentences lie near each other, so nearness to such a lesson alone says little."""
_KEPT_PROGRAMS = 256
_SMALL_CODE: Any = {"xla_cpu_use_fusion_emitters": False} if jax.__version_info__ < (0, 11) else {}
"""XLA's older code generator takes 9 MB less for each program, and is as fast for one row."""
_STRANGE = Objection.OFF_TOPIC, Objection.GIBBERISH


@dataclass(frozen=True)
class Plan:
    """All that is static in the program."""

    architecture: Architecture
    steps: int
    beam_size: int
    n_best: int = 1


class Tagged(NamedTuple):
    """The likeliest intents, best first, each with its slots."""

    frames: Frames
    scores: Float[Array, "rows queries n_best"]
    """The log-probability of the intent with these slots."""
    intents: Float[Array, "rows queries intents"]
    """The probability of each intent."""
    nearest: Float[Array, "rows queries"]
    """The cosine to the nearest prototype; 0 if that is a new intent's and no lesson is near."""
    tag_confidences: Float[Array, "rows length n_best"]


class BatchOutput(NamedTuple):
    meanings: Tagged | Found
    objections: Float[Array, "rows queries objections"]
    roles: Int[Array, "rows length"]
    sentences: Float[Array, "rows queries size"]


def compiled_for(plan: Plan, *inputs: Any) -> jax.stages.Compiled:
    """Compile `predict` for inputs of these shapes, unless that has been done."""
    leaves, structure = jax.tree.flatten(inputs)
    kinds = (jax.ShapeDtypeStruct(a.shape, a.dtype, sharding=a.sharding) for a in leaves)
    return _compiled(plan, structure, *kinds)


@lru_cache(_KEPT_PROGRAMS)
def _compiled(plan: Plan, structure: Any, *leaves: jax.ShapeDtypeStruct) -> jax.stages.Compiled:
    # A lasting `jit` would also keep each program's trace and its MLIR, some 8 MB.
    inputs = structure.unflatten(leaves)
    is_one_row = devices.is_one_cpu() and len(inputs[-1].subwords) == 1
    return jax.jit(partial(predict, plan)).lower(*inputs).compile(_SMALL_CODE if is_one_row else {})


def predict(
    plan: Plan,
    params: Any,
    outputs: Allowed | Pieces,
    guide: Exemplars | Automaton | None,
    rows: Rows,
) -> BatchOutput:
    """Run the network. `guide` is a tagger's lessons, a decoder's grammar, or none."""
    network = Network(plan.architecture, outputs).bind({"params": params})
    with jax.default_matmul_precision(plan.architecture.matmul_precision):
        encoded, objections = network.encode(rows)
        meanings: Tagged | Found
        if isinstance(guide, Automaton):
            meanings = _search(network.head, rows, encoded, guide, plan)
        else:
            meanings = _tag(network.head, rows, encoded, guide, plan.n_best)
            if guide is not None:
                excused = _excused(guide, encoded, meanings.frames.intents[..., 0])
                objections = objections._replace(logits=objections.logits - 30 * excused)
    probabilities = jax.nn.softmax(objections.logits)
    return BatchOutput(meanings, probabilities, objections.roles.argmax(-1), encoded.sentences)


def _excused(
    exemplars: Exemplars, encoded: Encoded, intents: Int[Array, "rows queries"]
) -> Bool[Array, "rows queries objections"]:
    """Mark the objections that don't count near a lesson, where nothing is strange any more."""
    nearness = exemplars.nearest_lesson(encoded.sentences)[..., None]
    is_strange = jnp.isin(jnp.arange(len(Objection)), jnp.array(_STRANGE))[None, None]
    rivals = exemplars.cosines(encoded.sentences) * exemplars.is_counterexample[None, None]
    least = rivals.max(-1, keepdims=True) + _LEAD_OVER_COUNTEREXAMPLES
    is_usual = (exemplars.excused[intents] > 0) & (nearness > least.clip(_NEAR_A_NEW_INTENT))
    return (is_strange & (nearness > _NEAR_A_LESSON)) | is_usual


def _tag(
    head: Any, rows: Rows, encoded: Encoded, exemplars: Exemplars | None, n_best: int
) -> Tagged:
    cosines = head.cosines(encoded, exemplars)
    log_probs = jax.nn.log_softmax(SCALE * cosines)
    scores, intents = jax.lax.top_k(log_probs, min(n_best, cosines.shape[-1]))
    scores = jnp.where(head.allowed.tags[intents, 0], scores, -jnp.inf)
    unbound, variables = head.unbind()
    best = partial(unbound.apply, variables, rows, encoded, method="best")
    frames, slots, tags = jax.vmap(best, in_axes=2, out_axes=2)(intents)
    nearest = cosines.max(-1)
    if exemplars is not None:
        # A new intent has no rivals on its own topic, so it would win all that is said of it.
        is_far = exemplars.nearest_lesson(encoded.sentences) <= _NEAR_A_NEW_INTENT
        nearest = jnp.where(is_far & (exemplars.bias[intents[..., 0]] < 0), 0, nearest)
    return Tagged(frames, scores + slots, jnp.exp(log_probs), nearest, jnp.exp(tags))


def _search(
    head: PointerHead, rows: Rows, encoded: Encoded, automaton: Automaton, plan: Plan
) -> Found:
    source, initial = head.prepare(rows, encoded)
    # Every query of a row looks at the whole row, through its own mask.
    context, (row_count, queries, length) = source.context, source.is_word.shape
    each, count = partial(jnp.repeat, repeats=queries, axis=0), row_count * queries
    visible, present, is_word, initial = jax.tree.map(
        lambda part: part.reshape(count, -1),
        (context.visible, context.present, source.is_word, initial),
    )
    context = context._replace(memory=each(context.memory), visible=visible, present=present)
    source = source._replace(
        context=context, is_word=is_word, keys=each(source.keys), inputs=each(source.inputs)
    )
    zeros = jnp.zeros(count, jnp.int32)
    unbound, variables = head.unbind()
    tables = unbound.apply(variables, method="precompute", mutable="tables")[1]
    step: Any = partial(unbound.apply, {**variables, **tables}, method="step")
    found = search_queries(
        step,
        _with_pointers(automaton, head.pieces, length),
        (source, PointerState(initial, zeros, zeros - 1)),
        visible.any(1),
        length=plan.steps,
        lanes=max(1, count // 5) if jax.default_backend() == "cpu" else count,
        beam_size=plan.beam_size,
        n_best=plan.n_best,
        attention_size=length * (plan.n_best > 1),
    )
    return jax.tree.map(lambda part: part.reshape(row_count, queries, *part.shape[1:]), found)


def _with_pointers(automaton: Automaton, pieces: Pieces, length: int) -> Automaton:
    """Add pointers that leave the state as it is, since the head decides where they come."""
    next_state, cost, max_steps = automaton
    stays = jnp.repeat(jnp.arange(len(cost))[:, None], length, 1)
    cost = cost + 2 * pieces.is_span[None]
    return Automaton(
        jnp.hstack([next_state, stays]), jnp.hstack([cost, jnp.ones_like(stays)]), max_steps
    )

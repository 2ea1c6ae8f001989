"""Makes room in a vocabulary for a form whose tokens training never had."""

from dataclasses import replace
from itertools import pairwise

from oov_jax.forms.grammar import END, START, Grammar, depths
from oov_jax.forms.merges import apply_merges
from oov_jax.forms.vocabulary import Vocabulary


def with_template(vocabulary: Vocabulary, template: str) -> Vocabulary:
    """Extend the vocabulary so that it can write `template`. Every piece keeps its id."""
    form, old = [*vocabulary.notation.tokens(template), END], vocabulary.grammar
    pieces = apply_merges(form, vocabulary.merges)
    kinds = Grammar.learn([form]).kinds | old.kinds
    own = [kinds[token] for token in form]
    levels = depths(own)
    steps = zip(levels, pairwise([START, *own]), strict=False)
    successions = old.successions | {(depth > 0, *pair) for depth, pair in steps}
    return replace(
        vocabulary,
        pieces=tuple(dict.fromkeys([*vocabulary.pieces, *pieces])),
        grammar=Grammar(kinds, successions, max(old.max_depth, *levels)),
        max_steps=max(vocabulary.max_steps, len(pieces)),
    )

"""A small dev part, which takes nothing from training that only it could teach."""

import hashlib
from collections import Counter
from collections.abc import Sequence

from oov_jax.data.examples import Dataset, Example
from oov_jax.data.own.drafts import Source
from oov_jax.forms.notation import Notation, mostly_repeat
from oov_jax.text.phrases import phrase_of

FEWEST_WITH_DEV = 200

_DEV_SHARE = 0.05
_LARGEST_DEV = 1000
_USES_LEFT = 3


def dataset_of(source: Source) -> Dataset:
    examples = [example for _, example in source.examples]
    held_out = _held_out(examples) if len(examples) >= FEWEST_WITH_DEV else set()
    train = tuple(each for index, each in enumerate(examples) if index not in held_out)
    dev = tuple(examples[index] for index in sorted(held_out))
    # A model has no token for a type that it never saw, so such a name is better left a word.
    used = {mention.type for example in train for mention in example.mentions or ()}
    entries = tuple(entry for entry in source.entries if entry.type in used)
    patterns = tuple(pattern for _, pattern in source.patterns)
    return Dataset(train, dev, (), entries, tuple(source.number_types), patterns, source.origin)


def _held_out(examples: Sequence[Example]) -> set[int]:
    """By a hash of the query, so that editing the file changes few of them."""
    notation = Notation(repeats_query=mostly_repeat([(e.given, e.template) for e in examples]))
    tokens = {form: set(notation.tokens(form)) for form in {each.template for each in examples}}
    uses = Counter(token for example in examples for token in tokens[example.template])
    queries = [phrase_of(example.query) for example in examples]
    repeats = Counter(queries)
    size = min(round(_DEV_SHARE * len(examples)), _LARGEST_DEV)
    held_out: set[int] = set()
    for index in sorted(
        range(len(queries)), key=lambda i: hashlib.sha256(queries[i].encode()).digest()
    ):
        own = tokens[examples[index].template]
        if repeats[queries[index]] == 1 and all(uses[token] > _USES_LEFT for token in own):
            uses.subtract(own)
            held_out.add(index)
            if len(held_out) == size:
                break
    return held_out

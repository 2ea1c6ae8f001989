"""Names that a user adds to a trained run, which need no training."""

import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path

from oov_jax.data.own.lexicon_constants import spelled_like
from oov_jax.data.own.listing import read_lexicon
from oov_jax.data.own.type_names import type_name
from oov_jax.errors import OovJaxError
from oov_jax.text.conventions import Convention
from oov_jax.text.entities import Entry
from oov_jax.text.lexicon import Lexicon


def with_additions(
    lexicon: Lexicon, path: Path, conventions: Mapping[str, Convention] | None = None
) -> Lexicon:
    """They come first, so that they win over an entry with the same phrase and type."""
    # These conventions were learned with their letter case, which the entries have lost.
    open_types = lexicon.values.types if lexicon.values else {}
    settled = conventions or {type_: each.convention for type_, each in open_types.items()}
    entries = (*read_additions(path, lexicon.entries, settled), *lexicon.entries)
    return Lexicon(entries, lexicon.number_types, lexicon.unnumbered, lexicon.usage, lexicon.values)


def read_additions(
    path: Path, known: Sequence[Entry], settled: Mapping[str, Convention] | None = None
) -> list[Entry]:
    """As the file spells them, with types and constants like those of the `known` entries."""
    types = {entry.type for entry in known}
    added = []
    for phrase, label, constant in read_lexicon(path):
        type_ = type_name(label.rpartition(":")[2])
        if type_ not in types and {"area", "light"} <= types:  # a house has many other domains
            warnings.warn(
                f"{path}: the run has no type {label!r}, so it is passed over", stacklevel=1
            )
            continue
        # Labels without Latin letters became `value`, `value_a` and so on, in no known order.
        if type_ not in types or (type_ == "value" != label and "value_a" in types):
            raise OovJaxError(
                f"{path}: {phrase!r} has the type {label!r}, which the run lacks; "
                + (f"give one of {', '.join(sorted(types))}" if types else "train with --lexicon")
            )
        added.append(Entry(phrase, type_, constant))
    return spelled_like(known, added, settled or {})

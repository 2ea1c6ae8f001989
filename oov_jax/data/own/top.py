"""The slots of forms that repeat their query, as TOP's do."""

import re

from oov_jax.data.own.drafts import Draft, Link
from oov_jax.data.own.wording import Wording, squashed
from oov_jax.forms.bracketing import repeats_query
from oov_jax.forms.intents import constant_of_words

_BRACKET = re.compile(r"(?:\[\s*([^\s\[\]]+)|\])([^\[\]]*)")
"""A bracket, with its label if it opens, and the words up to the next bracket."""
_WORDS = re.compile(r"(?<!\S)\w(?:.*\w\S*|\S*)")


def with_slots(draft: Draft) -> Draft:
    """Link the words of each innermost bracket, with its label for a type."""
    if not repeats_query(draft.query, draft.form):
        return draft
    wording, links, offset = Wording(draft.query), [], 0
    for bracket in _BRACKET.finditer(draft.form):
        label, text = bracket.groups()
        start, offset = offset, offset + len(squashed(text))
        is_slot = label and bracket.start() and draft.form.startswith("]", bracket.end())
        words = _WORDS.search(draft.form, *bracket.span(2))
        if is_slot and words and (span := wording.span(start, offset)):
            constant = constant_of_words(draft.query[span[0] : span[1]])
            links.append(Link(label.rpartition(":")[2], constant, span, words.span()))
    return draft._replace(links=links)

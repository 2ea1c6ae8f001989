"""A query as a row of words and arguments, each with its place in the text."""

from collections.abc import Sequence
from typing import NamedTuple

from oov_jax.text.arguments import Place, Replaced, replace_arguments
from oov_jax.text.entities import Argument
from oov_jax.text.lexicon import Lexicon
from oov_jax.text.tokens import Span, tokenize
from oov_jax.text.values.counts import key_of


class Unit(NamedTuple):
    key: str
    """A word, or `key_of` an argument's type."""
    span: Span
    size: int = 1
    """In words."""
    argument: Argument | None = None
    is_final: bool = False
    """No value may take it in."""


def units_of(text: str, lexicon: Lexicon) -> list[Unit]:
    """With the arguments that `replace_arguments` finds."""
    places: dict[int, Place] = {}
    replace_arguments(text, lexicon, places=places)
    words, spans = tokenize(text)
    units, start = [], 0
    while start < len(words):
        if start in places:
            type_, argument, end = places[start]
            span, is_token = (spans[start][0], spans[end - 1][1]), lexicon.type_of(words[start])
            units.append(Unit(key_of(type_), span, end - start, argument, bool(is_token)))
        else:
            units.append(Unit(words[start], spans[start]))
        start += units[-1].size
    return units


def replaced_of(units: Sequence[Unit], lexicon: Lexicon) -> Replaced:
    """Numbered as `replace_arguments` numbers."""
    words, arguments = [], {}
    tokens_by_key: dict[str, dict[str, str]] = {}
    for key, _, _, argument, _ in units:
        if argument is None:
            words.append(key)
            continue
        tokens = tokens_by_key.setdefault(key, {})
        if argument.constant not in tokens:
            token = tokens[argument.constant] = lexicon.token(key[1:-1], len(tokens))
            arguments[token] = argument
        words.append(tokens[argument.constant])
    return Replaced(words, arguments)

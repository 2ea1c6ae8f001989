"""Argument replacement: names and numbers become tokens such as `ci0`."""

from typing import NamedTuple

from oov_jax.text.entities import Argument
from oov_jax.text.lexicon import Lexicon
from oov_jax.text.tokens import tokenize


class Replaced(NamedTuple):
    words: list[str]
    """Arguments are numbered per type by first position; a repeated constant keeps its token."""
    arguments: dict[str, Argument]
    """What each of those tokens stands for."""


class Place(NamedTuple):
    """One mention of an argument in a query."""

    type: str
    argument: Argument
    end: int
    """The index of the word after the argument and the words that it takes in."""


def replace_arguments(
    text: str,
    lexicon: Lexicon,
    *,
    given: bool = False,
    places: dict[int, Place] | None = None,
) -> Replaced:
    """Split `text` into words, with a token for each argument.

    An argument token in `text` is an argument whose constant is that token. If the arguments are
    `given`, there are no others. `places` gets every argument, by its first word.
    """
    words, spans = tokenize(text)
    openings = lexicon.unnumbered if given else lexicon.openings
    argument_at = lexicon.argument_at
    leading, trailing = lexicon.usage.leading, lexicon.usage.trailing
    replaced: list[str] = []
    arguments: dict[str, Argument] = {}
    tokens_by_type: dict[str, dict[str, str]] = {}
    end = 0
    for start, word in enumerate(words):
        if start < end:
            continue
        is_letters = word.isalpha()
        if is_letters and word not in openings:
            replaced.append(word)
            continue
        if (not is_letters or word in lexicon.unnumbered) and (type_ := lexicon.type_of(word)):
            constant, first, end = word, start, start + 1
            span = spans[start]
        elif not given and (
            found := argument_at(words, start, replaced, text.endswith("$", 0, spans[start][0]))
        ):
            follows_word = start > end
            first, (type_, constant, end) = start, found
            span = spans[start][0], spans[end - 1][1]
            if type_ in leading and follows_word and replaced[-1] in leading[type_]:
                replaced.pop()
                first -= 1
            if type_ in trailing and end < len(words) and words[end] in trailing[type_]:
                end += 1
        else:
            replaced.append(word)
            continue
        if places is not None:
            places[first] = Place(type_, Argument(constant, text[span[0] : span[1]], span), end)
        of_type = tokens_by_type.setdefault(type_, {})
        if constant not in of_type:
            token = of_type[constant] = lexicon.token(type_, len(of_type))
            arguments[token] = Argument(constant, text[span[0] : span[1]], span)
        replaced.append(of_type[constant])
    return Replaced(replaced, arguments)

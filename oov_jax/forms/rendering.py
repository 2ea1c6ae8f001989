"""From a template to the logical form, with its constants and in its data set's notation."""

from collections.abc import Callable
from functools import lru_cache, partial
from operator import add

from oov_jax.forms.bracketing import with_outer_words
from oov_jax.forms.notation import SPACED, Notation
from oov_jax.text.entities import Argument

_REMEMBERED_TEMPLATES = 4096


class Renderer:
    def __init__(self, notation: Notation, type_of: Callable[[str], str | None]) -> None:
        self._notation, self._type_of, self._is_spaced = notation, type_of, notation == SPACED
        self._lay_out = lru_cache(_REMEMBERED_TEMPLATES)(partial(_lay_out, notation))

    def render(
        self, query: str, pieces: list[str], arguments: dict[str, Argument]
    ) -> tuple[str, str, dict[str, Argument]]:
        """Return the logical form, the template, and the arguments under the template's names."""
        if arguments and all(self._type_of(each.constant) for each in arguments.values()):
            # The query came with tokens of its own, so the template speaks of those.
            names = _own_names(arguments, self._type_of)
            pieces = [names.get(piece, piece) for piece in pieces]
            arguments = {each.constant: each for each in arguments.values()}
        template = " ".join(pieces).rstrip()
        if self._is_spaced:
            form = " ".join([arguments[p].constant if p in arguments else p for p in pieces])
            return form.rstrip(), template, arguments
        if self._notation.repeats_query:
            return *_around_query(self._notation, template, query, arguments), arguments
        parts = self._lay_out(template)
        form = "".join([arguments[p].constant if p in arguments else p for p in parts])
        return form, "".join(parts), arguments


def _lay_out(notation: Notation, template: str) -> list[str]:
    """Return the tokens and the gaps after them, in turn."""
    tokens = notation.tokens(template)
    return [part for pair in zip(tokens, notation.gaps_after(tokens), strict=True) for part in pair]


def _around_query(
    notation: Notation, template: str, query: str, arguments: dict[str, Argument]
) -> tuple[str, str]:
    """Return the logical form and the template, with the words that the model leaves out."""
    tokens, texts = zip(*with_outer_words(notation.tokens(template), query, arguments), strict=True)
    gaps = notation.gaps_after(tokens)
    return "".join(map(add, texts, gaps)), "".join(map(add, tokens, gaps))


def _own_names(
    arguments: dict[str, Argument], type_of: Callable[[str], str | None]
) -> dict[str, str]:
    """Map tokens to their constants, as a permutation, so that no two tokens become one."""
    names = {token: each.constant for token, each in arguments.items()}
    freed = sorted(set(names) - set(names.values()), key=lambda token: (type_of(token), token))
    taken = sorted(set(names.values()) - set(names), key=lambda token: (type_of(token), token))
    return names | dict(zip(taken, freed, strict=True))

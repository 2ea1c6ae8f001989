"""Forms that are the query itself with labelled brackets: `[IN:PLAY play [SL:SONG song0 ] ]`.

A model leaves out the words that stand directly in the outer bracket, since the query has them.
"""

import re
from collections.abc import Iterator, Mapping, Sequence

from oov_jax.text.entities import Argument
from oov_jax.text.tokens import Span, tokenize

_TOKEN = re.compile(r"[\[\]]|[^\s\[\]]+")


def bracket_tokens(form: str) -> list[str]:
    """Split at spaces and square brackets only: quotes and commas are the query's own."""
    return _TOKEN.findall(form)


def word_depths(tokens: Sequence[str]) -> Iterator[int | None]:
    """Yield how many brackets each token is in, and `None` for brackets and their labels."""
    depth = 0
    for before, token in zip(["", *tokens], tokens, strict=False):
        depth += (token == "[") - (token == "]")
        yield None if token in ("[", "]") or before == "[" else depth


def repeats_query(query: str, form: str) -> bool:
    if not (form.startswith("[") and form.endswith("]")):
        return False
    tokens = bracket_tokens(form)
    words = [token for token, depth in zip(tokens, word_depths(tokens), strict=True) if depth]
    return "".join(tokenize(" ".join(words)).words) == "".join(tokenize(query).words)


def without_outer_words(tokens: Sequence[str]) -> list[str]:
    return [token for token, depth in zip(tokens, word_depths(tokens), strict=True) if depth != 1]


def with_outer_words(
    tokens: Sequence[str], query: str, arguments: Mapping[str, Argument]
) -> list[tuple[str, str]]:
    """Return each token of the whole template, with what the logical form has in its place."""
    written: list[tuple[str, str]] = []
    marks: list[str] = []
    position = 0

    def catch_up(until: int, *, is_last: bool = False) -> None:
        # Words between two slots go after the brackets that close, and before those that open.
        first = 0 if written else 2
        at = marks.index("[", first) if "[" in marks[first:] else len(marks) - is_last
        between = [*marks[:at], *query[position:until].split(), *marks[at:]]
        written.extend(zip(between, between, strict=True))
        marks.clear()

    for token, depth in zip(tokens, word_depths(tokens), strict=True):
        argument = arguments.get(token)
        if depth is None:
            marks.append(token)
        elif span := _find(token, argument, query, position):
            catch_up(span[0])
            written.append((token, query[span[0] : span[1]]))
            position = span[1]
        else:
            catch_up(position)
            written.append((token, argument.text if argument else token))
    catch_up(len(query), is_last=True)
    return written


def _find(token: str, argument: Argument | None, query: str, position: int) -> Span | None:
    if argument and argument.span[0] >= position:
        return argument.span
    text = argument.text if argument else token
    pattern = r"\b" * text[0].isalnum() + re.escape(text) + r"\b" * text[-1].isalnum()
    match = re.compile(pattern, re.IGNORECASE).search(query, position)
    return match.span() if match else None

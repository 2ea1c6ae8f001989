"""The constants of a form in any notation, each with the slot that it fills."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from oov_jax.data.own.type_names import SlotKey
from oov_jax.forms.grammar import DEPTH_CHANGE
from oov_jax.text.form_tokens import form_tokens
from oov_jax.text.tokens import Span

_SEPARATORS = (",", ";")


class Constant(NamedTuple):
    text: str
    slot: SlotKey
    span: Span
    following: str
    """The next token, which may be a number's unit."""


@dataclass
class _Bracket:
    head: str
    position: int = 0
    subject: str = ""
    """Its first argument."""


def has_heads_inside(forms: Sequence[str]) -> bool:
    """Whether a predicate stands inside its brackets, `( f x )`, or before them, `f(x)`."""
    return 2 * sum(form[0] in "([" for form in forms) > len(forms)


def constants_in(form: str, heads_inside: bool, phrase_heads: Container[str]) -> Iterator[Constant]:
    """All but predicates. Under one of `phrase_heads`, a run of words is one constant."""
    tokens = form_tokens(form)
    spans: list[tuple[int, int]] = []
    for token in tokens:
        start = form.index(token, spans[-1][1] if spans else 0)
        spans.append((start, start + len(token)))
    tokens += ["", ""]  # what precedes the first token, and follows the last
    brackets, index = [_Bracket("")], 0
    introduced_by: dict[str, str] = {}
    while token := tokens[index]:
        before, first, bracket = tokens[index - 1], index, brackets[-1]
        index += 1
        change = DEPTH_CHANGE.get(token, 0)
        if change > 0:
            bracket.position += heads_inside
            brackets.append(_Bracket(tokens[index] if heads_inside else before))
        elif change < 0:
            del brackets[max(1, len(brackets) - 1) :]
        elif token in _SEPARATORS:
            bracket.position += not heads_inside
        elif not _is_head(before, tokens[index], heads_inside):
            opens = DEPTH_CHANGE.get(tokens[first - 1 - heads_inside], 0) > 0
            if opens and bracket.head in phrase_heads:
                index = _end_of_phrase(tokens, index)
            if len(brackets) > 1 and (heads_inside or opens or before in _SEPARATORS):
                # In `loc(J,L), const(L,austin)`, it is `loc` that tells what austin is.
                if introducer := introduced_by.get(bracket.subject):
                    slot = SlotKey(introducer, f"{bracket.head} {bracket.position}")
                else:
                    slot = SlotKey(bracket.head, str(bracket.position))
                if not heads_inside:
                    introduced_by.setdefault(token, bracket.head if bracket.position else "")
                    bracket.subject = bracket.subject or token
            else:
                slot = SlotKey(before if _is_word(before) else tokens[first - 2], before)
            span = spans[first][0], spans[index - 1][1]
            yield Constant(form[span[0] : span[1]], slot, span, tokens[index])
            bracket.position += heads_inside


def _is_head(before: str, after: str, heads_inside: bool) -> bool:
    return DEPTH_CHANGE.get(before, 0) > 0 if heads_inside else after in ("(", ":")


def _is_word(token: str) -> bool:
    return any(map(str.isalnum, token))


def _end_of_phrase(tokens: Sequence[str], second: int) -> int:
    """Words make a phrase only if they are all that their bracket holds."""
    end = second
    while _is_word(tokens[end]):
        end += 1
    return end if DEPTH_CHANGE.get(tokens[end], 0) < 0 else second

"""Phone numbers, known by their shape: whether such a number exists is not checked."""

from oov_jax.text.quantities.numerals import ONES, pattern
from oov_jax.text.tokens import Span

OPENINGS = {"oh", "double", "triple", "plus"}
"""The words that a spoken one can begin with, besides numbers."""

_DASH = r"\-\u2010-\u2013"
_GAP = rf"[\ .{_DASH}]"
_WRITTEN = pattern(
    rf"""(?: (?:\+\ ?|plus\ )\d{{1,3}} (?:{_GAP}?\(\d{{1,4}}\))?
             (?:(?:{_GAP}|/)?\d{{2,4}}|{_GAP}\d(?={_GAP}\d\d)){{2,7}}\d?
           | (?:1{_GAP}?)?\(\d{{2,5}}\){_GAP}?\d{{3,4}}{_GAP}?\d{{3,4}}
           | (?:1{_GAP})?\d{{3}}(?P<gap>{_GAP})\d{{3}}(?:(?P=gap)|[{_DASH}])\d{{4}}
           | 0\d{{1,4}}(?:[\ {_DASH}]\d{{3,8}}){{1,3}} | 0\d{{2,4}}/\d{{5,8}}
           | 0\d(?:[\ .]\d\d){{4}}
           | \d{{3}}[{_DASH}](?!\d\d00)\d{{4}}                # but 500-1000 is a range
           | [6-9]\d{{4}}(?<!00)[\ -]\d{{5}}(?<!00) | \d{{10,15}}
        ) (?:,?\ ?(?:x|ext\.?|extension)\ ?\d{{1,5}})? (?!\w|[-.,/]\d)"""
)
_DIGIT = rf"(?:double|triple|zero|oh|{ONES}|\d)"
_SPOKEN = pattern(rf"(?:plus\ )?{_DIGIT}(?:[\ -]{_DIGIT}){{6,}}(?<![bp]le)\b(?![.,:/]\d)")
_FEWEST_DIGITS = 7


def phone_at(text: str, first: int) -> Span | None:
    """Return the span of the number whose first word is at `first`, with its `+` or `(`."""
    if spoken := _SPOKEN.match(text, first):
        return spoken.span()
    sign = 2 if text.endswith("+ ", 0, first) else text.endswith(("+", "("), 0, first)
    match = (sign and _WRITTEN.match(text, first - sign)) or _WRITTEN.match(text, first)
    return match.span() if match and sum(map(str.isdigit, match[0])) >= _FEWEST_DIGITS else None

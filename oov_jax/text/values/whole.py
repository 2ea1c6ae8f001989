"""Mending the arguments that hold only a part of a value, such as the 2 of `1/2`."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from oov_jax.refusals import Problem, Refusal
from oov_jax.text.arguments import Replaced
from oov_jax.text.entities import Argument, Mention
from oov_jax.text.lexicon import Lexicon
from oov_jax.text.quantities import find_quantities, number_constant, whole_span
from oov_jax.text.quantities.dates import MONTH_WORDS
from oov_jax.text.quantities.numerals import VULGAR_FRACTIONS
from oov_jax.text.quantities.spans import numeral_spans
from oov_jax.text.tokens import Span, tokenize
from oov_jax.text.values.counts import key_of
from oov_jax.text.values.units import Unit

_MARKS = re.compile(
    rf"[\d+({VULGAR_FRACTIONS}](?:(?<=\d)[-/:,. ]\d|(?<=[+(])\d|(?<=[{VULGAR_FRACTIONS}]))"
)
_FRACTION = re.compile(f"[/{VULGAR_FRACTIONS}]")
_WORDS = frozenset(
    (*MONTH_WORDS, "half", "quarter", "quarters", "third", "thirds", "dozen", "past")
)
_OWN_READERS = {"date": "day", "time": "clock"}


class _Value(NamedTuple):
    shape: str
    """`date`, `time`, `phone`, `number`, a `measure`'s number, or `part` of a duration."""
    span: Span


class WholeValues:
    """The lexicon sees words without the marks between them, so it takes `1/2` for 1 and 2.

    A value stays in parts where training has values of its shape in parts, as Home Assistant has
    `2 and a half hours` in hours and minutes.
    """

    def __init__(
        self, lexicon: Lexicon, training: Callable[[], Iterable[tuple[str, Sequence[Mention]]]]
    ) -> None:
        """`training` gives the marked queries, and is called when a value is first found cut."""
        self._lexicon, self._training = lexicon, training
        readers = {each.reader for each in lexicon.number_types}
        self._left_to_rules = {kind for kind, reader in _OWN_READERS.items() if reader in readers}
        counts = [each for each in lexicon.number_types if each.reader == "number"]
        self._patterns = {key_of(each.type): each.constant for each in counts}
        self.count_tokens = frozenset(lexicon.token(each.type, 0) for each in counts)
        """Without open types, an ASCII query that has none of these needs no mending."""

    def suspects(self, texts: Sequence[str], replaced: Sequence[Replaced]) -> list[int]:
        """The indices of the few queries that may need mending."""
        counts, is_open = self.count_tokens, bool(self._lexicon.values)
        if not (counts or is_open):
            return []
        found = []
        for index, (words, arguments) in enumerate(replaced):
            if counts.isdisjoint(arguments):
                is_due = is_open or not texts[index].isascii()
                is_due = is_due and bool(_MARKS.search(texts[index]))
            else:
                is_due = bool(_MARKS.search(texts[index])) or not _WORDS.isdisjoint(words)
                is_due = is_due or any(b == "to" and a in counts for a, b in pairwise(words))
            if is_due and words:
                found.append(index)
        return found

    def mend(self, text: str, units: list[Unit]) -> tuple[list[Unit], Problem | None]:
        """Also gives a reason to refuse, for a time that could only be taken for a count."""
        problem = None
        for value in _values(text):
            first, last = value.span
            places = [i for i, u in enumerate(units) if u.span[0] < last and first < u.span[1]]
            inside = [units[place] for place in places]
            spans = [unit.argument.span for unit in inside if unit.argument]
            if value.shape in self._left_to_rules or any(a < first or last < b for a, b in spans):
                continue
            is_number = value.shape in ("number", "measure", "part")
            mended = (self._number if is_number else self._other)(text, value, inside)
            if mended is None:
                problem = Problem.of(Refusal.NOT_A_NUMBER, text[first:last])
            elif places:
                units = [*units[: places[0]], *mended, *units[places[-1] + 1 :]]
        return units, problem

    def _number(self, text: str, value: _Value, units: list[Unit]) -> list[Unit] | None:
        said = text[slice(*value.span)]
        keys = [unit.key for unit in units if unit.key in self._patterns]
        is_whole = len(keys) == len(units) == 1
        keys = keys or [*self._patterns] * bool(_FRACTION.search(said))
        # Before a unit, a number is likelier than the new name that it was taken for.
        is_name = any(
            unit.argument and not (unit.is_final and value.shape != "number")
            for unit in units
            if unit.key not in self._patterns
        )
        if is_whole or is_name or not keys or (value.shape == "part" and "part" in self._in_parts):
            return units
        constant = self._patterns[keys[0]].replace("{}", number_constant(said) or "")
        return [Unit(keys[0], value.span, argument=Argument(constant, said, value.span))]

    def _other(self, text: str, value: _Value, units: list[Unit]) -> list[Unit] | None:
        """One argument of the type for its kind; or plain words; or `None` if neither is safe."""
        (first, _), said = value.span, text[slice(*value.span)]
        keys = {unit.key for unit in units if unit.argument}
        has_count = not keys.isdisjoint(self._patterns)
        spans = [unit.argument.span for unit in units if unit.argument]
        is_cut = has_count or any(whole_span(text, span) != span for span in spans)
        if not is_cut or (has_count and value.shape in self._in_parts):
            return units
        type_, counts = self._types.get(value.shape), self._lexicon.values
        if type_ and counts and keys <= {key_of(type_), *self._patterns}:
            argument = Argument(counts.types[type_].convention.constant(said), said, value.span)
            return [Unit(key_of(type_), value.span, argument=argument)]
        if has_count and ":" in said:
            return None
        if value.shape == "time" or not keys <= self._patterns.keys():
            return units
        words, spans = tokenize(said)
        return [Unit(w, (first + a, first + b)) for w, (a, b) in zip(words, spans, strict=True)]

    @cached_property
    def _in_parts(self) -> set[str]:
        """The shapes of the values that training has in parts, or marks as counts."""
        shapes = set()
        for text, mentions in self._training():
            counts = [each.span for each in mentions if key_of(each.type) in self._patterns]
            for shape, (first, last) in _values(text):
                has_count = any(first <= start < last for start, _ in counts)
                if (first, last) not in counts if shape == "part" else has_count:
                    shapes.add(shape)
        return shapes

    @cached_property
    def _types(self) -> dict[str, str]:
        """For a shape of value, the open type that training gives it most often."""
        open_types = self._lexicon.values.types if self._lexicon.values else {}
        uses: dict[str, Counter[str]] = defaultdict(Counter)
        for text, mentions in self._training() if open_types else ():
            marked = {each.span: each.type for each in mentions if each.type in open_types}
            for shape, span in _values(text) if marked else ():
                if span in marked:
                    uses[shape][marked[span]] += 1
        return {shape: counts.most_common(1)[0][0] for shape, counts in uses.items()}


def _values(text: str) -> Iterator[_Value]:
    """Dates, times and phone numbers; and the numbers of all other quantities."""
    tokens = tokenize(text)
    for start, end, kind, span in find_quantities(text, tokens):
        if kind in ("date", "time", "phone"):
            yield _Value(kind, span)
            continue
        for first, last in numeral_spans(text, tokens, start, end):
            is_part = " and " in text[first:last] or text.startswith((" a ", " an "), last)
            shape = "part" if is_part and kind == "duration" else "measure"
            yield _Value("number" if kind == "number" else shape, (first, last))

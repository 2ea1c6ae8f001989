"""Nested queries, made by putting a phrase in an argument's place (Jia and Liang, 2016).

"what borders s0" and "what borders the largest state" differ in one place, and so do their forms.
That shows that "the largest state" can stand for any `s`.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from random import Random

from oov_jax.default_model.training.samples import HOLE, Sample
from oov_jax.text.lexicon import Lexicon

Form = tuple[str | int, ...]

_VARIABLE = re.compile(r"\$\d+")
_LONGEST, _LONGEST_PHRASE = 12, 8
"""The most words in a query that takes a phrase, and in the phrase."""


class Recombination:
    def __init__(self, samples: Sequence[Sample], lexicon: Lexicon, random: Random) -> None:
        self._lexicon, self._random = lexicon, random
        self._phrases: dict[str, list[Sample]] = defaultdict(list)
        """By type, the noun phrases with their forms."""
        found = list(_phrases_in_place_of_values(samples))
        # "the size of" takes any type, so each kind of phrase gets the one most typical of it.
        uses = Counter(value.type for sample in samples for value in sample.values)
        votes = Counter((_head(phrase.form), type_) for type_, phrase in found)
        types = dict(sorted(votes, key=lambda vote: votes[vote] / math.sqrt(uses[vote[1]])))
        for _, phrase in found:
            self._phrases[types[_head(phrase.form)]].append(phrase)
        for sample in samples:  # "what is the smallest state" asks for a phrase of a known kind
            opening, the, rest = sample.pattern.partition(" the ")
            is_short = len(rest.split()) <= _LONGEST_PHRASE
            if opening.endswith(" is") and is_short and (type_ := types.get(_head(sample.form))):
                self._phrases[type_].append(sample._replace(pattern=(the + rest).strip()))
        self._places = [
            (sample, number)
            for sample in samples
            for number, value in enumerate(sample.values)
            if value.type in self._phrases
            and sample.form.count(number) == 1
            and len(sample.pattern.split()) <= _LONGEST
            and _is_whole_phrase(sample.pattern, number)
        ]

    def draw(self, count: int) -> list[Sample]:
        """Draw `count` samples, or one for each place that can take a phrase if those are fewer."""
        places = self._random.sample(self._places, min(count, len(self._places)))
        return [self._with_phrase(*place) for place in places]

    def _with_phrase(self, outer: Sample, number: int) -> Sample:
        phrase = self._random.choice(self._phrases[outer.values[number].type])
        sample, pattern = outer.with_values_of(phrase)
        at = outer.form.index(number)
        inner = _renamed(phrase.form, first=len(_variables(outer.form[:at])))
        inner = tuple(each + len(outer.values) if isinstance(each, int) else each for each in inner)
        owners = [(n < len(outer.values), value.token) for n, value in enumerate(sample.values)]
        values = (
            value._replace(token=self._lexicon.token(value.type, owners.index(owner)))
            for value, owner in zip(sample.values, owners, strict=True)
        )
        return sample._replace(
            pattern=re.sub(rf"(?:the )?\{{{number}}}", lambda _: pattern, outer.pattern),
            values=tuple(values),
            form=(*outer.form[:at], *inner, *outer.form[at + 1 :]),
        )


def _phrases_in_place_of_values(samples: Sequence[Sample]) -> Iterator[tuple[str, Sample]]:
    """Yield each phrase that one example has where another has its only value, with the type."""
    by_form: dict[Form, set[tuple[str, str, str]]] = defaultdict(set)
    for sample in (each for each in samples if len(each.values) == 1):
        before, _, after = sample.pattern.partition("{0}")
        wording = before.removesuffix("the "), after, sample.values[0].type
        by_form[_renamed(sample.form)].add(wording)
    for sample in samples:
        for start, end in _brackets(sample.form):
            inner, outer = sample.form[start:end], (*sample.form[:start], 0, *sample.form[end:])
            if not _variables(inner).keys().isdisjoint(outer[:start]):
                continue
            for before, after, type_ in sorted(by_form.get(_renamed(outer), ())):
                pattern = sample.pattern.removeprefix(before).removesuffix(after)
                holes = set(map(int, HOLE.findall(pattern)))
                is_whole = holes >= {each for each in inner if isinstance(each, int)}
                if before + pattern + after == sample.pattern and is_whole and " " in pattern:
                    yield type_, sample._replace(pattern=pattern, form=inner)


def _is_whole_phrase(pattern: str, number: int) -> bool:
    """Tell the value of "rivers in {0}" from those of "the {0} river" and "{0} {1}"."""
    return bool(re.search(rf"[a-z] \{{{number}}}$", pattern))


def _brackets(form: Form) -> Iterator[tuple[int, int]]:
    """Yield where each inner pair of brackets starts and ends."""
    opened = []
    for at, token in enumerate(form):
        if token == "(":
            opened.append(at)
        elif token == ")" and opened and (start := opened.pop()):
            yield start, at + 1


def _head(form: Form) -> Form:
    """Return a form's first names, which tell what kind of thing it is."""
    names = (t for t in form if isinstance(t, str) and t[0].isalpha() and t != "and")
    return tuple(names)[:2]


def _variables(form: Form) -> dict[str | int, int]:
    """Number the variables in the order that they come."""
    names = dict.fromkeys(t for t in form if isinstance(t, str) and _VARIABLE.fullmatch(t))
    return {name: number for number, name in enumerate(names)}


def _renamed(form: Form, first: int = 0) -> Form:
    numbers = _variables(form)
    return tuple(f"${first + numbers[each]}" if each in numbers else each for each in form)

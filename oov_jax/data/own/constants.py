"""The constants of a form in any notation: the slots that they fill, and how queries say them."""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from oov_jax.data.own.type_names import SlotKey
from oov_jax.data.own.wording import QueryWords, squashed
from oov_jax.forms.grammar import DEPTH_CHANGE
from oov_jax.text.entities import Entry
from oov_jax.text.form_tokens import form_tokens
from oov_jax.text.tokens import Span, tokenize

_SEPARATORS = (",", ";")
_PREFIXED = re.compile(r"(.*[.:/#])(.+)")
_SUFFIXED = re.compile(r"([^:]+)(:.+)")
_TELLING = 0.8
_LONGEST_NAME = 8


class Constant(NamedTuple):
    text: str
    slot: SlotKey
    span: Span
    following: str
    """The token after the constant."""


@dataclass
class _Bracket:
    head: str
    position: int = 0
    subject: str = ""
    """The first argument in the bracket."""


def has_heads_inside(forms: Sequence[str]) -> bool:
    """Say whether predicates stand inside their brackets, `( f x )`, or before them, `f(x)`."""
    return 2 * sum(form[0] in "([" for form in forms) > len(forms)


def constants_in(form: str, heads_inside: bool, phrase_heads: Container[str]) -> Iterator[Constant]:
    """Yield all tokens but predicates. Under one of `phrase_heads`, a run of words is one."""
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
    """Return the end of a run of words if it fills its bracket, and else `second`."""
    end = second
    while _is_word(tokens[end]):
        end += 1
    return end if DEPTH_CHANGE.get(tokens[end], 0) < 0 else second


class Sighting(NamedTuple):
    """One example's query, and the constants of its form."""

    wording: QueryWords
    constants: Sequence[Constant]


class ConstantNames:
    """What constants are called in queries: `en.recipe.rice_pudding` is "rice pudding"."""

    def __init__(self, sightings: Sequence[Sighting], entries: Iterable[Entry]) -> None:
        self.uses = Counter(text for _, own in sightings for text in {each.text for each in own})
        """The number of forms that have each constant."""
        self.said = Counter(word for wording, _ in sightings for word in set(wording.words))
        """The number of queries that have each word."""
        self._listed: dict[str, list[str]] = defaultdict(list)
        for phrase, _, constant in entries:
            self._listed[constant].append(squashed(phrase))
        splits = {text: list(_splits(text)) for text in self.uses}
        shared = Counter(affix for own in splits.values() for affix, _ in own)
        self._affixes, self._words = {}, {}
        for text, own in splits.items():
            affix, name = max(own, key=lambda split: shared[split[0]], default=("", text))
            if shared[affix] < 2:
                affix, name = "", text
            self._affixes[text], self._words[text] = affix, tokenize(name.replace("_", " ")).words
        self._namespaces = set(self._affixes.values())

    def slot(self, constant: Constant) -> SlotKey:
        """Return a constant's slot. One with its type in it, like `boston:ci`, has one anywhere."""
        affix = self._affixes[constant.text]
        name = (affix or constant.slot.name).strip(".:/#")
        return SlotKey(re.split("[.:/#]", name)[-1], affix or " ".join(constant.slot))

    def find(self, constant: str, wording: QueryWords) -> list[Span]:
        """Return each span where the query names the constant."""
        listed = [span for name in self._listed.get(constant, ()) for span in wording.find(name)]
        return listed or next(
            filter(None, (list(wording.find(n)) for n in self._spoken_names(constant))), []
        )

    def is_plain_word(self, constant: str) -> bool:
        """Say whether a constant's name mostly means something else, as `on` does."""
        words = self._words[constant]
        return len(words) == 1 and self.said[words[0]] > 2 * self.uses[constant] + 1

    def _spoken_names(self, constant: str) -> Iterator[str]:
        words = self._words[constant]
        # A single letter is a variable, and `en.recipe` is the type of `en.recipe.quiche`.
        if len(constant) == 1 or f"{constant}." in self._namespaces:
            return
        yield "".join(words)
        if self._affixes[constant] and len(words) <= _LONGEST_NAME:
            for size in reversed(range(1, len(words))):
                for part in (words[:size], words[-size:]):
                    if self.uses[constant] >= _TELLING * min(self.said[word] for word in part):
                        yield "".join(part)


def _splits(constant: str) -> Iterator[tuple[str, str]]:
    """Yield the ways to read a constant as an affix that tells its type, and a name."""
    if constant[0] not in "'\"" and " " not in constant:
        if match := _PREFIXED.fullmatch(constant):
            yield match[1], match[2]
        if match := _SUFFIXED.fullmatch(constant):
            yield match[2], match[1]

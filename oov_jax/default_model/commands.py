"""Several commands in one query: "A, then B", or "turn off the kitchen and bedroom lights"."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from oov_jax.default_model.acceptance import MOST_WHEN_REFUSED
from oov_jax.default_model.outputs import Role
from oov_jax.default_model.reading import Reading, Word
from oov_jax.languages import words_or_english
from oov_jax.parsing.results import Parse, of_original
from oov_jax.refusals import Problem, Refusal
from oov_jax.text.rewrites import Rewrite
from oov_jax.text.small_words import small_words
from oov_jax.text.tokens import Span, phrase_of

_MOST_COMMANDS = 8
_NEVER_MIND = re.compile(r"(\( )?\w*never_?mind", re.IGNORECASE)
"""The form of an intent that takes back the commands before it."""
_SIGNS = "$+(\u20ac\xa3", "%\xb0)"


def commands_of(reading: Reading, roles: Sequence[int], language: str = "en") -> list[Rewrite]:
    """Rewrite the query once for each of several commands, without the others' own words."""
    owns = _own_words(reading.words, roles, language)
    if not 1 < len(owns) <= _MOST_COMMANDS:
        return []
    between = set(range(owns[0].start, owns[-1].stop)).difference(*owns)
    if any(roles[index] == Role.SHARED for index in between):
        return []
    spans = [_span(reading, own) for own in owns]
    first, last = spans[0][0], spans[-1][1]
    return [
        Rewrite.of(reading.query, [((first, start), ""), ((end, last), "")]) for start, end in spans
    ]


def joins_only_a_value(reading: Reading, roles: Sequence[int]) -> bool:
    """Tell whether every joining word lies inside a value, as in "nineteen and a half"."""
    words = list(zip(reading.words, roles, strict=True))
    joiners = [word.span for word, role in words if role == Role.JOINER or word.text == "and"]
    values = [mention.span for mention in reading.mentions]
    cuts = joiners + [word.span for word, role in words if role == Role.FIRST][1:]
    return bool(joiners) and all(any(first < at < last for first, last in values) for at, _ in cuts)


def _own_words(words: Sequence[Word], roles: Sequence[int], language: str) -> list[range]:
    """Find each command's own words, and mend cuts that fall where no command can end."""
    owns, is_open = list[range](), False
    for index, role in enumerate(roles):
        if role == Role.JOINER:
            is_open = False
        elif (
            role == Role.FIRST
            and is_open
            and owns[-1].stop == index
            and words[index - 1].text in small_words(language, "articles")
        ):
            owns[-1] = range(index - 1, index + 1)
        elif role == Role.FIRST or (role == Role.INSIDE and not is_open):
            owns.append(range(index, index + 1))
            is_open = True
        elif role == Role.INSIDE:
            owns[-1] = range(owns[-1].start, index + 1)
    # In "turn the tv on and the fan off", the tv must not share the "off". Nor is a colour shared
    # with a command that ends in one.
    for last in (words[own[-1]] for own in owns[:-1]):
        is_alike = any(_kinds(last) & _kinds(word) for word in words[owns[-1].stop :][:1])
        if is_alike or last.text in small_words(language, "particles"):
            owns[-1] = range(owns[-1].start, len(words))
    return owns


def _kinds(word: Word) -> set[str]:
    """Return the kinds of name and quantity that the word is a part of."""
    return {mark.partition(" ")[2] for mark in word.marks} - {""}


def _span(reading: Reading, words: range) -> Span:
    """Return the span of these words with the signs around them, such as `$` and `%`."""
    query = reading.query
    start, end = reading.words[words[0]].span[0], reading.words[words[-1]].span[1]
    start -= start > 0 and query[start - 1] in _SIGNS[0]
    end += end < len(query) and query[end] in _SIGNS[1]
    return start, end


def with_parts(
    parse: Parse, commands: Sequence[Rewrite], parts: Sequence[Parse], language: str = "en"
) -> Parse:
    """Add the commands' parses. All are accepted or none is, since one may qualify another."""
    if not all(part.logical_form for part in parts):
        return parse
    if any(_NEVER_MIND.match(part.logical_form or "") for part in parts[1:]):
        return parse.decided(Problem.of(Refusal.NEGATED))
    _refuse_references(parts, language)
    is_all = all(part.accepted for part in parts)
    is_repeated = len({phrase_of(part.query) for part in parts}) < len(parts)  # "next, then next"
    if is_all and not is_repeated and all(p.logical_form == parse.logical_form for p in parts):
        confidence = min(part.confidence for part in parts)  # one thing, said in two ways
        return replace(parse, confidence=confidence).decided(None)
    for part, command in zip(parts, commands, strict=True):
        if part.accepted and not is_all:
            part.confidence = min(part.confidence, MOST_WHEN_REFUSED)
            part.decided(Problem.of(Refusal.OTHER_COMMAND_REFUSED))
        parse.parts.append(of_original(part, command, part.unknown_words))
    return parse


def _refuse_references(parts: Sequence[Parse], language: str) -> None:
    """Refuse the end of "turn on the lamp and make it red", whose form alone is for all lights."""
    for earlier, part in pairwise(parts):
        is_for_last = part.accepted and part.cues.get("scope") == "last"
        if is_for_last and (earlier.arguments or "lacks" in earlier.cues):
            pronoun = words_or_english(language, "conversation")["pronoun"]
            if re.search(pronoun, part.query, re.IGNORECASE):
                part.cues = {**part.cues, "lacks": "name"}
                part.decided(Problem.of(Refusal.MISSING_VALUE, "a name"))

"""The one check of every lesson: which parses it makes worse."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle

from oov_jax.lessons.form_lessons import is_same_meaning
from oov_jax.lessons.lesson import Change
from oov_jax.lessons.taught import Taught
from oov_jax.parsing.results import Parse
from oov_jax.refusals import Refusal
from oov_jax.text.english import lemmas

Witnesses = Mapping[str, str | None]
"""By query, its right form, or `None` for a counterexample, on which nothing may be done."""

REQUEST = "{request}"
"""The place of a request in a counterexample's frame, such as `don't {request}`."""
_FORBIDDING = Refusal.NEGATED, Refusal.DEFERRED, Refusal.EXCEPTION, Refusal.SEVERAL_COMMANDS
_WRONG, _REFUSED, _GUESSED, _RIGHT = range(4)
_CHECKED_AT_ONCE = 256
_LONGEST_NEGATION = 3


def counterexamples(frames: Sequence[str], requests: Sequence[str]) -> Witnesses:
    """Put the requests into the frames in turn; if some begin with a verb, only those."""
    firsts = ((request, request.lower().partition(" ")[0]) for request in requests)
    commands = [request for request, word in firsts if word in lemmas(word).get("VERB", ())]
    pairs = zip(frames, cycle(commands or requests))
    return {frame.replace(REQUEST, request): None for frame, request in pairs}


def harm(before: Taught, after: Taught, witnesses: Witnesses) -> Iterator[Change]:
    queries = before.may_differ(after, witnesses)
    for start in range(0, len(queries), _CHECKED_AT_ONCE):
        parses = after.parse(queries[start : start + _CHECKED_AT_ONCE])
        suspects = [new for new in parses if not _is_flawless(new, witnesses[new.query])]
        for old, new in zip(before.parse(each.query for each in suspects), suspects, strict=True):
            if _is_worse(old, new, witnesses[new.query]):
                yield change_of(old, new)


def overruled(before: Taught, after: Taught, queries: Sequence[str]) -> Iterator[Change]:
    """Yield the queries that would now do the very thing that they forbid or put off."""
    for old, new in zip(before.parse(queries), after.parse(queries), strict=True):
        if _is_worse(old, new, None):
            # The best guess for "don't unlock it" may be a plain "no", so its tails are tried too.
            words = old.query.split()
            tails = before.parse(" ".join(words[at:]) for at in range(1, _LONGEST_NEGATION + 1))
            guesses = old, *(tail for tail in tails if tail.accepted)
            if any(is_same_meaning(each.logical_form, new.logical_form) for each in guesses):
                yield change_of(old, new)


def change_of(before: Parse, after: Parse) -> Change:
    """Give each side's form, or `None` if it is refused and the other is accepted."""
    is_refused = not (before.accepted or after.accepted)
    old, new = (p.logical_form if p.accepted or is_refused else None for p in (before, after))
    return Change(before.query, old, new)


def _is_flawless(parse: Parse, right: str | None) -> bool:
    return not parse.accepted if right is None else _grade(parse, right) == _RIGHT


def _is_worse(before: Parse, after: Parse, right: str | None) -> bool:
    if right is None:  # a frame that the parser never objected to may well be a fair request
        return before.refusal in _FORBIDDING and after.accepted
    old, new = _grade(before, right), _grade(after, right)
    is_other = not is_same_meaning(before.logical_form, after.logical_form)
    return new < old or (new == _WRONG and is_other)


def _grade(parse: Parse, right: str) -> int:
    if is_same_meaning(parse.logical_form, right):
        return _RIGHT if parse.accepted else _GUESSED
    return _WRONG if parse.accepted else _REFUSED

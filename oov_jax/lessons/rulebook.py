"""Finding the rules that fit a query, and applying them all in one pass."""

import copy
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, Self

from oov_jax.lessons.function_words import FunctionWords, function_words
from oov_jax.lessons.rules import ARGUMENT_GAPS, GAPS, PHRASE_GAPS, Rule, Words
from oov_jax.lessons.tagged_query import TaggedQuery, WordSpan
from oov_jax.text.lexicon import Lexicon
from oov_jax.text.limits import MAX_CHARACTERS
from oov_jax.text.rewrites import Rewrite, Segment
from oov_jax.text.tokens import Span, tokenize

MAX_GAP_WORDS = 12
"""The most words in a gap between two words of a rule."""


class _Match(NamedTuple):
    rule: Rule
    start: int
    end: int
    gaps: dict[str, WordSpan]
    taken: list[int]
    """Where the rule's own words stand."""


class Rulebook:
    """An index of rules. A rulebook never changes once made, so any thread may use it."""

    def __init__(self, lexicon: Lexicon, language: str = "en") -> None:
        self._lexicon, self._language, self._count = lexicon, language, 0
        self._key_lengths: dict[str, frozenset[int]] = {}
        self._by_key: dict[Words, dict[Words, tuple[int, Rule]]] = {}

    def extended(self, rules: Iterable[Rule]) -> Self:
        """Return a copy with more rules. A rule replaces an earlier one with the same source."""
        book = copy.copy(self)
        lengths = book._key_lengths = dict(self._key_lengths)
        by_key = book._by_key = dict(self._by_key)
        for rule in rules:
            book._count += 1
            key = rule.key
            lengths[key[0]] = lengths.get(key[0], frozenset()) | {len(key)}
            by_key[key] = by_key.get(key, {}) | {rule.source: (book._count, rule)}
        return book

    def rewrite_all(self, queries: Sequence[str], given: bool = False) -> dict[int, Rewrite]:
        """Return the rewrite of each query that a rule fits, by the query's index."""
        rewrites = (self.rewrite(query, given) for query in queries) if self._count else ()
        return {index: rewrite for index, rewrite in enumerate(rewrites) if rewrite}

    def text_for(self, query: str) -> str:
        rewrite = self.rewrite(query)
        return rewrite.text if rewrite else query

    def rewrite(self, query: str, given: bool = False) -> Rewrite | None:
        """Apply the rules. Return `None` if none fits, or if the parser would refuse the query."""
        if not isinstance(query, str) or len(query) > MAX_CHARACTERS:
            return None
        is_plain = query.isascii() and query.replace(" ", "").isalpha()
        words = query.lower().split() if is_plain else tokenize(query).words
        if self._key_lengths.keys().isdisjoint(words) or not (rules := self._candidates(words)):
            return None
        wording = TaggedQuery.of(query, self._lexicon, given)
        if wording.is_too_long:
            return None
        matches = _best_matches(rules, wording)
        small = function_words(self._language)
        segments = _render(wording, small, matches, (0, len(words)), (0, len(query)))
        rewrite = Rewrite(query, tuple(segment for segment in segments if segment.text))
        return None if rewrite.text == query else rewrite

    def _candidates(self, words: list[str]) -> list[Rule]:
        """Return the rules that may fit: those with the most words first, then the latest."""
        ranked = {
            rank: rule
            for start, word in enumerate(words)
            for length in self._key_lengths.get(word, ())
            for rank, rule in self._by_key.get(tuple(words[start : start + length]), {}).values()
        }
        return [ranked[r] for r in sorted(ranked, key=lambda r: (-len(ranked[r].words), -r))]


def _best_matches(rules: list[Rule], wording: TaggedQuery) -> list[_Match]:
    """Choose matches that share no word. Those with gaps come first, as they may hold others."""
    chosen: list[_Match] = []
    taken: set[int] = set()
    for rule in rules:
        for match in sorted(_matches(rule, wording), key=lambda match: match.end - match.start):
            if taken.isdisjoint(match.taken):
                taken.update(match.taken)
                chosen.append(match)
    return sorted(chosen, key=lambda match: (not {*match.rule.source} & GAPS, match.start))


def _matches(rule: Rule, wording: TaggedQuery) -> Iterator[_Match]:
    """Yield the shortest match from each word on, without the gaps at the rule's ends."""
    source = rule.source
    core = source[source[0] in PHRASE_GAPS : len(source) - (source[-1] in PHRASE_GAPS)]
    for start in range(len(wording.words)):
        for places in _placings(core, wording, start):
            items = list(zip(core, places, strict=True))
            gaps = {item: place for item, place in items if item in GAPS}
            end = places[-1][1]
            cuts = [start, end, *(boundary for gap in gaps.values() for boundary in gap)]
            # A rule for `lake` must leave Salt Lake City alone.
            if not any(map(wording.argument_around, cuts)):
                yield _Match(rule, start, end, gaps, [p[0] for i, p in items if i not in GAPS])
                break


def _placings(items: Words, wording: TaggedQuery, start: int) -> Iterator[list[WordSpan]]:
    """Yield each way to give every item of a rule a span of words, from `start` on."""
    if not items:
        yield []
        return
    ends: Iterable[int]
    if items[0] in PHRASE_GAPS:
        ends = range(start + 1, min(start + MAX_GAP_WORDS, len(wording.words)) + 1)
    elif items[0] in ARGUMENT_GAPS:
        ends = [end for first, end in wording.arguments if first == start]
    else:
        ends = [start + 1] if wording.words[start : start + 1] == items[:1] else []
    for end in ends:
        for rest in _placings(items[1:], wording, end):
            yield [(start, end), *rest]


def _grown_within(
    match: _Match, wording: TaggedQuery, small: FunctionWords, low: int, high: int
) -> _Match | None:
    """Grow a match's outer gaps to these bounds, short of any polite words there."""
    (rule, start, end, gaps, taken), words = match, wording.words
    if start < low or high < end:
        return None
    if rule.source[0] in PHRASE_GAPS:
        first = next((i for i in range(low, start) if words[i] not in small.openers), start)
        gaps, start = gaps | {rule.source[0]: (first, start)}, first
    if rule.source[-1] in PHRASE_GAPS:
        if rule.target[-1] in small.particles:  # it must not land on the next command
            things = {first for first, _ in wording.arguments}
            things |= {i for i, word in enumerate(words) if word in small.articles | small.others}
            joints = (i for i in range(end, high) if words[i] in small.conjunctions)
            high = next((i for i in joints if i + 1 not in things), high)
        last = next((i for i in range(high, end, -1) if words[i - 1] not in small.polite), end)
        gaps, end = gaps | {rule.source[-1]: (end, last)}, last
    return _Match(rule, start, end, gaps, taken) if all(a < b for a, b in gaps.values()) else None


def _render(
    wording: TaggedQuery, small: FunctionWords, matches: list[_Match], words: WordSpan, span: Span
) -> list[Segment]:
    """Return the text of `span`, which holds `words`, with every match inside it applied."""
    grown = (_grown_within(each, wording, small, *words) for each in matches)
    match, render = next(filter(None, grown), None), partial(_render, wording, small, matches)
    if match is None:
        return [Segment(wording.text[slice(*span)], span)]
    first, last = wording.span(match.start, match.end)
    source = wording.span(match.taken[0], match.taken[-1] + 1)
    segments = render((words[0], match.start), (span[0], first))
    for index, item in enumerate(match.rule.target):
        segments.append(Segment(" " if index else "", source))
        if gap := match.gaps.get(item):
            segments += render(gap, wording.span(*gap))
        else:
            segments.append(Segment(item, source))
    if not match.rule.target and wording.text.startswith(" ", last, span[1]):
        last += 1
    return segments + render((match.end, words[1]), (last, span[1]))

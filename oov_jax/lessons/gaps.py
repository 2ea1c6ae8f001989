"""Writes a span of a correction as a rule, with a gap for each phrase that both sides have."""

from collections.abc import Callable

from oov_jax.lessons.differences import Correction, Link
from oov_jax.lessons.function_words import ARTICLES, OPENERS, POLITE
from oov_jax.lessons.rules import ARGUMENT_GAPS, PHRASE_GAPS, Rule, Words
from oov_jax.lessons.tagged_query import WordSpan


def plain_rule(correction: Correction, link: Link) -> Rule:
    return Rule(correction.sides(link)[0], correction.known.spelling(*link.known))


def gapped_rule(correction: Correction, link: Link, trim: bool, open_ended: bool) -> Rule:
    """A plain rule where no phrase is shared.

    With `trim`, an article goes with its gap. Unless the rule may be `open_ended`, a gap at either
    end takes one argument only.
    """
    gaps = _gaps(correction, link, open_ended)
    words = correction.new.words
    source = _side(lambda a, b: words[a:b], link.new, {g.new: n for g, n in gaps.items()}, trim)
    target = _side(
        correction.known.spelling, link.known, {g.known: n for g, n in gaps.items()}, trim
    )
    rule = Rule(source, target)
    return rule if rule.is_usable() else plain_rule(correction, link)


def _gaps(correction: Correction, link: Link, open_ended: bool) -> dict[Link, str]:
    shared = correction.shared(link)
    words, arguments = correction.new.words, correction.new.arguments
    phrase_names, argument_names = iter(PHRASE_GAPS), iter(ARGUMENT_GAPS)
    gaps = {}
    for block in shared:
        start, end = block.new
        touches_gap = any(start == other.new[1] or end == other.new[0] for other in shared)
        is_first, is_last = start == link.new[0], end == link.new[1]
        stops_short = (is_first and not OPENERS.issuperset(words[:start])) or (
            is_last and not POLITE.issuperset(words[end:])
        )
        is_closed = (is_first or is_last) and not open_ended
        is_moved_at_edge = (is_first or is_last) and len(shared) > 1
        if block.new in arguments and (touches_gap or stops_short or is_closed or is_moved_at_edge):
            name = next(argument_names, None)
        elif is_closed or (touches_gap and not _holds_argument(correction, block)):
            name = None  # it stays as words
        else:
            name = next(phrase_names, None)
        if name:
            gaps[block] = name
    return gaps


def _holds_argument(correction: Correction, block: Link) -> bool:
    return any(map(correction.is_in_argument, range(*block.new)))


def _side(
    spell: Callable[[int, int], Words], stretch: WordSpan, gaps: dict[WordSpan, str], trim: bool
) -> Words:
    items: list[str] = []
    place = stretch[0]
    for (start, end), name in sorted(gaps.items()):
        items += spell(place, start)
        if trim and name in PHRASE_GAPS and items and items[-1] in ARTICLES:
            items.pop()
        items.append(name)
        place = end
    return (*items, *spell(place, stretch[1]))

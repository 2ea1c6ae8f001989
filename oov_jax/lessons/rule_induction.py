"""From one correction, the rules that could explain it, the most general first."""

from collections.abc import Callable, Container, Iterator
from itertools import permutations

from oov_jax.lessons.differences import Correction, SpanPair
from oov_jax.lessons.rules import ARGUMENT_GAPS, PHRASE_GAPS, Rule, Words
from oov_jax.lessons.tagged_query import WordSpan
from oov_jax.text.tokens import is_unspaced

Choice = list[list[Rule]]
"""Ways to mend one difference, each narrower than the last."""
Proposal = list[Choice]
"""A choice for each group of differences."""

_Group = list[SpanPair]


def proposals(correction: Correction) -> Iterator[Proposal]:
    """Yield the proposals. The last spells out the whole wording, so that one always fits."""
    for proposal in _proposals(correction):
        # Repeated words can leave a difference with no word that a rule could be found by.
        usable = ([way for way in choice if all(map(Rule.is_usable, way))] for choice in proposal)
        yield list(filter(None, usable))


def _proposals(correction: Correction) -> Iterator[Proposal]:
    pairs = correction.differences()
    pairs = [pair for pair in pairs if not correction.is_filler(pair)] or pairs
    pairs = list({correction.sides(pair): pair for pair in reversed(pairs)}.values())[::-1]
    groups = _groups(correction, pairs, bind_known=False)
    # Where a word is unknown, differences among known words are most often beside the point.
    with_unknown = [group for group in groups if any(map(correction.has_unknown_word, group))]
    bound = _groups(correction, pairs, bind_known=True)
    for chosen in filter(None, (with_unknown, bound)):
        for trim in (True, False):
            yield [_choice(correction, group, trim) for group in chosen]
    whole = SpanPair((0, len(correction.new.words)), (0, len(correction.known.words)))
    general = [_choice(correction, group, trim=True) for group in with_unknown]
    yield [*general, [[_plain_rule(correction, whole)]]]


def _groups(correction: Correction, pairs: list[SpanPair], bind_known: bool) -> list[_Group]:
    """Group the differences that make sense only together, and so go into one rule."""
    joins_previous: set[int] = set()
    for index, pair in enumerate(pairs):
        new, known = correction.sides(correction.without_filler(pair))
        is_known = bind_known and not correction.has_unknown_word(pair)
        has_partner = any(start == end for start, end in (other.known for other in pairs))
        if not known or is_known or correction.is_particle(pair) or (not new and has_partner):
            joins_previous.add(max(index, 1))
    for first, second in permutations(range(len(pairs)), 2):
        if _moves_words(correction, pairs[first], pairs[second]):
            joins_previous.update(range(min(first, second) + 1, max(first, second) + 1))
    groups: list[_Group] = []
    for index, pair in enumerate(pairs):
        groups.append([*groups.pop(), pair] if index in joins_previous else [pair])
    return groups


def _moves_words(correction: Correction, origin: SpanPair, goal: SpanPair) -> bool:
    leaving, arriving = correction.sides(origin)[0], correction.sides(goal)[1]
    return bool(set(leaving).intersection(arriving) - correction.small.all)


def _choice(correction: Correction, group: _Group, trim: bool) -> Choice:
    if len(group) == 1:
        return _choice_for_one(correction, group[0], trim)
    pairs = list(map(correction.without_filler, group)) if trim else group
    if all(start == end for (start, end), _ in pairs):
        pairs = [_with_neighbours(correction, pair) for pair in pairs]
    is_tied = any(map(correction.is_particle, pairs)) or any(
        _moves_words(correction, *two) for two in permutations(group, 2)
    )
    # The differences may have nothing to do with each other, so each new word also stands alone.
    alone = [
        rule
        for pair in pairs
        if not is_tied and _may_stand_alone(correction, pair)
        for rule in _choice_for_one(correction, pair, trim)[0]
    ]
    span = pairs[0].through(pairs[-1])
    ways = (_gapped_rule(correction, span, trim, open_ended) for open_ended in (True, False))
    return [[rule, *alone] for rule in dict.fromkeys(ways)]


def _may_stand_alone(correction: Correction, pair: SpanPair) -> bool:
    """Say whether a difference is a rule by itself, as neither half of `give X a rest` is."""
    new, known = correction.sides(pair)
    is_left_over = not known and pair.new[1] == len(correction.new.words)
    is_light = correction.small.light_verbs.issuperset(new)
    return correction.has_unknown_word(pair) and not (is_left_over or is_light)


def _choice_for_one(correction: Correction, whole: SpanPair, trim: bool) -> Choice:
    pair = correction.without_filler(whole) if trim else whole
    new, known = correction.sides(pair)
    if not new:
        return [[_gapped_rule(correction, _with_neighbours(correction, pair), trim, False)]]
    words, (start, end), small = correction.new.words, pair.new, correction.small
    right, left = (_neighbour(correction, pair, side) for side in (1, -1))
    wider = {
        word: _plain_rule(correction, pair.widened(*sides))
        for word, sides in ((right, (0, 1)), (left, (1, 0)))
        if word
    }
    in_phrase = [rule for word, rule in wider.items() if word not in small.all | small.openers]
    if in_phrase and (not known or (len(new) == 1 and is_unspaced(new[0]))):
        # Either neighbour may be the rest of the phrase, `natural elevation`, or of a Chinese word.
        return [list(wider.values()), *([rule] for rule in in_phrase)]
    widest = [_plain_rule(correction, pair)]
    is_trimmed = start > whole.new[0] and words[start - 1] not in small.polite
    if known and is_trimmed and pair.known == whole.known:
        # What looks like filler may be part of the phrase: `the big apple`, `get rid of`.
        widest.append(_plain_rule(correction, pair._replace(new=(whole.new[0], end))))
    is_phrasal = right in small.particles and (start == 0 or correction.is_particle_at(words, end))
    is_light = right in small.particles and new[-1] in small.light_verbs
    if is_light or (is_phrasal and not correction.has_unknown_word(pair)):
        return [[wider[right]]]  # `take off` says nothing of `take`
    return [widest, *([rule] for rule in in_phrase)]


def _neighbour(correction: Correction, pair: SpanPair, side: int) -> str:
    """Return the next word on one side, if both wordings have it and it may join a phrase."""
    at_new, at_known = (end if side > 0 else start - 1 for start, end in pair)
    word = correction.new.words[at_new : at_new + 1]
    is_shared = word and word == correction.known.words[at_known : at_known + 1]
    if not is_shared or word[0] in correction.small.articles or correction.is_in_argument(at_new):
        return ""
    return word[0]


def _with_neighbours(correction: Correction, pair: SpanPair) -> SpanPair:
    """Widen an insertion by its neighbours, so that a rule knows where to put the words."""
    place, new = pair.new[0], correction.new
    left = max((place - start for start, end in new.arguments if end == place), default=1)
    right = max((end - place for start, end in new.arguments if start == place), default=1)
    room_right = len(new.words) - place, len(correction.known.words) - pair.known[1]
    return pair.widened(min(left, place, pair.known[0]), min(right, *room_right))


def _plain_rule(correction: Correction, pair: SpanPair) -> Rule:
    return Rule(correction.sides(pair)[0], correction.known.spelling(*pair.known))


def _gapped_rule(correction: Correction, pair: SpanPair, trim: bool, open_ended: bool) -> Rule:
    """Write a rule with a gap for each phrase that both sides have, or else a plain one.

    With `trim`, an article goes with its gap. Unless the rule may be `open_ended`, a gap at either
    end takes one argument only.
    """
    gaps = _gaps(correction, pair, open_ended)
    words, trimmed = correction.new.words, correction.small.articles if trim else ()
    new, known = ({gap[side]: name for gap, name in gaps.items()} for side in (0, 1))
    source = _rule_side(lambda a, b: words[a:b], pair.new, new, trimmed)
    target = _rule_side(correction.known.spelling, pair.known, known, trimmed)
    rule = Rule(source, target)
    return rule if rule.is_usable() else _plain_rule(correction, pair)


def _gaps(correction: Correction, pair: SpanPair, open_ended: bool) -> dict[SpanPair, str]:
    """Name a gap for each shared phrase that can be one."""
    shared = correction.shared(pair)
    words, arguments = correction.new.words, correction.new.arguments
    phrase_names, argument_names = iter(PHRASE_GAPS), iter(ARGUMENT_GAPS)
    gaps = {}
    for block in shared:
        start, end = block.new
        touches_gap = any(start == other.new[1] or end == other.new[0] for other in shared)
        is_first, is_last = start == pair.new[0], end == pair.new[1]
        stops_short = (is_first and not correction.small.openers.issuperset(words[:start])) or (
            is_last and not correction.small.polite.issuperset(words[end:])
        )
        is_closed = (is_first or is_last) and not open_ended
        holds_argument = any(map(correction.is_in_argument, range(start, end)))
        is_moved_at_edge = (is_first or is_last) and len(shared) > 1
        if block.new in arguments and (touches_gap or stops_short or is_closed or is_moved_at_edge):
            name = next(argument_names, None)
        elif is_closed or (touches_gap and not holds_argument):
            name = None  # it stays as words
        else:
            name = next(phrase_names, None)
        if name:
            gaps[block] = name
    return gaps


def _rule_side(
    spell: Callable[[int, int], Words],
    stretch: WordSpan,
    gaps: dict[WordSpan, str],
    trimmed: Container[str],
) -> Words:
    items: list[str] = []
    place = stretch[0]
    for (start, end), name in sorted(gaps.items()):
        items += spell(place, start)
        if name in PHRASE_GAPS and items and items[-1] in trimmed:
            items.pop()
        items.append(name)
        place = end
    return (*items, *spell(place, stretch[1]))

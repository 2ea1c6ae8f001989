"""From one correction, the rules that could explain it, the most general first."""

from collections.abc import Iterator
from itertools import permutations

from oov_jax.lessons.differences import Correction, Link, is_particle_at
from oov_jax.lessons.function_words import (
    ARTICLES,
    FUNCTION_WORDS,
    LIGHT_VERBS,
    OPENERS,
    PARTICLES,
    POLITE,
)
from oov_jax.lessons.gaps import gapped_rule, plain_rule
from oov_jax.lessons.rules import Rule

Choice = list[list[Rule]]
"""Ways to mend one difference, each narrower than the last."""
Proposal = list[Choice]

_Group = list[Link]


def proposals(correction: Correction) -> Iterator[Proposal]:
    """The last one spells out the whole wording, so that one of them always fits."""
    for proposal in _proposals(correction):
        # Repeated words can leave a difference with no word that a rule could be found by.
        usable = ([way for way in choice if all(map(Rule.is_usable, way))] for choice in proposal)
        yield list(filter(None, usable))


def _proposals(correction: Correction) -> Iterator[Proposal]:
    links = correction.differences()
    links = [link for link in links if not correction.is_filler(link)] or links
    links = list({correction.sides(link): link for link in reversed(links)}.values())[::-1]
    groups = _groups(correction, links, bind_known=False)
    # Where a word is unknown, differences among known words are most often beside the point.
    with_unknown = [group for group in groups if any(map(correction.has_unknown_word, group))]
    bound = _groups(correction, links, bind_known=True)
    for chosen in filter(None, (with_unknown, bound)):
        for trim in (True, False):
            yield [_choice(correction, group, trim) for group in chosen]
    whole = Link((0, len(correction.new.words)), (0, len(correction.known.words)))
    general = [_choice(correction, group, trim=True) for group in with_unknown]
    yield [*general, [[plain_rule(correction, whole)]]]


def _groups(correction: Correction, links: list[Link], bind_known: bool) -> list[_Group]:
    """Differences that make sense only together go into one rule."""
    joins_previous: set[int] = set()
    for index, link in enumerate(links):
        new, known = correction.sides(correction.without_filler(link))
        is_known = bind_known and not correction.has_unknown_word(link)
        has_partner = any(start == end for start, end in (other.known for other in links))
        if not known or is_known or correction.is_particle(link) or (not new and has_partner):
            joins_previous.add(max(index, 1))
    for first, second in permutations(range(len(links)), 2):
        if _moves(correction, links[first], links[second]):
            joins_previous.update(range(min(first, second) + 1, max(first, second) + 1))
    groups: list[_Group] = []
    for index, link in enumerate(links):
        groups.append([*groups.pop(), link] if index in joins_previous else [link])
    return groups


def _moves(correction: Correction, origin: Link, goal: Link) -> bool:
    leaving, arriving = correction.sides(origin)[0], correction.sides(goal)[1]
    return bool(set(leaving).intersection(arriving) - FUNCTION_WORDS)


def _choice(correction: Correction, group: _Group, trim: bool) -> Choice:
    if len(group) == 1:
        return _for_one(correction, group[0], trim)
    links = list(map(correction.without_filler, group)) if trim else group
    if all(start == end for (start, end), _ in links):
        links = [_with_neighbours(correction, link) for link in links]
    is_tied = any(map(correction.is_particle, links)) or any(
        _moves(correction, *pair) for pair in permutations(group, 2)
    )
    # The differences may have nothing to do with each other, so each new word also stands alone.
    alone = [
        rule
        for link in links
        if not is_tied and _may_stand_alone(correction, link)
        for rule in _for_one(correction, link, trim)[0]
    ]
    span = links[0].through(links[-1])
    ways = (gapped_rule(correction, span, trim, open_ended) for open_ended in (True, False))
    return [[rule, *alone] for rule in dict.fromkeys(ways)]


def _may_stand_alone(correction: Correction, link: Link) -> bool:
    """Neither half of `give X a rest` may."""
    new, known = correction.sides(link)
    is_left_over = not known and link.new[1] == len(correction.new.words)
    return correction.has_unknown_word(link) and not (is_left_over or LIGHT_VERBS.issuperset(new))


def _for_one(correction: Correction, whole: Link, trim: bool) -> Choice:
    link = correction.without_filler(whole) if trim else whole
    new, known = correction.sides(link)
    if not new:
        return [[gapped_rule(correction, _with_neighbours(correction, link), trim, False)]]
    words, (start, end) = correction.new.words, link.new
    right, left = (_neighbour(correction, link, side) for side in (1, -1))
    wider = {
        word: plain_rule(correction, link.widened(*sides))
        for word, sides in ((right, (0, 1)), (left, (1, 0)))
        if word
    }
    in_phrase = [rule for word, rule in wider.items() if word not in FUNCTION_WORDS | OPENERS]
    if not known and in_phrase:
        # Either neighbour may be the rest of the phrase: `natural elevation`, `has got`.
        return [list(wider.values()), *([rule] for rule in in_phrase)]
    widest = [plain_rule(correction, link)]
    is_trimmed = start > whole.new[0] and words[start - 1] not in POLITE
    if known and is_trimmed and link.known == whole.known:
        # What looks like filler may be part of the phrase: `the big apple`, `get rid of`.
        widest.append(plain_rule(correction, link._replace(new=(whole.new[0], end))))
    if right in PARTICLES and (
        new[-1] in LIGHT_VERBS
        or (not correction.has_unknown_word(link) and (start == 0 or is_particle_at(words, end)))
    ):
        return [[wider[right]]]  # `take off` says nothing of `take`
    return [widest, *([rule] for rule in in_phrase)]


def _neighbour(correction: Correction, link: Link, side: int) -> str:
    """The next word on one side, if both wordings have it and it could be part of a phrase."""
    at_new, at_known = (end if side > 0 else start - 1 for start, end in link)
    word = correction.new.words[at_new : at_new + 1]
    is_shared = word and word == correction.known.words[at_known : at_known + 1]
    if not is_shared or word[0] in ARTICLES or correction.is_in_argument(at_new):
        return ""
    return word[0]


def _with_neighbours(correction: Correction, link: Link) -> Link:
    """Words that only the known wording has are put in between the same neighbours."""
    place, new = link.new[0], correction.new
    left = max((place - start for start, end in new.arguments if end == place), default=1)
    right = max((end - place for start, end in new.arguments if start == place), default=1)
    room_right = len(new.words) - place, len(correction.known.words) - link.known[1]
    return link.widened(min(left, place, link.known[0]), min(right, *room_right))

"""Word alignments: their Pharaoh notation, their cepts, and making one out of two."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from oov_jax.errors import OovJaxError

Link = tuple[int, int]
"""A source word's index and a target word's."""

_LINK = re.compile(r"([0-9]{1,9})-([0-9]{1,9})")
_NEIGHBOURS = ((-1, 0), (0, -1), (1, 0), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1))


class SentencePair(NamedTuple):
    source: Sequence[str]
    target: Sequence[str]


class Cept(NamedTuple):
    """A connected component of an alignment, as rising indices."""

    source: list[int]
    target: list[int]


def from_pharaoh(text: str, pair: SentencePair) -> list[Link]:
    links = set()
    for item in text.split():
        if not (match := _LINK.fullmatch(item)):
            raise OovJaxError(f"{item[:40]!r} is not a link: write SOURCE-TARGET, as in 0-0 1-2")
        link = int(match[1]), int(match[2])
        for side, words, index in zip(pair._fields, pair, link, strict=True):
            if index >= len(words):
                raise OovJaxError(
                    f"the link {item} is out of range for a {side} of length {len(words)}: "
                    "count from 0, source first"
                )
        links.add(link)
    return sorted(links)


def to_pharaoh(links: Iterable[Link]) -> str:
    return " ".join(f"{source}-{target}" for source, target in sorted(links))


def cepts(links: Iterable[Link]) -> list[Cept]:
    """Return an alignment's cepts, in the order of their first target words."""
    sources_of, targets_of = defaultdict(list), defaultdict(list)
    for source, target in links:
        sources_of[target].append(source)
        targets_of[source].append(target)
    found = []
    for first in sorted(sources_of):
        cept, waiting = Cept([], []), [first]
        while waiting:
            if (target := waiting.pop()) in sources_of:
                cept.target.append(target)
                for source in sources_of.pop(target):
                    if source in targets_of:
                        cept.source.append(source)
                        waiting += targets_of.pop(source)
        if cept.target:
            found.append(Cept(sorted(cept.source), sorted(cept.target)))
    return found


def grow_diag_final_and(forward: set[Link], backward: set[Link]) -> list[Link]:
    """Take the links that both have, their neighbours with a free word, then those with two."""
    links, disputed = sorted(forward & backward), forward ^ backward
    sources, targets = {source for source, _ in links}, {target for _, target in links}

    def add(source: int, target: int) -> None:
        links.append((source, target))
        sources.add(source)
        targets.add(target)

    for source, target in links if disputed else ():  # the list grows as it is read
        for across, down in _NEIGHBOURS:
            near = source + across, target + down
            if near in disputed and not (near[0] in sources and near[1] in targets):
                add(*near)
    for source, target in sorted(forward - backward) + sorted(backward - forward):
        if source not in sources and target not in targets:
            add(source, target)
    return sorted(links)

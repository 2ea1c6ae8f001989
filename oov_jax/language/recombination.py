"""New training pairs, in which a phrase with its own subtree stands where an argument stood.

`capital of s0` beside `capital of the largest state` shows that `the largest state` can stand for
a state, and with which subtree. It can then stand for `s0` in any query (Jia and Liang 2016).
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate, combinations
from random import Random
from typing import NamedTuple

from oov_jax.language.arguments import renumber
from oov_jax.language.grammar import DEPTH_CHANGE
from oov_jax.language.lexicon import Lexicon

_MAX_PAIRS = 5000
_SPARE_NUMBER = 50


class Pair(NamedTuple):
    words: tuple[str, ...]
    form: tuple[str, ...]


def recombine(
    examples: Sequence[tuple[list[str], str]], lexicon: Lexicon, count: int
) -> list[tuple[list[str], str]]:
    """Up to `count` new (words, template) pairs, none longer than the longest there is."""
    pairs = [Pair(tuple(words), tuple(template.split())) for words, template in examples]
    pairs = list(dict.fromkeys(pairs))[:_MAX_PAIRS]
    hosts = [
        (pair, word)
        for pair in pairs
        for word in pair.words
        if lexicon.type_of(word) and pair.words.count(word) == pair.form.count(word) == 1
    ]
    fillers: dict[str | None, dict[Pair, None]] = {}
    for token, filler in _fillers(pairs, hosts):
        fillers.setdefault(lexicon.type_of(token), {})[filler] = None
    hosts = [(pair, token) for pair, token in hosts if lexicon.type_of(token) in fillers]
    longest, random = max(len(pair.form) for pair in pairs), Random(0)
    made = {}
    for host, token in random.choices(hosts, k=2 * count) if hosts else ():
        filler = random.choice([*fillers[lexicon.type_of(token)]])
        if len(host.form) + len(filler.form) <= longest:
            words, template = _filled(host, token, filler, lexicon)
            made[tuple(words)] = (words, template)
    known = {pair.words for pair in pairs}
    return [pair for words, pair in made.items() if words not in known][:count]


def _fillers(pairs: list[Pair], hosts: list[tuple[Pair, str]]) -> Iterator[tuple[str, Pair]]:
    frames = {_around(host.words, token): (host, token) for host, token in hosts}
    for words, form in pairs:
        for start, end in combinations(range(len(words) + 1), 2):
            if (frame := (words[:start], words[end:])) not in frames:
                continue
            host, token = frames[frame]
            before, after = _around(_nameless(host.form), token)
            stop = len(form) - len(after)
            subtree, outside = form[len(before) : stop], form[: len(before)] + form[stop:]
            shares_variable = any(t.startswith("$") and t in outside for t in subtree)
            if _nameless(outside) == before + after and _is_tree(subtree) and not shares_variable:
                yield token, Pair(words[start:end], subtree)


def _filled(host: Pair, token: str, filler: Pair, lexicon: Lexicon) -> tuple[list[str], str]:
    def apart(own: str) -> str:
        if type_ := lexicon.type_of(own):
            return f"{type_}{_SPARE_NUMBER + int(own.removeprefix(type_) or 0)}"
        return f"{own}'" if own.startswith("$") else own

    words, form = (
        [*before, *map(apart, inner), *after]
        for outer, inner in zip(host, filler, strict=True)
        for before, after in [_around(outer, token)]
    )
    variables = dict.fromkeys(own for own in form if own.startswith("$"))
    names = {variable: f"${number}" for number, variable in enumerate(variables)}
    return renumber(" ".join(words), " ".join(names.get(own, own) for own in form), lexicon)


def _around(tokens: tuple[str, ...], token: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    place = tokens.index(token)
    return tokens[:place], tokens[place + 1 :]


def _nameless(form: tuple[str, ...]) -> tuple[str, ...]:
    return tuple("$" if token.startswith("$") else token for token in form)


def _is_tree(tokens: tuple[str, ...]) -> bool:
    depths = list(accumulate(DEPTH_CHANGE.get(token, 0) for token in tokens))
    return len(depths) > 1 and depths[-1] == 0 and min(depths[:-1]) > 0

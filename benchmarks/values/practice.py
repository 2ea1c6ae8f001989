"""What the value finder's weights are fitted to: domains of many sizes, asked with new words."""

import dataclasses
import string
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

from benchmarks.values.cases import SETS, edited, marked, rows, with_values
from oov_jax import Config
from oov_jax.data.examples import Dataset, Example
from oov_jax.paper.training.lexicon import learn_lexicon
from oov_jax.text.lexicon import Lexicon
from oov_jax.text.tokens import tokenize
from oov_jax.text.values.word_classes import kind_of

_OPENINGS = """hey, ok so, um, hi there, excuse me, kindly, quickly, could you possibly, i wonder if
    you could, be a dear and, go on and, listen, assistant, try to, do me a favour and, alright"""
_CLOSINGS = """please, thanks, for me, right now, right away, thank you, if you can, asap, now,
    would you, real quick, again, buddy, when you have a moment, at once, if possible, too"""
_VERBS = """stick, pop, chuck, grab, fetch, arrange, line up, sort out, pull up, dig out, note,
    pencil in, include, locate, display, spin, fire up, kick off, ditch, drop, wipe, snag, secure,
    scribble"""


class Round(NamedTuple):
    lexicon: Lexicon
    known: frozenset[str]
    asked: Sequence[Example]

    @classmethod
    def of(cls, data: str, dataset: Dataset, asked: Sequence[Example]) -> "Round":
        known = frozenset(word for each in dataset.train for word in each.given_words)
        return cls(learn_lexicon(Config("own").replace(data=data), dataset), known, asked)


def bot_rounds(bot: Dataset, random: Random) -> Iterator[Round]:
    """The bot as it is, and with other examples held out; each with capitals and without."""
    everything = [*bot.train, *bot.test]
    splits = [(list(bot.train), list(bot.test))]
    for size in (15, 24, 30, 30, 36, 44):
        random.shuffle(everything)
        splits.append((everything[:size], everything[size:][:24]))
    for train, asked in splits:
        for lower_train, lower_asked in ((False, False), (random.random() < 0.5, True)):
            own = tuple(map(_lower, train)) if lower_train else tuple(train)
            queries = [_disturbed(_lower(e) if lower_asked else e, 0.3, random) for e in asked]
            yield Round.of("own", dataclasses.replace(bot, train=own), queries)


def home_rounds(
    home: Dataset, values: Mapping[str, Sequence[str]], random: Random
) -> Iterator[Round]:
    """Each round lacks some words, wordings and names, which are then new where they stand."""
    natural = [row["query"] for row in rows(SETS / "home_tuning.tsv")]
    counts = Counter(part for each in home.train for part in _parts(each))
    rare = [part for part in sorted(counts) if counts[part] < 150]
    for size in (5400, 5400, 5400, 5400, 5000, 5000, 5000, 1500, 400):
        hidden = set(random.sample(rare, len(rare) // 30))
        hidden.update(part for part in rare if part.isalpha() and random.random() < 0.06)
        entries = [each for each in home.entries if random.random() < 0.85]
        unlisted = sorted(set(home.entries).difference(entries))
        gone = {(each.type, each.constant) for each in unlisted}
        examples = [
            each
            for each in random.sample(home.train, len(home.train))
            if gone.isdisjoint(mention[:2] for mention in each.mentions or ())
        ]
        cut = size * len(examples) // len(home.train)
        train = [each for each in examples[:cut] if hidden.isdisjoint(_parts(each))]
        lacking = [each for each in examples if not hidden.isdisjoint(_parts(each))]
        others = examples[cut:] + lacking[::4]
        new = defaultdict(list, {type_: list(own) for type_, own in values.items()})
        for phrase, type_, _ in unlisted:
            new[type_].append(phrase)
        asked = [each for each, _ in with_values(others, new, 1, random)]
        asked += [*lacking[:400], *map(marked, random.sample(natural, len(natural) * 2 // 3))]
        asked = [_disturbed(each, 0.25, random) for each in asked]
        dataset = dataclasses.replace(home, train=tuple(train), entries=tuple(entries))
        yield Round.of("home", dataset, asked)


def benchmark_rounds(benchmark: Dataset, random: Random) -> Iterator[Round]:
    """People's own wording, with no entity listed beforehand. Only the training split is used."""
    examples = [each for each in benchmark.train if each.mentions is not None]
    for size in (50, 150, 400):
        random.shuffle(examples)
        dataset = Dataset(tuple(examples[:size]), (), (), (), benchmark.number_types)
        yield Round.of("own", dataset, examples[size : size + 150])


def _parts(example: Example) -> set[str]:
    """Its words, and its pairs of words."""
    return {*example.given_words, *map(" ".join, pairwise(example.given_words))}


def _lower(example: Example) -> Example:
    return dataclasses.replace(example, query=example.query.lower())


def _disturbed(example: Example, chance: float, random: Random) -> Example:
    """Now and then with a misspelling, another verb, or filler at one end."""
    query, mentions = example.query, example.mentions or ()
    if random.random() >= chance:
        return example
    inside = {at for mention in mentions for at in range(*mention.span)}
    match random.randrange(4):
        case 0:
            return edited(example, 0, 0, _one_of(_OPENINGS, random) + random.choice([" ", ", "]))
        case 1:
            closing = random.choice([" ", " ", ", "]) + _one_of(_CLOSINGS, random)
            return edited(example, len(query), len(query), closing)
        case 2 if 0 not in inside and kind_of(verb := query.split()[0]) == "request":
            return edited(example, 0, len(verb), _one_of(_VERBS, random))
    spans = [(a, b) for a, b in tokenize(query).spans if b - a > 3 and a not in inside]
    if not spans:
        return example
    start, end = random.choice(spans)
    at = random.randrange(start + 1, end - 1)
    slips = (
        query[at + 1],
        query[at + 1] + query[at],
        random.choice(string.ascii_lowercase) + query[at + 1],
    )
    return edited(example, at, at + 2, random.choice(slips))


def _one_of(phrases: str, random: Random) -> str:
    return " ".join(random.choice(phrases.split(",")).split())

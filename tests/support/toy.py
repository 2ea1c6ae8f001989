"""A small flight domain, which stands in for `atis`. As a script, this is `oov-jax` with it."""

import os
import random
import sys
import zlib
from dataclasses import replace
from itertools import groupby
from pathlib import Path

import numpy as np

import oov_jax
from oov_jax import Config
from oov_jax.data import catalog
from oov_jax.data.examples import Dataset, Example
from oov_jax.forms.trees import substitute
from oov_jax.text.entities import Entry, Mention

SEED = int(os.environ.get("OOV_TEST_SEED", "0"))
THEN = "&&"
"""Among this script's arguments, it begins another command, which spares starting a process."""
BOT = Path(__file__).with_name("bot.yml")
CITIES = ["Oslo", "Lima", "Cairo", "St. Moritz", "Hanoi", "La Paz"]
OPENINGS = ["", "show me", "list the", "i need", "please give me all"]
KINDS = {"flights": "flight", "fares": "fare", "meals": "meal"}
ROUTES = {
    "from ci0": ["from $0 ci0"],
    "to ci0": ["to $0 ci0"],
    "from ci0 to ci1": ["from $0 ci0", "to $0 ci1"],
    "to ci0 from ci1": ["to $0 ci0", "from $0 ci1"],
}
EXTRAS = {"": [], "today": ["today $0"], "without stops": ["not ( stops $0 )"]}
# Training never has these words. Their vectors lie next to those of the words they stand for.
SYNONYMS = {"journeys": "flights", "prices": "fares", "dishes": "meals"}

CONFIG = Config(
    "atis",
    seed=SEED,
    vectors="",
    merges=10,
    embedding_size=16,
    hidden_size=32,
    epochs=30,
    batch_size=16,
    learning_rate=0.02,
    weight_decay=0.01,
    dropout=0.1,
)
# With these, the default model learns a few dozen examples on `bert.write_word_bert` in seconds.
TINY = {
    "seed": SEED,
    "precision": "auto",
    "frozen_layers": 0,
    "embedding_size": 16,
    "hidden_size": 32,
    "dropout": 0.1,
    "learning_rate": 0.01,
    "encoder_learning_rate": 0.003,
    "error_rate": 1,
}
OPEN = CONFIG.replace(
    **TINY, vectors="bert", model="open", epochs=35, counterexamples=0.25, min_confidence=0.35
)


def force_precision():
    """Make the precision `auto` mean what OOV_TEST_PRECISION says, whatever the processor."""
    if precision := os.environ.get("OOV_TEST_PRECISION"):
        from oov_jax import devices

        devices.fastest_precision = lambda: precision


def parser_with(trained, **changes):
    """Return a parser that has these weights and a changed config."""
    return oov_jax.Parser(replace(trained, config=trained.config.replace(**changes)))


def constant(city):
    return city.lower().replace(".", "").replace(" ", "_") + ":ci"


def example(rng):
    kind, route, extra = (rng.choice(list(options)) for options in (KINDS, ROUTES, EXTRAS))
    given = " ".join(f"{rng.choice(OPENINGS)} {kind} {route} {extra}".split())
    conjuncts = " ".join(f"( {c} )" for c in [f"{KINDS[kind]} $0", *ROUTES[route], *EXTRAS[extra]])
    template = f"( lambda $0 e ( and {conjuncts} ) )"
    cities = dict(zip(("ci0", "ci1"), rng.sample(CITIES, 2), strict=True))
    query, mentions = "", []
    for word in given.split():
        if word in cities:
            span = (len(query), len(query) + len(cities[word]))
            mentions.append(Mention("ci", constant(cities[word]), span))
        query += cities.get(word, word) + " "
    form = substitute(template, {token: constant(city) for token, city in cities.items()})
    return Example(query.strip(), form, given, template, tuple(mentions))


def dataset(*_):
    rng = random.Random(0)
    train, dev, test = (tuple(example(rng) for _ in range(size)) for size in (200, 20, 40))
    entries = tuple(Entry(city, "ci", constant(city)) for city in CITIES)
    return Dataset(train, dev, test, entries, ())


def write_vectors(path):
    def vector(word):
        return np.random.default_rng(zlib.crc32(word.encode())).normal(size=24)

    words = sorted({word for each in dataset().train for word in each.given.split()})
    rows = {word: vector(word) for word in words}
    rows |= {new: vector(known) + 0.1 * vector(new) for new, known in SYNONYMS.items()}
    path.write_text("".join(f"{word} {' '.join(map(str, row))}\n" for word, row in rows.items()))
    return path


def write_config(path, **changes):
    path.write_text(f"from oov_jax import Config\nconfig = {CONFIG.replace(**changes)!r}\n")
    return path


if __name__ == "__main__":
    from oov_jax.cli.main import main

    catalog._load = dataset
    force_precision()
    commands = (list(words) for is_cut, words in groupby(sys.argv[1:], THEN.__eq__) if not is_cut)
    sys.exit(next(filter(None, map(main, commands)), 0))

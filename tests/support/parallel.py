"""A made-up language pair: the verb moves from the end to second place, and a particle is lost."""

import random

from oov_jax.osm.links import SentencePair

ODD = ["<s>", "</s>", "<unk>", "|", "(", "),", "a+b", "%7C", "\\end\\", "süß", "\x00"]


def corpus(count, seed=0):
    """Pairs, and their true links."""
    rng, pairs, alignments = random.Random(seed), [], []
    for _ in range(count):
        nouns = rng.sample([*ODD, *(f"n{n}" for n in range(15))], rng.randrange(3, 7))
        source = [*nouns, "ja", f"v{rng.randrange(5)}"]
        places = [0, len(source) - 1, *range(1, len(nouns))]
        pairs.append(SentencePair(source, [f"{source[place]}'" for place in places]))
        alignments.append(sorted((place, index) for index, place in enumerate(places)))
    return pairs, alignments

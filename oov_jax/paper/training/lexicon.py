"""What a run learns of its domain's arguments before any weight is trained."""

from collections import defaultdict
from itertools import pairwise

from oov_jax.config import Config
from oov_jax.data.catalog import has_unlisted_values
from oov_jax.data.examples import Dataset
from oov_jax.text.arguments import replace_arguments
from oov_jax.text.conventions import learn_conventions
from oov_jax.text.lexicon import Lexicon
from oov_jax.text.value_places import ValuePlaces, padded_keys


def learn_lexicon(config: Config, dataset: Dataset) -> Lexicon:
    queries = [(each.query, each.mentions) for each in dataset.train if each.mentions is not None]
    tokens = {token for each in dataset.train for token in each.given.split()}
    lexicon = Lexicon.learn(dataset.entries, dataset.number_types, queries, tokens)
    if has_unlisted_values(config) and lexicon.types:
        named = defaultdict(list)
        for text, mentions in queries:
            for type_, constant, (start, end) in mentions:
                named[type_].append((text[start:end], constant))
        conventions = learn_conventions({type_: dict.fromkeys(own) for type_, own in named.items()})
        replaced = (replace_arguments(each.query, lexicon).words for each in dataset.train)
        keys = (padded_keys(words, lexicon.type_of) for words in replaced)
        lexicon.values = ValuePlaces(conventions, (pair for own in keys for pair in pairwise(own)))
    return lexicon

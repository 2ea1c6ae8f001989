"""What a run learns of its domain's arguments before any weight is trained."""

from oov_jax.config import Config
from oov_jax.data.examples import Dataset
from oov_jax.text.lexicon import Lexicon
from oov_jax.text.values.counts import count_values

_WITH_NEW_VALUES = ("home", "own")
"""The benchmarks come with the whole list of their entities."""


def learn_lexicon(config: Config, dataset: Dataset) -> Lexicon:
    queries = [(each.query, each.mentions) for each in dataset.train if each.mentions is not None]
    tokens = {token for each in dataset.train for token in each.given.split()}
    lexicon = Lexicon.learn(dataset.entries, dataset.number_types, queries, tokens)
    if config.data in _WITH_NEW_VALUES:
        numeric = {each.type for each in dataset.number_types}
        # However few its names, the default house only stands in for the user's.
        all_open = config.data == "home"
        lexicon.values = count_values(queries, lexicon.entries, numeric, all_open=all_open)
    return lexicon

"""What a run learns of its domain's arguments before any weight is trained."""

from oov_jax.config import Config
from oov_jax.data.examples import Dataset
from oov_jax.language.lexicon import Lexicon


def learn_lexicon(config: Config, dataset: Dataset) -> Lexicon:
    return Lexicon.learn(
        dataset.entries,
        dataset.number_types,
        [(each.query, each.mentions) for each in dataset.train if each.mentions is not None],
        {token for each in dataset.train for token in each.given.split()},
    )

"""An owner's own sentences together with Home Assistant's built-in intents."""

from oov_jax.data.examples import Dataset
from oov_jax.data.home import load_home
from oov_jax.errors import OovJaxError
from oov_jax.forms.intents import read_intent


def with_home(own: Dataset) -> Dataset:
    """Where both have a wording, the owner's meaning counts, as it does in Home Assistant."""
    if not all(each.template[0] == "(" and read_intent(each.template, {}) for each in own.train):
        raise OovJaxError(
            "--with-home goes with Home Assistant's sentences: give those, or omit it"
        )
    home, taken = load_home(), {each.given_words for each in (*own.train, *own.dev)}
    train, test = (
        [e for e in part if e.given_words not in taken] for part in (home.train, home.test)
    )
    return Dataset(
        (*own.train, *train),
        own.dev,
        tuple(test),
        tuple(dict.fromkeys([*own.entries, *home.entries])),
        tuple(dict.fromkeys([*own.number_types, *home.number_types])),
        own.patterns,
        {**own.origin, "with_home": True},
    )

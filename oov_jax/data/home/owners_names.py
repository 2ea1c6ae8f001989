"""An owner's rooms and devices, in the lexicon of a run that learned the demo house."""

from collections import defaultdict
from collections.abc import Container

from oov_jax.data.home.demo_house import demo_house
from oov_jax.text.lexicon import Lexicon
from oov_jax.text.tokens import phrase_of


def is_a_house(types: Container[str]) -> bool:
    return "area" in types and "light" in types


def new_names(lexicon: Lexicon, trained: Lexicon) -> dict[str, str]:
    """Return the type of each phrase that names one type of room or device, and is new to it."""
    types = defaultdict(set)
    for phrase, type_, _ in lexicon.entries:
        types[phrase_of(phrase)].add(type_)
    familiar = {(phrase_of(phrase), type_) for phrase, type_, _ in trained.entries}
    named = {"area", *demo_house().devices} & trained.types
    single = ((phrase, *own) for phrase, own in types.items() if len(own) == 1 and own <= named)
    return {phrase: type_ for phrase, type_ in single if (phrase, type_) not in familiar}

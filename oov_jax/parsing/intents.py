"""A parse as an assistant's intent and slots."""

from oov_jax.forms.intents import Intent, read_intent
from oov_jax.parsing.results import Parse


def intent_of(parse: Parse) -> Intent | None:
    """With names and values as the training file has them; `None` for a form of another shape."""
    return read_intent(parse.template, parse.arguments) if parse.template else None

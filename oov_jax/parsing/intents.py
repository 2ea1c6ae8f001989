"""A parse as an assistant's intent and slots."""

from datetime import datetime

from oov_jax.forms.intents import Intent, read_intent
from oov_jax.parsing.results import Parse


def intent_of(parse: Parse, now: datetime | None = None) -> Intent | None:
    """Read a parse's intent and slots, spelt as the training file has them, or return `None`.

    Relative dates count from `now`, which by default is the local time of this call.
    """
    if not parse.template:
        return None
    if now is not None and not isinstance(now, datetime):
        raise TypeError(f"now must be a datetime, not {type(now).__name__}")
    return read_intent(parse.template, parse.arguments, parse.query, now or datetime.now())

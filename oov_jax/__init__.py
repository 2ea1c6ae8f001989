"""A semantic parser that understands words it was not trained on."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from oov_jax.config import Config
from oov_jax.config_files import read_config
from oov_jax.errors import OovJaxError
from oov_jax.forms.intents import Intent, Slot
from oov_jax.lessons.lesson import Change, Lesson, LessonRefused
from oov_jax.refusals import Refusal
from oov_jax.text.entities import Argument
from oov_jax.text.quantities import AmbiguousDate, Amount

if TYPE_CHECKING:
    from oov_jax import models, search
    from oov_jax.conversation import Conversation
    from oov_jax.conversation.core import Turn
    from oov_jax.home.hassil import HassilAdapter
    from oov_jax.paper.bare_model import load_model
    from oov_jax.paper.paraphraser import Paraphraser
    from oov_jax.paper.paraphrasing import BaseParser
    from oov_jax.parser import Parser, load
    from oov_jax.parsing.intents import intent_of
    from oov_jax.parsing.results import Candidate, Parse
    from oov_jax.training import train

__all__ = [
    "AmbiguousDate",
    "Amount",
    "Argument",
    "BaseParser",
    "Candidate",
    "Change",
    "Config",
    "Conversation",
    "HassilAdapter",
    "Intent",
    "Lesson",
    "LessonRefused",
    "OovJaxError",
    "Paraphraser",
    "Parse",
    "Parser",
    "Refusal",
    "Slot",
    "Turn",
    "intent_of",
    "load",
    "load_model",
    "models",
    "read_config",
    "search",
    "train",
]

_HOMES = {
    "BaseParser": "paper.paraphrasing",
    "Candidate": "parsing.results",
    "Conversation": "conversation",
    "HassilAdapter": "home.hassil",
    "Paraphraser": "paper.paraphraser",
    "Parse": "parsing.results",
    "Parser": "parser",
    "Turn": "conversation.core",
    "intent_of": "parsing.intents",
    "load": "parser",
    "load_model": "paper.bare_model",
    "train": "training",
}


def __getattr__(name: str) -> Any:
    # JAX takes a second to import, which `--help` and a mistyped flag should not wait for.
    if name in ("models", "search"):
        return import_module(f"oov_jax.{name}")
    if name in _HOMES:
        return getattr(import_module(f"oov_jax.{_HOMES[name]}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

"""A semantic parser that understands words it was not trained on."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from oov_jax.config import Config
from oov_jax.errors import OovJaxError
from oov_jax.language.entities import Argument

if TYPE_CHECKING:
    from oov_jax.parsing.parser import Parser, load
    from oov_jax.parsing.results import Candidate, Parse

__all__ = ["Argument", "Candidate", "Config", "OovJaxError", "Parse", "Parser", "load"]


def __getattr__(name: str) -> Any:
    # JAX takes a second to import, which `--help` and a mistyped flag should not wait for.
    if name in __all__:
        return getattr(import_module("oov_jax.parsing.parser"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

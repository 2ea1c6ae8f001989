"""The matcher of listed names. `Phrases` uses it word for word, and `Gazetteer` loosely."""

from oov_jax.text.phrases.exact import Constants, Occurrence, Phrases
from oov_jax.text.phrases.index import Trie
from oov_jax.text.phrases.loose import Gazetteer

__all__ = ["Constants", "Gazetteer", "Occurrence", "Phrases", "Trie"]

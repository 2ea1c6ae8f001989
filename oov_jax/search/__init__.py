"""Search over any model that can take a step, on arrays. examples/ shows it at work."""

from oov_jax.search.beam import Hypotheses, beam_search

__all__ = ["Hypotheses", "beam_search"]

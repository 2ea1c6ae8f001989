"""Smart-home commands, sampled from Home Assistant's English sentence templates."""

from oov_jax.data.home.dataset import load_home

__all__ = ["load_home"]

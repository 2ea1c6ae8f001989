"""PARA-ATIS, PARA-GEO and PARA-JOB (Ray et al., 5.1): model-labelled (word, synonym) pairs."""

from oov_jax.data.para.shipped import shipped_pairs

__all__ = ["shipped_pairs"]

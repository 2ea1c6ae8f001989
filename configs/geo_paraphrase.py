"""Argument transfer, with a paraphrase generator for unsure parses. docs/results.md has its scores.

python train.py --config configs/geo_paraphrase.py
"""

from oov_jax import read_config

config = read_config("geo_argtransfer").replace(paraphrase=True, tau=0.3)

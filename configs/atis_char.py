"""Reads letters, not words. docs/results.md has its scores.

python train.py --config configs/atis_char.py
"""

from oov_jax import read_config

config = read_config("atis_argtransfer").replace(vectors="", gamma=0, characters=True)

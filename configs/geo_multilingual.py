"""Trained on English, asked in other languages. docs/results.md has its scores.

python train.py --config configs/geo_multilingual.py
"""

from oov_jax import read_config
from oov_jax.config import MULTILINGUAL

config = read_config("geo_open").replace(
    data="geo_aligned",
    vectors=MULTILINGUAL,
    noise=0.7,  # a word's neighbours are its translations
    rerank=False,  # its model knows only the English words
)

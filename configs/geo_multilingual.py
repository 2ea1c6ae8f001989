"""Trained on English, asked in other languages. docs/results.md has its scores.

python train.py --config configs/geo_multilingual.py
"""

from oov_jax import read_config

config = read_config("geo_open").replace(
    data="geo_aligned",
    vectors="sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    frozen_layers=10,  # tuning on English alone would pull the languages apart
    epochs=40,
    rerank=False,  # its model knows only the English words
)

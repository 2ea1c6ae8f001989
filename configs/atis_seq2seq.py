"""Dong and Lapata's sequence decoder, with learned embeddings. docs/results.md has its scores.

python train.py --config configs/atis_seq2seq.py
"""

from oov_jax import read_config

config = read_config("atis_argtransfer").replace(vectors="", gamma=0)

"""Dong and Lapata's sequence decoder, with learned embeddings.

python train.py --config configs/geo_seq2seq.py

Its scores are in docs/research/paper-tables.md.
"""

from oov_jax import read_config

config = read_config("geo_argtransfer").replace(vectors="", jitter=0, gamma=0)

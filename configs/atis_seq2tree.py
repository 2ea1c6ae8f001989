"""Dong and Lapata's tree decoder with sibling feeding, and learned embeddings.

python train.py --config configs/atis_seq2tree.py

Its scores are in docs/research/paper-tables.md.
"""

from oov_jax import read_config

config = read_config("atis_robust_seq2tree").replace(vectors="")

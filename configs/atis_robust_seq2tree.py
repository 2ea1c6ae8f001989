"""The tree decoder with sibling feeding, and pretrained word vectors.

python train.py --config configs/atis_robust_seq2tree.py

Its scores are in docs/research/paper-tables.md.
"""

from oov_jax import read_config

config = read_config("atis_argtransfer").replace(gamma=0, decoder="tree", sibling_feeding=True)

"""The tree decoder, with pretrained word vectors. docs/results.md has its scores.

python train.py --config configs/geo_robust_seq2tree.py
"""

from oov_jax import read_config

config = read_config("geo_argtransfer").replace(gamma=0, decoder="tree")

"""The sequence decoder, with pretrained word vectors.

python train.py --config configs/geo_robust_seq2seq.py

Its scores are in docs/research/paper-tables.md.
"""

from oov_jax import read_config

config = read_config("geo_argtransfer").replace(gamma=0)

"""The sequence decoder, with pretrained word vectors. docs/results.md has its scores.

python train.py --config configs/atis_robust_seq2seq.py
"""

from oov_jax import read_config

config = read_config("atis_argtransfer").replace(gamma=0)

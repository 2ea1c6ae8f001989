"""The tree decoder, with pretrained word vectors.

python train.py --config configs/job_robust_seq2tree.py

Its scores are in docs/research/paper-tables.md.
"""

from oov_jax import read_config

config = read_config("job_argtransfer").replace(gamma=0, decoder="tree")

"""Dong and Lapata's tree decoder, with learned embeddings.

python train.py --config configs/job_seq2tree.py

Its scores are in docs/research/paper-tables.md.
"""

from oov_jax import read_config

config = read_config("job_argtransfer").replace(vectors="", jitter=0, gamma=0, decoder="tree")

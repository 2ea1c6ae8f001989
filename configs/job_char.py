"""Reads letters, not words.

python train.py --config configs/job_char.py

Its scores are in docs/research/paper-tables.md.
"""

from oov_jax import read_config

config = read_config("job_argtransfer").replace(vectors="", jitter=0, gamma=0, characters=True)

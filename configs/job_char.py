"""Reads letters, not words. docs/results.md has its scores.

python train.py --config configs/job_char.py
"""

from oov_jax import read_config

config = read_config("job_argtransfer").replace(vectors="", jitter=0, gamma=0, characters=True)

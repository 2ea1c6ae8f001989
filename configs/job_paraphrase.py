"""Argument transfer, with a paraphrase generator for unsure parses.

python train.py --config configs/job_paraphrase.py

Its scores are in docs/research/paper-tables.md.
"""

from oov_jax import read_config

config = read_config("job_argtransfer").replace(paraphrase=True, tau=0.9, spliced_queries=3)

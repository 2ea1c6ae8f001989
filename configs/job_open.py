"""The default model, on JOB. docs/results.md has its scores.

python train.py --config configs/job_open.py
"""

from oov_jax import read_config

config = read_config("geo_open").replace(data="job", sort_conjuncts=True)

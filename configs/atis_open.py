"""The default model, on ATIS. docs/results.md has its scores.

python train.py --config configs/atis_open.py
"""

from oov_jax import read_config

config = read_config("geo_open").replace(
    data="atis",
    epochs=14,
    batch_size=32,
    learning_rate=0.004,
    dropout=0.2,
    merges=60,
    sort_conjuncts=True,
    counterexamples=0.02,
)

"""The default model, on GEO. docs/results.md has its scores.

python train.py --config configs/geo_open.py
"""

from oov_jax import Config

config = Config(
    data="geo",
    model="open",
    precision="auto",
    epochs=50,
    batch_size=16,
    frozen_layers=3,
    encoder_learning_rate=1.5e-4,
    learning_rate=0.006,
    weight_decay=0.05,
    dropout=0.3,
    hidden_size=200,
    merges=0,
    sort_conjuncts=False,
    rerank=True,
    noise=0.1,
    counterexamples=0.06,
    min_confidence=0.3,
    checkpoint_seconds=30,
)

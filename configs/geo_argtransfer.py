"""Pretrained word vectors and argument transfer. docs/results.md has its scores.

python train.py --config configs/geo_argtransfer.py
"""

from oov_jax import Config

config = Config(
    data="geo",
    merges=0,
    hidden_size=150,
    epochs=100,
    batch_size=16,
    learning_rate=0.005,
    final_rate_share=0.1,
    weight_decay=0.3,
    dropout=0.5,
    jitter=0.5,
)

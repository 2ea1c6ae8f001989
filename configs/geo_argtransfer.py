"""Pretrained word vectors and argument transfer.

python train.py --config configs/geo_argtransfer.py

Its scores are in docs/research/paper-tables.md.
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

"""The default model, for smart-home commands. docs/results.md has its scores.

python train.py --config configs/home_open.py
"""

from oov_jax import Config

config = Config(
    data="home",
    model="open",
    precision="auto",
    epochs=4,
    batch_size=40,
    frozen_layers=1,
    gradient_share=0.4,
    encoder_learning_rate=4.5e-4,
    learning_rate=0.003,
    weight_decay=0.01,
    dropout=0.0,
    hidden_size=256,
    counterexamples=0.9,
    objection_weight=5,
    min_confidence=0.3,
    checkpoint_seconds=30,
)

"""The default model, for smart-home commands in another language. docs/results.md has its scores.

python train.py --language de
"""

from oov_jax import Config
from oov_jax.config import MULTILINGUAL

config = Config(
    data="home",
    model="open",
    language="de",
    vectors=MULTILINGUAL,
    precision="auto",
    epochs=3,
    batch_size=32,
    frozen_layers=2,
    encoder_learning_rate=3e-4,
    learning_rate=0.003,
    weight_decay=0.01,
    dropout=0.1,
    hidden_size=256,
    counterexamples=0.45,
    min_confidence=0.3,
    checkpoint_seconds=30,
)

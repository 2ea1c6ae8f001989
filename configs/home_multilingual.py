"""The default model, for smart-home commands in another language. docs/results.md has its scores.

python train.py --language de
"""

from oov_jax import read_config
from oov_jax.config import MULTILINGUAL

config = read_config("home_open").replace(
    language="de",
    vectors=MULTILINGUAL,
    epochs=3,
    batch_size=32,
    gradient_share=0.5,
    encoder_learning_rate=3e-4,
)

"""Pretrained word vectors and argument transfer, for smart-home commands.

python train.py --config configs/home_argtransfer.py
"""

from oov_jax import Config

config = Config(data="home", epochs=12, batch_size=64, learning_rate=0.008, dropout=0.2)

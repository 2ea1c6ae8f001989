"""Pretrained word vectors and argument transfer. docs/results.md has its scores.

python train.py --config configs/atis_argtransfer.py
"""

from oov_jax import Config

config = Config(data="atis", epochs=40, weight_decay=0.1)

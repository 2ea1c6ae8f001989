"""Pretrained word vectors and argument transfer.

python train.py --config configs/atis_argtransfer.py

Its scores are in docs/research/paper-tables.md.
"""

from oov_jax import Config

config = Config(data="atis", epochs=40, weight_decay=0.1)

"""Our own best parser, with one member to train quickly. docs/open-model.md has its scores.

python train.py --config configs/home_open.py
"""

from oov_jax import read_config

config = read_config("home_argtransfer").replace(
    second_look=True,
    noise=0.5,
    tau=0.8,
    forbid_absent_arguments=True,
    hidden_size=150,
    epochs=20,
    min_confidence=0.4,
)

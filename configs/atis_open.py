"""Our own best parser. docs/open-model.md has its scores.

python train.py --config configs/atis_open.py
"""

from oov_jax import read_config

config = read_config("atis_argtransfer").replace(
    second_look=True,
    ensemble=3,
    noise=0.3,
    tau=0.8,
    forbid_absent_arguments=True,
    rerank=True,
    min_confidence=0.4,
)

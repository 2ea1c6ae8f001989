"""Our own best parser. docs/open-model.md has its scores.

python train.py --config configs/job_open.py
"""

from oov_jax import read_config

config = read_config("job_argtransfer").replace(
    second_look=True,
    ensemble=3,
    noise=0.4,
    tau=0.8,
    forbid_absent_arguments=True,
    min_confidence=0.4,
    epochs=75,
    learning_rate=0.003,
    final_rate_share=0.02,
    dropout=0.3,
    jitter=0,
)

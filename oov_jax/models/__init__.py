"""The Flax modules, on arrays: no text and no files. examples/ shows them at work."""

from oov_jax.models.decoder import Context, Decoder, Prediction, transfer_bias
from oov_jax.models.encoder import LstmEncoder
from oov_jax.models.lstm import LstmState
from oov_jax.models.seq2seq import Batch, Lookups, Seq2Seq

__all__ = [
    "Batch",
    "Context",
    "Decoder",
    "Lookups",
    "LstmEncoder",
    "LstmState",
    "Prediction",
    "Seq2Seq",
    "transfer_bias",
]

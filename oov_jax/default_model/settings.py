"""Training settings that follow from a user's examples, so that users tune nothing."""

import math

import numpy as np

from oov_jax.config import Config
from oov_jax.data.examples import Dataset
from oov_jax.forms.grammar import DEPTH_CHANGE
from oov_jax.forms.intents import read_intent
from oov_jax.text.form_tokens import form_tokens

_TAGGER_EPOCHS_AT = {100: 20, 700: 10, 9000: 4, 100_000: 2}
_DECODER_EPOCHS_AT = {100: 60, 1000: 24, 10_000: 8, 100_000: 3}
_SMALL = 300


def settings_for(dataset: Dataset) -> Config:
    """Choose a config. A decoder needs more epochs than a tagger, and a small file more too."""
    examples = len(dataset.train) + len(dataset.dev)
    is_tagged = all(map(_is_flat, {example.template for example in dataset.train}))
    at = _TAGGER_EPOCHS_AT if is_tagged else _DECODER_EPOCHS_AT
    is_large_tagger = is_tagged and examples > _SMALL
    return Config(
        "own",
        model="open",
        precision="auto",
        epochs=round(np.interp(math.log(examples), np.log(list(at)), list(at.values()))),
        batch_size=32 if is_large_tagger else 16,
        closing_token=not is_large_tagger,
        frozen_layers=2,
        gradient_share=0.25 if is_large_tagger else 1,
        encoder_learning_rate=1.5e-4,
        learning_rate=0.003,
        weight_decay=0.01,
        dropout=0.2,
        hidden_size=256,
        merges=0,
        counterexamples=(0.3 if examples > _SMALL else 0.8) if is_tagged else 0.15,
        objection_weight=5 if is_tagged and examples <= _SMALL else 3,
        min_confidence=0.3,
        checkpoint_seconds=30,
    )


def _is_flat(template: str) -> bool:
    return DEPTH_CHANGE.keys().isdisjoint(form_tokens(template)) or bool(read_intent(template, {}))

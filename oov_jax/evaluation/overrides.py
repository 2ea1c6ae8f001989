"""Decoding a trained run with other settings than it was trained with."""

from collections.abc import Mapping
from dataclasses import replace

import jax

from oov_jax.errors import OovJaxError
from oov_jax.runs.folder import Trained


def overridden(trained: Trained, overrides: Mapping[str, str]) -> Trained:
    """Set config fields in memory, and refuse those that this run's decoding does not read."""
    fields, params = trained.decoding_fields, trained.params
    if overrides.keys() - {"min_confidence"}:  # the stored parses are of the old settings
        trained = replace(trained, held_out=())
    for name in (name for name in overrides if name not in fields):
        raise OovJaxError(
            f"--config.{name} has no part in decoding this run: give one of {', '.join(fields)}"
        )
    config = trained.config.replace(**overrides)
    weights = (jax.tree_util.keystr(path) for path, _ in jax.tree.leaves_with_path(params))
    if "gamma" in overrides and config.gamma and not any("classifier" in w for w in weights):
        raise OovJaxError(
            f"gamma {config.gamma:g} needs argument transfer's classifier, which was not trained: "
            "name a run whose decoder was trained with gamma above 0"
        )
    return replace(trained, config=config)

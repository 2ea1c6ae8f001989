"""Loading a run for a command, which may change the process where the library must not."""

import argparse
import gc
import math

import oov_jax


def add_min_confidence(flags: argparse.ArgumentParser) -> None:
    flags.add_argument(
        "--min-confidence",
        type=_probability,
        metavar="P",
        help="refuse parses under this, 0 to 1; `evaluate` helps to choose (default: the run's)",
    )


def load(
    run: str, beam_size: int = 5, min_confidence: float | None = None, text_workers: int = 0
) -> "oov_jax.Parser":
    from oov_jax import devices

    devices.use_compilation_cache()
    parser = oov_jax.load(run, beam_size, min_confidence=min_confidence, text_workers=text_workers)
    gc.freeze()  # else making many parses sets off passes over all of JAX's objects
    return parser


def _probability(text: str) -> float:
    try:
        number = float(text)
    except ValueError:
        number = math.nan
    if not 0 <= number <= 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 to 1")
    return number

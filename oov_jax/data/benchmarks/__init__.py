"""The paper's three data sets, ATIS, GEO and JOB, prepared and kept by TensorFlow Datasets."""

from oov_jax.data.examples import Dataset
from oov_jax.errors import OovJaxError

__all__ = ["load_benchmark"]


def load_benchmark(name: str) -> Dataset:
    """Load `atis`, `geo` or `job`, downloading and preparing it on first use."""
    # Importing TFDS takes seconds, which only those who load a benchmark should wait for.
    from oov_jax.data.benchmarks.builders import BUILDERS
    from oov_jax.data.benchmarks.cache import load

    if name not in BUILDERS:
        raise OovJaxError(f"There is no benchmark {name!r}; choose from {', '.join(BUILDERS)}.")
    return load(BUILDERS[name])

"""ATIS, GEO, JOB and GEO-Aligned, prepared and kept by TensorFlow Datasets."""

from oov_jax.data.examples import Dataset
from oov_jax.errors import OovJaxError


def load_benchmark(name: str) -> Dataset:
    """Load `atis`, `geo`, `job` or `geo_aligned`, downloading and preparing it on first use."""
    # Importing TFDS takes seconds, which only those who load a benchmark should wait for.
    from oov_jax.data.benchmarks.builders import BUILDERS, load

    if name not in BUILDERS:
        raise OovJaxError(f"There is no benchmark {name!r}; choose from {', '.join(BUILDERS)}.")
    return load(BUILDERS[name])

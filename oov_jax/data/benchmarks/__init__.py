"""ATIS, GEO, JOB and GEO-Aligned, prepared and kept by TensorFlow Datasets."""

from oov_jax.data.benchmarks.geo_aligned import LANGUAGES, AlignedRow
from oov_jax.data.examples import Dataset
from oov_jax.errors import OovJaxError

__all__ = ["load_aligned_rows", "load_benchmark"]


def load_benchmark(name: str) -> Dataset:
    """Load `atis`, `geo`, `job` or `geo_aligned`, downloading and preparing it on first use."""
    # Importing TFDS takes seconds, which only those who load a benchmark should wait for.
    from oov_jax.data.benchmarks.builders import BUILDERS
    from oov_jax.data.benchmarks.cache import load

    if name not in BUILDERS:
        raise OovJaxError(f"There is no benchmark {name!r}; choose from {', '.join(BUILDERS)}.")
    return load(BUILDERS[name], BUILDERS[name].as_examples)


def load_aligned_rows(language: str) -> list[AlignedRow]:
    """GEO-Aligned's 880 questions in `en` or `de`, by number."""
    from oov_jax.data.benchmarks.builders import OovJaxGeoAligned
    from oov_jax.data.benchmarks.cache import load

    if language not in LANGUAGES:
        raise OovJaxError(f"GEO-Aligned has no {language!r}; choose from {', '.join(LANGUAGES)}.")
    rows = load(OovJaxGeoAligned, OovJaxGeoAligned.as_rows)
    return [row for row in rows if row.language == language]

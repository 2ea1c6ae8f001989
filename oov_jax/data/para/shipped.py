"""The pairs that come with the package."""

from pathlib import Path

from oov_jax.data.pairs import Pair
from oov_jax.data.tables import read_table
from oov_jax.errors import OovJaxError

BENCHMARKS = ("atis", "geo", "job")
_PARTS = ("dev", "test")


def shipped_pairs(data: str, part: str = "test") -> list[Pair]:
    """The `dev` third or the `test` rest; none for a data set that has no pairs."""
    if part not in _PARTS:
        raise OovJaxError(f"the pairs have no part {part!r}; choose from {', '.join(_PARTS)}")
    if data not in BENCHMARKS:
        return []
    rows = read_table(Path(__file__).with_name(f"{data}.tsv"), (*Pair._fields, "part"))
    return [Pair(word, synonym) for _, (word, synonym, its_part) in rows if its_part == part]

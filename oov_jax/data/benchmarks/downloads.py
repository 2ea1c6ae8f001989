"""The benchmarks' published files, from a mirror or the network, checked by their SHA-256."""

import hashlib
import os
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from oov_jax.data.tables import read_table
from oov_jax.errors import OovJaxError, first_line

DOWNLOADS = Path(__file__).with_name("downloads.tsv")

_TIMEOUT_SECONDS = 10


def fetch(benchmark: str) -> dict[str, str]:
    """Return the text of each of a benchmark's files, by its name in `DOWNLOADS`."""
    rows = read_table(DOWNLOADS, ("benchmark", "name", "url", "sha256"))
    return {
        name: _text(url, sha256) for _, (owner, name, url, sha256) in rows if owner == benchmark
    }


def _text(url: str, sha256: str) -> str:
    if mirror := os.environ.get("OOV_JAX_MIRROR"):
        path = Path(mirror, url.rpartition("/")[2]).expanduser()
        fix = f"put a copy of {url} there, or unset OOV_JAX_MIRROR"
    else:
        path, fix = None, "try again, or set OOV_JAX_MIRROR to a folder that holds the file"
    try:
        # TFDS's own downloader has no timeout, and retries for minutes where there is no network.
        with path.open("rb") if path else urlopen(url, timeout=_TIMEOUT_SECONDS) as file:
            content = file.read()
    except (OSError, HTTPException) as error:
        raise OovJaxError(f"cannot read {path or url} ({first_line(error)}): {fix}") from error
    if hashlib.sha256(content).hexdigest() != sha256:
        raise OovJaxError(f"{path or url} is corrupt (wrong checksum): {fix}")
    return content.decode()

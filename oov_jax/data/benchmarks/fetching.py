"""Getting a source's text, from the mirror or the network, and checking it."""

import hashlib
import os
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from oov_jax.data.benchmarks.urls import Source
from oov_jax.errors import OovJaxError, first_line

MIRROR_VARIABLE = "OOV_JAX_MIRROR"

_TIMEOUT_SECONDS = 10


def fetch(source: Source) -> str:
    """The text of `source`, once it has matched its checksum."""
    mirror = os.environ.get(MIRROR_VARIABLE)
    path = Path(mirror).expanduser() / source.filename if mirror else None
    content = _read(path, source) if path else _download(source)
    if hashlib.sha256(content).hexdigest() == source.sha256:
        return content.decode()
    if path:
        raise OovJaxError(f"{path} is corrupt (wrong checksum); replace it with {source.url}")
    raise OovJaxError(
        f"the download of {source.url} is corrupt (wrong checksum); try again, "
        f"or set {MIRROR_VARIABLE} to a folder that holds the file."
    )


def _read(path: Path, source: Source) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise OovJaxError(
            f"cannot read {path} ({error.strerror}); unset {MIRROR_VARIABLE}, "
            f"or put a copy there from {source.url}"
        ) from error


def _download(source: Source) -> bytes:
    # TFDS's own downloader has no timeout, and retries for minutes where there is no network.
    try:
        with urlopen(source.url, timeout=_TIMEOUT_SECONDS) as response:
            return response.read()
    except (OSError, HTTPException) as error:
        raise OovJaxError(
            f"cannot download {source.url} ({first_line(error)}); check the network, "
            f"or set {MIRROR_VARIABLE} to a folder that holds the file."
        ) from error

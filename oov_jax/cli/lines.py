"""Lines of a stream in batches: as many as are ready, so that a dialogue never waits for more."""

import codecs
import io
import os
import queue
import threading
from collections.abc import Iterator

from oov_jax.text.limits import MAX_CHARACTERS

_CHUNK_BYTES = 1 << 16
_CHUNKS_AHEAD = 256


def batches_of_lines(descriptor: int, size: int) -> Iterator[list[str]]:
    """Yield batches of up to about `size` lines. A line too long to parse is cut short."""
    chunks: queue.Queue[bytes | OSError] = queue.Queue(_CHUNKS_AHEAD)
    threading.Thread(target=_read, args=(descriptor, chunks), daemon=True).start()
    utf8 = codecs.getincrementaldecoder("utf-8-sig")(errors="replace")
    decoder = io.IncrementalNewlineDecoder(utf8, translate=True)
    batch: list[str] = []
    unfinished = ""
    while True:
        chunk = chunks.get()
        if isinstance(chunk, OSError):
            raise chunk
        *lines, unfinished = (unfinished + decoder.decode(chunk, final=not chunk)).split("\n")
        unfinished = unfinished[: MAX_CHARACTERS + 1]
        batch += lines if chunk or not unfinished else [*lines, unfinished]
        if batch and (len(batch) >= size or chunks.empty()):
            yield batch
            batch = []
        if not chunk:
            return


def _read(descriptor: int, chunks: "queue.Queue[bytes | OSError]") -> None:
    try:
        while chunk := os.read(descriptor, _CHUNK_BYTES):
            chunks.put(chunk)
        chunks.put(b"")
    except OSError as error:
        chunks.put(error)

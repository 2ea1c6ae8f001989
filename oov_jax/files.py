"""Writing a file whole or not at all, and seeing what others have written."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO, Any

from etils import epath


@contextmanager
def replacing(path: epath.Path, mode: str = "w") -> Iterator[IO[Any]]:
    """All that is written, or no change. An error names `path`."""
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with draft.open(mode) as file:
            yield file
        draft.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        with suppress(OSError):  # half a draft would keep a full disk full
            draft.unlink(missing_ok=True)


def forget_listings(path: epath.Path) -> None:
    """Make a bucket show its present files. gcsfs keeps a listing until this process writes."""
    # Only fsspec's backend has `fs`. With TensorFlow installed, epath reads through that instead.
    if "://" in str(path) and (filesystem := getattr(path._backend, "fs", None)):  # type: ignore[attr-defined]
        filesystem(path).invalidate_cache()  # given a path, it would keep the listings below it

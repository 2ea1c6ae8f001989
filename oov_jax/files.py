"""Writing a file whole or not at all."""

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

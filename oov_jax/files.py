"""Reading a user's text file, and writing a file whole or not at all."""

import io
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any

from etils import epath

from oov_jax.errors import OovJaxError

MAX_BYTES = 50_000_000
_WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods", ".numbers")


def read_text(path: Path, max_bytes: int | None = MAX_BYTES) -> str:
    """Return a UTF-8 file's text, with `\\n` for every line ending and no byte-order mark."""
    if path.suffix.lower() in _WORKBOOKS:
        raise OovJaxError(f"{path} is a workbook: save its sheet as CSV UTF-8, and give that file")
    try:
        with path.open("rb") as file:
            content = file.read(max_bytes + 1 if max_bytes else -1)
        if max_bytes and len(content) > max_bytes:
            raise OovJaxError(f"{path} is larger than {max_bytes // 10**6} MB: split it")
        # Not "utf-8-sig", since files that were joined have a mark each.
        return io.StringIO(content.decode(), newline=None).read().replace("\ufeff", "")
    except OSError as error:
        raise OovJaxError(f"cannot read {path} ({error.strerror}): check the path") from error
    except UnicodeDecodeError as error:
        line = len(error.object[: error.end].splitlines())
        raise OovJaxError(
            f"{path}, line {line}: not UTF-8 text; save it as UTF-8, or a spreadsheet as CSV UTF-8"
        ) from error


@contextmanager
def replacing(path: epath.Path, mode: str = "w") -> Iterator[IO[Any]]:
    """Open a draft that takes the place of `path` only if all of it is written."""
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

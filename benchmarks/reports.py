"""Shares, tables and result files."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock

RESULTS = Path(__file__).parent / "results"


def percent(flags: Iterable[bool]) -> float | None:
    """`None` where there is nothing to count."""
    flags = list(flags)
    return round(100 * sum(flags) / len(flags), 1) if flags else None


def table(header: Sequence[str], rows: Iterable[Sequence[Any]]) -> str:
    """In Markdown, with `None` as an empty cell."""
    lines = [header, ["---"] * len(header), *rows]
    cells = (["" if cell is None else str(cell) for cell in line] for line in lines)
    return "\n".join(f"| {' | '.join(line)} |" for line in cells)


def read_json(path: Path) -> dict[str, Any]:
    return json.loads(path.read_text()) if path.exists() else {}


def write_json(path: Path, results: dict[str, Any]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(results, indent=2) + "\n")


@contextmanager
def updating(path: Path) -> Iterator[dict[str, Any]]:
    """The results in a file, saved afterwards. Several processes may add to the same file."""
    with FileLock(path.with_suffix(".lock")):
        results = read_json(path)
        yield results
        write_json(path, results)

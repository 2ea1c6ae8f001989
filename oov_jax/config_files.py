"""Config files: Python modules that set `config`. Those of `configs/` ship with the package."""

import runpy
from pathlib import Path

from oov_jax.config import Config
from oov_jax.errors import OovJaxError, first_line

_PACKAGE = Path(__file__).parent
_SHIPPED = next(
    (folder for folder in (_PACKAGE / "configs", _PACKAGE.parent / "configs") if folder.is_dir()),
    _PACKAGE,
)


def read_config(name: str) -> Config:
    """Read a config file, or a shipped config, named with or without `configs/` and `.py`."""
    path = Path(name)
    if not path.is_file() and path.parent in (Path(), Path("configs")):
        path = _SHIPPED / f"{path.stem}.py"
    if not path.is_file():
        shipped = ", ".join(sorted(file.stem for file in _SHIPPED.glob("*.py")))
        raise OovJaxError(f"there is no config {name}: give a file, or one of {shipped}")
    try:
        config = runpy.run_path(str(path)).get("config")
    except Exception as error:  # the file is the user's own program
        raise OovJaxError(f"{path} has a mistake: {first_line(error)}") from error
    if not isinstance(config, Config):
        raise OovJaxError(f"{path} sets no config: end it with `config = oov_jax.Config(...)`")
    return config

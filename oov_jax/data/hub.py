"""A model's files, from a local folder or the Hugging Face hub."""

import sys
from pathlib import Path

from oov_jax.config import MINILM, MULTILINGUAL
from oov_jax.errors import OovJaxError, first_line

FILES = ("config.json", "tokenizer.json", "model.safetensors")
_REVISIONS = {
    MINILM: "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    MULTILINGUAL: "d6cffd338414d6a1c1f5decfad5fec62eebc90d5",
}


def model_files(name: str) -> list[Path]:
    """Return the paths of `FILES`, and ask the hub only for what its cache lacks."""
    if Path(name).is_dir():
        for missing in (file for file in FILES if not Path(name, file).is_file()):
            raise OovJaxError(f"{name} lacks {missing}: a model's folder needs {', '.join(FILES)}")
        return [Path(name, file) for file in FILES]
    if name.count("/") != 1 or name.startswith(("/", ".", "~")) or name.endswith((".txt", ".vec")):
        raise OovJaxError(
            f"there are no word vectors at {name}: give a text file, a model's folder, "
            "or a name on the Hugging Face hub"
        )
    return [_from_hub(name, file) for file in FILES]


def _from_hub(name: str, file: str) -> Path:
    import huggingface_hub

    revision = _REVISIONS.get(name)
    try:
        cached = huggingface_hub.try_to_load_from_cache(name, file, revision=revision)
        if isinstance(cached, str):
            return Path(cached)
        huggingface_hub.utils.logging.set_verbosity_error()
        if file == FILES[-1]:
            print(f"Downloading {name}", file=sys.stderr)
        return Path(huggingface_hub.hf_hub_download(name, file, revision=revision))
    except Exception as error:  # the hub passes on the errors of whatever HTTP library it uses
        raise OovJaxError(
            f"cannot download {name} ({first_line(error)}): check the name and the network, "
            "or train with --config.vectors=FOLDER"
        ) from error

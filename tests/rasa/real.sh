#!/usr/bin/env bash
# Runs test_real.py: installs Rasa into FOLDER, unless it is there, trains on bot/, and talks to it.
# Usage: tests/rasa/real.sh FOLDER
set -euo pipefail
here=$(dirname "$(realpath "$0")") folder=$(realpath -m "$1")
[ -x "$folder/bin/uv" ] || micromamba create --quiet --yes --prefix "$folder" -c conda-forge python=3.10 uv
"$folder/bin/uv" pip install --quiet --python "$folder/bin/python" rasa==3.6.21
oov-jax train "$here/bot" --workdir "$folder/run"

RASA=$folder/bin/rasa OOV_JAX_RASA_RUN=$folder/run pytest -q -s "$here/test_real.py"

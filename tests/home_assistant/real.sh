#!/usr/bin/env bash
# Runs test_real.py: installs Home Assistant Core into FOLDER, unless it is there, and talks to it.
# Usage: tests/home_assistant/real.sh HOME_RUN FOLDER
set -euo pipefail
run=$(realpath "$1") python=$(realpath -m "$2")/bin/python
[ -x "$python" ] || micromamba create --quiet --yes --prefix "$2" -c conda-forge python=3.14 pip
"$python" -m pip install --quiet homeassistant

# The test starts it with --skip-pip, so what its integrations need is installed here.
package=$("$python" -c 'import homeassistant; print(homeassistant.__path__[0])')
"$python" -m pip install --quiet --constraint "$package/package_constraints.txt" \
  aiohasupervisor av gazetteer-matcher ha-ffmpeg hassil \
  home-assistant-intents mutagen numpy pymicro-vad pyspeex-noise PyTurboJPEG \
  "$(grep -o 'wyoming==[0-9.]*' "$package/components/wyoming/manifest.json")"
"$python" -m pip install --quiet home-assistant-frontend  # only imported, so any version does

HOME_ASSISTANT_PYTHON=$python OOV_JAX_HOME_RUN=$run pytest -q -s "$(dirname "$0")/test_real.py"

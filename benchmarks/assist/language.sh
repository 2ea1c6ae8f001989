#!/bin/bash
# Trains the smart-home parser of a language, and scores it. Faults are shown for dev only.
#   benchmarks/assist/language.sh CODE RUN dev|test DATA [--config.NAME=VALUE ...]
# DATA is the folder that may hold contributors_CODE.jsonl. A finished RUN is only scored.
set -e
code=$1 run=$2 split=$3 contributors=$4/contributors_$1.jsonl
python -m oov_jax train --language "$code" --workdir "$run" "${@:5}"
python -m benchmarks.assist "$run" --split "$code$([ "$split" = dev ] || echo _test)"
if [ -f "$contributors" ]; then
  python -m benchmarks.assist.contributors "$run" "$contributors" --split "$split"
fi

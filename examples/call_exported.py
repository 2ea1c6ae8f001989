"""Call the parser that `export.py` wrote. This needs JAX, but not oov_jax.

python examples/call_exported.py exported "what is the capital of s0"
"""

import json
import sys
from pathlib import Path

import jax
import numpy as np

UNKNOWN = 0

folder, queries = Path(sys.argv[1]), [query.lower().split() for query in sys.argv[2:]]
parser = jax.export.deserialize(bytearray((folder / "parser.jax").read_bytes()))
vocabulary = json.loads((folder / "vocabulary.json").read_text())

words = np.zeros((len(queries), parser.in_avals[0].shape[1]), np.int32)
for row, query in zip(words, queries, strict=True):
    row[: len(query)] = [vocabulary["words"].get(word, UNKNOWN) for word in query]
forms, chances = parser.call(words, np.array([len(query) for query in queries], np.int32))
for form, chance in zip(forms.tolist(), chances.tolist(), strict=True):
    template = " ".join(vocabulary["pieces"][piece] for piece in form if piece).strip()
    print(f"{chance:.4f}\t{template}")

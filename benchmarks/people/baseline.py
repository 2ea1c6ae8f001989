"""Logistic regression on frozen MiniLM's sentence vectors. It finds intents, but no slots."""

from collections.abc import Sequence

import numpy as np
import torch
from jaxtyping import Float
from sklearn.linear_model import LogisticRegression
from transformers import AutoModel, AutoTokenizer

from benchmarks.people.scores import Guess, Scores, score_intents
from benchmarks.people.sets import Row

_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
_BATCH_SIZE = 64
_C = 100  # the default of 1 underfits vectors of unit length


def score_baseline(train: Sequence[Row], rows: Sequence[Row]) -> Scores:
    vectors = _embed([row.text for row in (*train, *rows)])
    classifier = LogisticRegression(C=_C, max_iter=1000)
    classifier.fit(vectors[: len(train)], [row.label for row in train])
    probabilities = classifier.predict_proba(vectors[len(train) :])
    guesses = [Guess(classifier.classes_[p.argmax()], (), p.max(), True) for p in probabilities]
    scores = score_intents(rows, guesses)
    return {name: scores[name] for name in ("intent", "out_of_scope_auroc") if name in scores}


@torch.inference_mode()
def _embed(texts: Sequence[str]) -> Float[np.ndarray, "texts width"]:
    """The mean over word pieces, at unit length, as the model's authors pool them."""
    tokenizer, model = AutoTokenizer.from_pretrained(_MODEL), AutoModel.from_pretrained(_MODEL)
    order = np.argsort([len(ids) for ids in tokenizer(list(texts)).input_ids])
    vectors = np.empty((len(texts), model.config.hidden_size), np.float32)
    for start in range(0, len(texts), _BATCH_SIZE):
        batch = order[start : start + _BATCH_SIZE]
        inputs = tokenizer([texts[i] for i in batch], padding=True, return_tensors="pt")
        sums = (model(**inputs).last_hidden_state * inputs.attention_mask[..., None]).sum(1)
        vectors[batch] = torch.nn.functional.normalize(sums).numpy()
    return vectors

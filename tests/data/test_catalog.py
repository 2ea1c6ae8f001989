from collections import Counter

import pytest

from oov_jax.data.catalog import load_dataset
from tests.support import toy


@pytest.mark.parametrize("split", ["train_folds", "all_folds"])
def test_each_example_is_held_out_once(split):
    whole = toy.dataset()
    pool = Counter(whole.train if split == "train_folds" else whole.train + whole.dev + whole.test)
    folds = [
        load_dataset(toy.CONFIG.replace(split=split, folds=3, fold=k, seed=k)) for k in range(3)
    ]
    assert Counter(example for fold in folds for example in fold.test) == pool
    assert all(Counter(fold.train + fold.test) == pool for fold in folds)

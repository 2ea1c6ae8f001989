import random
from collections import Counter, defaultdict
from functools import cache
from math import log10

import numpy as np
import pytest

from oov_jax.osm.arpa import from_arpa, to_arpa
from oov_jax.osm.ngrams import BEGIN, MAX_ORDER, kneser_ney


def sentences(count, seed):
    rng = random.Random(seed)
    words, weights = [f"w{n}" for n in range(300)], [1 / n**1.6 for n in range(1, 301)]
    return [rng.choices(words, weights, k=rng.randrange(12)) for _ in range(count)]


TRAIN = sentences(400, 0)
HELD_OUT = [*sentences(40, 1), *TRAIN[:20], ["new", "w0", "new"]]


def plain_log_probs(train, order, held_out):
    """Chen and Goodman's recursion, on dictionaries."""
    raw, before = Counter(), defaultdict(set)
    for words in (("<s>", *words, "</s>") for words in train):
        for end in range(2, len(words) + 1):
            raw.update(words[start:end] for start in range(max(0, end - order), end))
    for ngram in raw:
        before[ngram[1:]].add(ngram[0])
    counts, of_counts = defaultdict(dict), Counter()
    for ngram, count in raw.items():
        count = count if len(ngram) == order or ngram[0] == "<s>" else len(before[ngram])
        counts[ngram[:-1]][ngram[-1]] = count
        of_counts[len(ngram), count] += 1

    @cache
    def discounts(length):
        n = [of_counts[length, count] for count in range(5)]
        y = n[1] / (n[1] + 2 * n[2])
        return [0, *(k - (k + 1) * y * n[k + 1] / n[k] for k in (1, 2, 3))]

    def probability(context, word):
        lower = probability(context[1:], word) if context else 1 / (len(counts[()]) + 1)
        if not (seen := counts.get(context)):
            return lower
        taken = {w: discounts(len(context) + 1)[min(count, 3)] for w, count in seen.items()}
        kept = seen.get(word, 0) - taken.get(word, 0)
        return (kept + sum(taken.values()) * lower) / sum(seen.values())

    return [
        sum(log10(probability(w[max(0, i - order + 1) : i], w[i])) for i in range(1, len(w)))
        for w in (("<s>", *words, "</s>") for words in held_out)
    ]


@pytest.mark.parametrize("order", [1, 2, 4])
def test_scores_match_the_plain_recursion(order):
    expected = plain_log_probs(TRAIN, order, HELD_OUT)
    np.testing.assert_allclose(kneser_ney(TRAIN, order).log_probs(HELD_OUT), expected)


@pytest.mark.parametrize(
    ("train", "order"), [(TRAIN, 3), (TRAIN[:40], 5), (TRAIN[:40], MAX_ORDER), ([["a"]], MAX_ORDER)]
)
def test_every_contexts_probabilities_sum_to_one(train, order):
    model = from_arpa(to_arpa(kneser_ney(train, order)))
    following = np.delete(np.arange(len(model.tokens)), BEGIN)
    histories = {tuple(words[:end]) for words in train + HELD_OUT for end in range(len(words) + 1)}
    # Each context is reached through the shortest history that ends in it.
    for history in {history[max(0, len(history) - order + 1) :] for history in histories}:
        ids = [BEGIN, *(model.ids.get(word, 0) for word in history)]
        rows = np.column_stack([np.tile(ids, (len(following), 1)), following])
        log_probs = model.next_log_probs(rows.ravel()).reshape(rows.shape)[:, -1]
        assert abs((10**log_probs).sum() - 1) < 1e-5


@pytest.mark.parametrize("order", [1, 5, MAX_ORDER])
def test_arpa_keeps_the_scores(order):
    model = kneser_ney(TRAIN, order)
    again = from_arpa(to_arpa(model))
    np.testing.assert_allclose(again.log_probs(HELD_OUT), model.log_probs(HELD_OUT), atol=1e-4)


def test_an_arpa_file_that_lacks_any_line_is_refused():
    lines = list(to_arpa(kneser_ney([["a", "b"], ["b"]], 3)))
    for lost in range(len(lines)):
        for damaged in lines[:lost], lines[:lost] + lines[lost + 1 :]:
            with pytest.raises((ValueError, LookupError)):
                from_arpa(damaged)

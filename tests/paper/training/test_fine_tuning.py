import copy
from dataclasses import replace
from functools import partial

import jax
import numpy as np
import pytest

from oov_jax import OovJaxError, Parser
from oov_jax.paper.training.fine_tuning import fine_tune
from oov_jax.paper.training.training_set import TrainingSet

assert_close = partial(np.testing.assert_allclose, atol=1e-4)


@pytest.fixture(scope="module")
def base(paper_trained):
    return TrainingSet.parser(
        paper_trained.config, paper_trained.lexicon, paper_trained.dataset().train
    )


def reworded(base, word, new):
    examples = [([base.vocabulary.words[i] for i in ids], out) for ids, out in base.examples]
    return [
        ([new if w == word else w for w in words], out) for words, out in examples if word in words
    ][:5]


def ending_at(trained, **last):
    *earlier, final = trained.checkpoint.history
    return replace(
        trained, checkpoint=replace(trained.checkpoint, history=[*earlier, final | last])
    )


def test_copies_in_a_population_equal_copies_alone_and_leave_the_base(paper_trained, base):
    before = copy.deepcopy(paper_trained.checkpoint.params)
    additions = [reworded(base, "fares", "tariffs"), reworded(base, "meals", "grub")]
    lenient = ending_at(paper_trained, loss=100)
    together, alone = (fine_tune(lenient, base, additions, at_once=count) for count in (2, 1))
    for one, other in zip(together, alone, strict=True):
        assert one.checkpoint.epoch == paper_trained.checkpoint.epoch + 1
        assert not np.array_equal(one.checkpoint.params["output"], before["output"])
        jax.tree.map(assert_close, one.checkpoint.params, other.checkpoint.params)
    jax.tree.map(np.testing.assert_array_equal, paper_trained.checkpoint.params, before)


def test_it_learns_a_word_in_no_more_epochs_than_training(paper_trained, base, paper_parser):
    query, epochs = "list the grub to Oslo", paper_trained.config.epochs
    strict = ending_at(paper_trained, loss=0, learning_rate=0.003)
    [tuned] = fine_tune(strict, base, [reworded(base, "meals", "grub")])
    rates = [epoch["learning_rate"] for epoch in tuned.checkpoint.history[epochs:]]
    assert rates == [0.003] * epochs
    after = Parser(tuned).parse(query)
    assert "( meal $0 )" in after.template and after.confidence > 0.9 and not after.unknown_words
    assert paper_parser.parse(query).unknown_words == ["grub"]


def test_a_new_words_vector_alone_gives_it_its_meaning(paper_trained, base):
    query, known = "list the grub to Oslo", paper_trained.checkpoint.vectors
    additions = [reworded(base, "meals", "grub"), reworded(base, "fares", "grub")]
    tuned = fine_tune(ending_at(paper_trained, loss=100), base, additions)
    for own, meaning in zip(tuned, ("meal", "fare"), strict=True):
        np.testing.assert_array_equal(own.checkpoint.vectors[:-1], known)
        assert_close(np.linalg.norm(own.checkpoint.vectors[-1]), 1)
        embedding = own.checkpoint.params["word_embedding"]
        untuned = paper_trained.checkpoint.params | {"word_embedding": embedding}
        frozen = replace(own, checkpoint=replace(own.checkpoint, params=untuned))
        assert f"( {meaning} $0 )" in Parser(frozen).parse(query).template


def test_other_training_data_is_refused(paper_trained, base):
    with pytest.raises(OovJaxError, match="other data"):
        fine_tune(paper_trained, replace(base, examples=base.examples[1:]), [[]])

"""A generator that also learns to turn words near the training words back into them."""

from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np

from benchmarks.claims.runs import folder_for
from oov_jax.data.pretrained import load_pretrained
from oov_jax.fitting.loop import claimed
from oov_jax.models.vectors import unit
from oov_jax.paper.training.jobs import Job, finish
from oov_jax.paper.training.training_set import TrainingSet
from oov_jax.runs.checkpoints import Checkpoint
from oov_jax.runs.lstm import TrainedLstm
from oov_jax.text.subwords import Subwords

_PAIRS_PER_QUERY, _NEAREST = 3, 10


def with_more_pairs(run: TrainedLstm, runs: Path) -> TrainedLstm:
    """Return the run with such a generator. The new words are the transformer's, not WordNet's."""
    queries = [each.given for each in run.dataset().train]
    data = TrainingSet.autoencoder(run.config, run.lexicon, queries)
    neighbours, random, pairs = _neighbours(run), Random(run.config.seed), []
    for ids, pieces in [*data.examples[: len(queries)]] * _PAIRS_PER_QUERY:
        words = [data.vocabulary.words[each] for each in ids]
        if places := [place for place, word in enumerate(words) if word in neighbours]:
            place = random.choice(places)
            words[place] = random.choice(neighbours[words[place]])
            pairs.append((words, pieces))
    folder = folder_for(run.config, runs, "more pairs")
    with claimed([(data.config, folder)]):
        finish([Job.open(folder, data.with_examples(pairs, new_words=True))])
    generator = folder.load_lstm()
    # The vote trusts the generator on the words that a user taught it, and these are not such.
    vocabulary = replace(generator.vocabulary, word_ids=data.vocabulary.word_ids)
    return replace(
        run,
        paraphraser=replace(
            generator,
            vocabulary=vocabulary,
            checkpoint=_first_words(generator, len(vocabulary.words)),
        ),
    )


def _first_words(run: TrainedLstm, count: int) -> Checkpoint:
    assert run.checkpoint.vectors is not None
    params = run.params | {"word_embedding": run.params["word_embedding"][:count]}
    return replace(run.checkpoint, params=params, vectors=run.checkpoint.vectors[:count])


def _neighbours(run: TrainedLstm) -> dict[str, list[str]]:
    _, params, tokenizer, _ = load_pretrained(run.config.network.vectors)
    dictionary, known = Subwords(tokenizer).dictionary, run.vocabulary.word_ids
    table = unit(params["subwords"] - params["subwords"].mean(0))
    others = [word for word in dictionary if word not in known]
    theirs = table[[dictionary[word] for word in others]]
    return {
        word: [others[each] for each in np.argsort(theirs @ -table[dictionary[word]])[:_NEAREST]]
        for word in known
        if word in dictionary
    }

"""Decoding with our additions taken away, and what is wrong with the parses."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

import numpy as np

from benchmarks.claims.runs import Case
from oov_jax.automaton import FINISHED, INITIAL, NEVER, Automaton
from oov_jax.forms.grammar import END
from oov_jax.forms.trees import is_same_form
from oov_jax.forms.vocabulary import UNKNOWN_ID, Vocabulary
from oov_jax.paper.model import LstmModel, weights_of
from oov_jax.runs.lstm import TrainedLstm
from oov_jax.search.searcher import Searcher
from oov_jax.text.arguments import Replaced
from oov_jax.text.form_tokens import form_tokens

_BEAM = 5

is_same = cache(is_same_form)


def verdicts(
    run: TrainedLstm, cases: Sequence[Case], *, plain: bool = False, renumbered: bool = True
) -> dict[str, list[bool]]:
    """Judge the parser alone. A `plain` search is the paper's: greedy, and with no grammar."""
    model, vocabulary = LstmModel(run), run.vocabulary
    readings, arrays = model.reader.read([case.query for case in cases], arguments_given=True)
    if not renumbered:
        for ids, (words, arguments) in zip(
            arrays.words, (r.replaced for r in readings), strict=True
        ):
            for place, word in enumerate(words):
                if word in arguments:
                    ids[place] = vocabulary.word_ids.get(arguments[word].constant, UNKNOWN_ID)
        readings = [each._replace(replaced=Replaced(each.replaced.words, {})) for each in readings]
    searcher = model.searcher
    if plain:
        assert run.checkpoint.vectors is not None
        size = run.checkpoint.vectors.shape[1]
        searcher = Searcher(*weights_of(run), _any_order(vocabulary), 1, size)
    found = searcher.search(arrays, 1 if plain else _BEAM)
    ranks = (
        found._replace(pieces=found.pieces[:, [rank]], scores=found.scores[:, [rank]])
        for rank in range(found.scores.shape[1])
    )
    by_rank = [
        [each.template or "" for each in model.writer.parses(readings, own)] for own in ranks
    ]

    @cache
    def arguments_in(text: str) -> set[str]:
        return {*filter(run.lexicon.type_of, form_tokens(text))}

    def blanked(form: str) -> str:
        return " ".join("_" if run.lexicon.type_of(token) else token for token in form_tokens(form))

    columns: dict[str, list[bool]] = defaultdict(list)
    for (query, gold, _), *forms in zip(cases, *by_rank, strict=True):
        best, given = forms[0], arguments_in(query)
        without_absent = next((form for form in forms if arguments_in(form) <= given), best)
        with_all = next((form for form in forms if arguments_in(form) == given), best)
        columns["right"].append(is_right := is_same(best, gold))
        columns["right_without_absent"].append(is_same(without_absent, gold))
        columns["right_with_all"].append(is_same(with_all, gold))
        columns["mixed_up"].append(not is_right and is_same(blanked(best), blanked(gold)))
        columns["other_set"].append(arguments_in(best) != arguments_in(gold))
    return columns


def _any_order(vocabulary: Vocabulary) -> Automaton:
    """Allow any piece after any other, in tables of the grammar's shape."""
    usual = vocabulary.automaton()
    ends = np.array([piece[-1] == END for piece in vocabulary.pieces])
    next_state, cost = usual.next_state.copy(), usual.cost.copy()
    next_state[INITIAL:], cost[INITIAL:] = np.where(ends, FINISHED, INITIAL), np.where(ends, 1, 2)
    cost[INITIAL:, 0] = NEVER
    return Automaton(next_state, cost, usual.max_steps)

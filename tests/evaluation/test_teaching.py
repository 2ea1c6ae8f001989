from oov_jax.data.pairs import Pair
from oov_jax.evaluation.accuracy import judge, judge_pairs, percent_right
from oov_jax.evaluation.teaching import teach_pairs
from oov_jax.parser import parsers_of


def test_one_lesson_regains_the_reference_and_a_refused_one_nothing(trained):
    dataset, parsers = trained.dataset(), parsers_of([trained])
    outcomes = judge(parsers, [dataset.test], arguments_given=True)
    pairs = [Pair("today", "zorp blick"), Pair("fares", "meals")]
    [judged] = judge_pairs(parsers, outcomes, pairs)
    taught, refused = teach_pairs(trained, dataset, dataset.test, judged, 5)
    assert percent_right(judged[0].oov) < taught.regained == percent_right(judged[0].reference)
    assert refused.regained == percent_right(judged[1].oov) == 0
    assert taught.retrained_test == refused.retrained_test == percent_right(outcomes[0])

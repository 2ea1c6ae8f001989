from oov_jax.data.pairs import Pair
from oov_jax.evaluation.accuracy import judge, judge_pairs, percent_right
from oov_jax.evaluation.learning import teach_pairs
from tests.support import toy


def test_one_lesson_regains_the_reference_and_a_refused_one_nothing(pupil):
    test = toy.dataset().test
    outcomes = judge(pupil, test, arguments_given=True)
    pairs = [Pair("meals", "journeys"), Pair("fares", "meals")]
    judged = judge_pairs(pupil, outcomes, pairs)
    taught, refused = teach_pairs(pupil, test, judged)
    assert percent_right(judged[0].oov) < taught.regained == percent_right(judged[0].reference)
    assert refused.regained == percent_right(judged[1].oov) == 0
    assert taught.retrained_test == refused.retrained_test == percent_right(outcomes)

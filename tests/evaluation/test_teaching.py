from oov_jax.data.pairs import Pair
from oov_jax.evaluation.accuracy import judge, judge_pairs, percent_right
from oov_jax.evaluation.learning import teach_pairs
from oov_jax.parser import Parser


def test_one_lesson_regains_the_reference_and_a_refused_one_nothing(paper_trained):
    test, parser = paper_trained.dataset().test, Parser(paper_trained)
    outcomes = judge(parser, test, arguments_given=True)
    pairs = [Pair("today", "zorp blick"), Pair("fares", "meals")]
    judged = judge_pairs(parser, outcomes, pairs)
    taught, refused = teach_pairs(parser, test, judged)
    assert percent_right(judged[0].oov) < taught.regained == percent_right(judged[0].reference)
    assert refused.regained == percent_right(judged[1].oov) == 0
    assert taught.retrained_test == refused.retrained_test == percent_right(outcomes)

import numpy as np
import pytest

from oov_jax.forms.normalizing import renumber
from oov_jax.forms.notation import Notation
from oov_jax.forms.vocabulary import Vocabulary
from oov_jax.paper.reader import Reading
from oov_jax.paper.writer import Writer
from oov_jax.search.steps import Found
from oov_jax.text.arguments import replace_arguments
from oov_jax.text.entities import Entry
from oov_jax.text.lexicon import Lexicon


@pytest.mark.parametrize(
    ("template", "form"),
    [
        ("answer(size(cityid(city0, _)))", "answer(size(cityid('new york', _)))"),
        ("SELECT size FROM t WHERE name=city0;", "SELECT size FROM t WHERE name='new york';"),
        ("[IN:SIZE size of [SL:OF city0 ] ? ]", "[IN:SIZE size of [SL:OF New York ] ? ]"),
    ],
)
def test_parses_come_back_in_the_notation_of_training(template, form):
    lexicon = Lexicon.learn([Entry("new york", "city", "'new york'")], (), (), ())
    given, query = "size of city0 ?", "size of New York?"
    words, spaced = renumber(given, template, lexicon)
    notation = Notation.learn([(given, template)])
    vocabulary = Vocabulary.learn(
        [words] * 9, [spaced] * 9, lexicon.type_of, merges=3, min_count=1, notation=notation
    )
    pieces = np.array([[vocabulary.encode_template(template)]])
    found = Found(pieces=pieces, scores=np.zeros((1, 1)), steps=None, attention=None)
    reading = Reading(query, replace_arguments(query, lexicon), [], None)
    [parse] = Writer(lexicon, vocabulary, 0.5).parses([reading], found)
    assert (parse.template, parse.logical_form) == (template, form)

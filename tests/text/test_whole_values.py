import pytest

from oov_jax.config import Config
from oov_jax.data.own.loading import dataset_of, read_examples
from oov_jax.paper.reader import Reader
from oov_jax.paper.training.training_set import TrainingSet

TIMER = ["wait [2](hours) hours", "wait [5](hours) and a half hours", "heat to [20](degrees)"]
BOOKING = ["book for [4](guests) on [March 5](date)", "book on [12/03/2027](date) for [2](guests)"]
BOOKING += ["call [+1 646 555 0166](phone)", "call [202-555-0143](phone)", "come at [7pm](time)"]
IN_PARTS = [
    "wake me at [6:30](hour)",
    "go on [April](month) [9](day)",
    "go on [May](month) [2](day)",
]


def read(examples, query, folder):
    lines = ["nlu:", "- intent: do", "  examples: |", *(f"    - {each}" for each in examples)]
    (folder / "nlu.yml").write_text("\n".join(lines))
    dataset = dataset_of(read_examples(folder / "nlu.yml"))
    learned = TrainingSet.prepare(Config(data="own"), dataset)
    reader = Reader(learned.lexicon, learned.vocabulary, None, dataset=lambda: dataset)
    [reading], _ = reader.read([query], arguments_given=False)
    return reading


@pytest.mark.parametrize(
    ("examples", "query", "arguments"),
    [
        (TIMER, "wait 1/2 hour", {"number0": ("0.5", "1/2")}),
        (TIMER, "wait 1 1/2 hours", {"number0": ("1.5", "1 1/2")}),
        (TIMER, "wait 1½ hours", {"number0": ("1.5", "1½")}),
        (TIMER, "wait ½ hour", {"number0": ("0.5", "½")}),
        (TIMER, "heat to 21,5", {"number0": ("21.5", "21,5")}),
        (TIMER, "heat to nine and a half", {"number0": ("9.5", "nine and a half")}),
        (TIMER, "heat to 2 hundred thousand", {"number0": ("200000", "2 hundred thousand")}),
        (TIMER, "heat to 20 on April 9", {"number0": ("20", "20")}),
        (TIMER, "wait 2 and a half hours", {"number0": ("2", "2")}),
        (TIMER[:1], "wait 2 and a half hours", {"number0": ("2.5", "2 and a half")}),
        (BOOKING, "book on April 9", {"date0": ("april_9", "April 9")}),
        (BOOKING, "book on 17/08/2027", {"date0": ("17_08_2027", "17/08/2027")}),
        (BOOKING, "call +44 7700 900954", {"phone0": ("44_7700_900954", "+44 7700 900954")}),
        (BOOKING, "call (718) 555-0135", {"phone0": ("718_555_0135", "(718) 555-0135")}),
        (BOOKING, "come at twenty to six pm", {"time0": ("twenty_to_six_pm", "twenty to six pm")}),
        (IN_PARTS, "go on May 17", {"month0": ("may", "May"), "number0": ("17", "17")}),
    ],
)
def test_an_argument_is_a_whole_value(examples, query, arguments, tmp_path):
    found = read(examples, query, tmp_path).replaced.arguments
    assert {token: each[:2] for token, each in found.items()} == arguments


def test_a_time_is_no_count_unless_training_says_so(tmp_path):
    assert read(TIMER, "wait 1:30", tmp_path).problem == "'1:30' is not one number"
    assert read(IN_PARTS, "wake me at 1:30", tmp_path).problem is None

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oov_jax.text.numbers import read_numbers
from oov_jax.text.tokens import tokenize

SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen"""
TENS = "- - twenty thirty forty fifty sixty seventy eighty ninety"


def spell(number):
    for scale, name in ((10**6, "million"), (1000, "thousand"), (100, "hundred")):
        if number >= scale:
            count, rest = divmod(number, scale)
            return f"{spell(count)} {name} {spell(rest) if rest else ''}"
    if number < 20:
        return SMALL.split()[number]
    return f"{TENS.split()[number // 10]}-{spell(number % 10) if number % 10 else ''}"


def read(reader, text, start=0):
    """The value, and after a bar the words that the reader left."""
    words = tokenize(text).words
    number = read_numbers(words, start).get(reader)
    return number and " ".join([number.text, "|", *words[start + number.size :]]).removesuffix(" |")


@settings(derandomize=True, max_examples=200)
@given(st.integers(0, 1200) | st.integers(0, 10**9 - 1))
def test_whole_numbers_read_alike_in_words_and_digits(number):
    for text in (spell(number), str(number), f"{number:,}"):
        assert read("number", f"{text} dollars") == f"{number} | dollars"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("20.50", "20.5"),
        ("20.0", "20"),
        ("-18", "-18"),
        ("\N{MINUS SIGN}1,000.50", "-1000.5"),
        (".5", "0.5"),
        ("-.5", "-0.5"),
        ("minus two point five", "-2.5"),
        ("minus the tax", None),
        ("minus", None),
        ("0.0000001", "0.0000001"),
        ("twenty point five", "20.5"),
        ("one point of view", "1 | point of view"),
        ("1.5 million", "1500000"),
        ("40k", "40000"),
        ("2700K", "2700 | k"),
        ("a hundred and five", "105"),
        ("fifteen hundred", "1500"),
        ("twelve hundred thousand", "1200000"),
        ("one hundred and two hundred", "100 | and two hundred"),
        ("two hundred three hundred", "200 | three hundred"),
        ("2 thousand 5 hundred", "2500"),
        ("two and a half hours", "2 | and a half hours"),
        ("five thirty", "5 | thirty"),
        ("twenty second timer", "20 | second timer"),
        ("a five", None),
        ("first", None),
        ("9" * 5000, None),
    ],
)
def test_numbers(text, expected):
    assert read("number", text) == expected


def test_minus_is_a_sign_only_where_it_cannot_subtract():
    assert read("number", "set to minus 5", 2) == "-5"
    assert read("number", "the total minus 5", 2) is None
    assert read("number", "the negative one", 1) is None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("twenty-third of may", "23 | of may"),
        ("23rd", "23"),
        ("twenty three", "23"),
        ("twentieth", "20"),
        ("thirtieth", "30"),
        ("thirty first", "31"),
        ("thirty second", None),
        ("32", None),
        ("0", None),
    ],
)
def test_days(text, expected):
    assert read("day", text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("nineteen ninety two", "1992"),
        ("nineteen oh five", "1905"),
        ("twenty twenty four", "2024"),
        ("two thousand and one", "2001"),
        ("1991", "1991"),
        ("twenty four", None),
        ("1200", None),
    ],
)
def test_years(text, expected):
    assert read("year", text) == expected


def test_every_minute_of_the_day_reads_back():
    for hour in range(24):
        for minute in range(60):
            dial, mark = (hour - 1) % 12 + 1, "am" if hour < 12 else "P.M."
            spoken = f"{'oh ' * (minute < 10)}{spell(minute)}" if minute else ""
            for text in (f"{dial}:{minute:02}{mark}", f"{spell(dial)} {spoken} {mark}"):
                assert read("clock", text) == str(100 * hour + minute), text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("noon", "1200"),
        ("12 noon", "1200"),
        ("12 midnight", "0"),
        ("17:45", "1745"),
        ("0500", "500"),
        ("5 30 p m", "1730"),
        ("seventeen hundred hours", "1700 | hours"),
        ("half past five", "1730"),
        ("ten past nine pm", "2110"),
        ("a quarter to one am", "45"),
        ("quarter to midnight", "2345"),
        ("twenty to six pm", "1740"),
        ("twenty five past six am", "625"),
        ("ten to six pm", "1000 | to six pm"),
        ("five", "1700"),
        ("nine", "900"),
        ("12 o'clock", "1200 | oclock"),
        ("5 o'clock am", "500 | oclock am"),
        ("9 o'clock in the evening", "2100 | oclock in the evening"),
        ("5 on monday morning", "500 | on monday morning"),
        ("2 at night", "200 | at night"),
        ("8 and 9pm", "2000 | and 9 pm"),
        ("10 to 2pm", "1000 | to 2 pm"),
        ("5 30", "1700 | 30"),
        ("five 30", "1700 | 30"),
        ("24:00", "2400"),
        ("975", None),
        ("2500", None),
        ("half past", None),
    ],
)
def test_times(text, expected):
    assert read("clock", text) == expected


def test_a_period_of_the_day_may_come_first():
    assert read("clock", "friday evening after 9", start=3) == "2100"

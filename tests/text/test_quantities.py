import re
import subprocess
import sys
from datetime import UTC, date, datetime, time, timedelta
from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oov_jax import AmbiguousDate, Amount
from oov_jax.text.quantities import (
    Place,
    SlotKind,
    dates,
    find_quantities,
    learn_kind,
    number_constant,
    spans,
    typed_value,
    whole_span,
)
from oov_jax.text.quantities.typed import kinds_of
from oov_jax.text.tokens import tokenize

NOW = datetime(2027, 3, 10, 9, 15)  # a Wednesday


def unmarked(marked):
    """The text without its braces, and the span that they mark."""
    return marked.replace("{", "").replace("}", ""), (marked.index("{"), marked.index("}") - 1)


def place(marked):
    """The value is in braces, or else is all of the text. Other slots are in brackets."""
    marked = marked if "{" in marked else f"{{{marked}}}"
    text, span = unmarked(re.sub(r"[][]", "", marked))
    others = re.findall(r"\[(.*?)]", marked)
    return Place(text, span, [(at := text.rindex(each), at + len(each)) for each in others])


def typed(marked, name="slot", now=NOW):
    return typed_value(place(marked), name, now)


@pytest.mark.parametrize(
    ("constant", "wordings"),
    [
        ("0.5", "1/2; ½; half; a half; one half; .5; 0,5; point five; zero point five"),
        ("1.5", "1 1/2; 1½; 1 ½; 1-1/2; one and a half; 1 and a half; 1 and 1/2; 1 point 5"),
        ("21.5", "21,5; 21.50; 21,50; twenty-one and a half; twenty one point five"),
        ("2.75", "2¾; 2 3/4; two and three quarters; two point seventy five"),
        ("-2.5", "-2,5; -2 1/2; minus two and a half; -2 and a half"),
        ("1.05", "one point oh five"),
        ("0.333333", "1/3; one third"),
        ("0.125", "0,125; ⅛"),
        ("200000", "2 hundred thousand; two hundred thousand; 200 thousand; 200k; 200,000"),
        ("2500", "2 thousand 5 hundred; 25 hundred; two and a half thousand; 2\u202f500"),
        ("500000", "half a million"),
        ("2500000", "2,5 million; 2.500.000; two and a half million"),
        ("3000000000", "three billion; 3 billion"),
        ("1234.56", "1.234,56; 1,234.56"),
        ("1500000", "one million and a half; a million and a half; 1 million and a half"),
        ("1000500000", "one billion and a half million"),
        ("2500000", "2 million 500 thousand"),
        ("100.5", "a hundred and a half"),
        ("0", "zero hundred; 0 thousand"),
        (None, "one hundred and two hundred; two thousand three thousand; twenty and five"),
        (None, "zero five; hundreds; a thousand and a half million"),
        ("24", "two dozen"),
        ("1000", "1 000; a thousand; one grand"),
        ("100000", "1,00,000; 100 000; 100'000; one lakh"),
        ("1250.5", "1'250.50; 1\u202f250,50"),
        ("40.5", "fourty point five"),
        ("-5", "negative five; 5 below zero"),
        (None, "2 500; 2M; 3 grand pianos"),
        (None, "1:30; 17/08/2027; 2027-10-02; April 9; 1,2,3; 3-5; twenty, five; 5 pm; 1/0; ; a"),
    ],
)
def test_a_number_is_read_whole_or_not_at_all(constant, wordings):
    for text in wordings.split("; "):
        assert number_constant(text) == constant, text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("set a timer for 1/2 hour", "duration 1/2 hour"),
        ("wait an hour and a half, then 1h30", "duration an hour and a half; duration 1h30"),
        ("for 1 hour and 20 minutes", "duration 1 hour and 20 minutes"),
        ("a 5-minute timer at 1:30", "duration 5-minute; time 1:30"),
        ("for 4 April 9 at twenty to six pm", "number 4; date April 9; time twenty to six pm"),
        ("for two tomorrow at 7pm", "number two; date tomorrow; time 7pm"),
        (
            "on the 2nd of June 2028 or next saturday",
            "date the 2nd of June 2028; date next saturday",
        ),
        ("17/08/2027, 2027-10-02, 31.02.2027", "date 17/08/2027; date 2027-10-02; date 31.02.2027"),
        ("on 3/4 add 3/4", "date 3/4; number 3/4"),
        ("from 5 to 6 pm", "number 5; time 6 pm"),
        ("change five to ten percent", "number five; amount ten percent"),
        ("$19.99 or 20€ at 21,5 °C", "amount $19.99; amount 20€; amount 21,5 °C"),
        ("to 2700K and 40%", "amount 2700K; amount 40%"),
        ("+44 7700 900954 or (718) 555-0135", "phone +44 7700 900954; phone (718) 555-0135"),
        ("305-555-0191, 07700 900461", "phone 305-555-0191; phone 07700 900461"),
        ("+1 646 555 0166 or +33 6 12 34 56 78", "phone +1 646 555 0166; phone +33 6 12 34 56 78"),
        ("order PZ-70314 for r2.99@example.net", ""),
        ("may i have a large one on the second floor", ""),
        ("have a nice day, and add a second lamp on the 2nd floor", ""),
        ("a table for one", "number one"),
        ("the twenty first floor, a twenty second timer", "duration twenty second"),
        ("for minus 5 degrees, or 7 minus 2", "amount minus 5 degrees; number 7; number 2"),
        (
            "for 2 hours 15 or 2 hours 15 people",
            "duration 2 hours; number 15; duration 2 hours; number 15",
        ),
        ("between 5 dollars and 10", "amount 5 dollars; number 10"),
        ("at 19h30 for 1h30, at 730 Main Street", "time 19h30; duration 1h30; number 730"),
        ("at half past 5 20 people", "time half past 5; number 20"),
        ("turn on sun lamp next sun", "date next sun"),
        ("5-Apr-27, 2027-10-02T14:30Z", "date 5-Apr-27; date 2027-10-02T14:30Z"),
        ("pay 1 500 € for 2 500 ml bottles", "amount 1 500 €; number 2; amount 500 ml"),
        ("between 60000 70000", "number 60000; number 70000"),
    ],
)
def test_quantities_are_found_whole(text, expected):
    found = find_quantities(text, tokenize(text))
    assert "; ".join(f"{each.kind} {text[slice(*each.span)]}" for each in found) == expected


@pytest.mark.parametrize(
    ("marked", "whole"),
    [
        ("call +{44 7700 900954}", "+44 7700 900954"),
        ("call ({718) 555-0135} now", "(718) 555-0135"),
        ("call 305-{555}-0191", "305-555-0191"),
        ("for 1/{2} hour", "1/2"),
        ("for {1} 1/2 hours", "1 1/2"),
        ("for {1}½ hours", "1½"),
        ("to {21},5 degrees", "21,5"),
        ("to {nineteen} and a half degrees", "nineteen and a half"),
        ("for {2} and a half hours", "2"),
        ("on {17}/08/2027.", "17/08/2027"),
        ("on April {9}", "9"),
        ("mail kim.{vale}@example.com.", "kim.vale@example.com"),
        ("is PZ-{70314}?", "PZ-70314"),
        ("play {Help (live}) now", "Help (live)"),
        ("a ${3.20} tip", "3.20"),
        ("a {5}-minute timer", "5"),
        ("to {2700}K", "2700"),
        ("{3}-5 people", "3"),
        ("{bacon},onions", "bacon"),
        ("on {5}-Apr-27", "5-Apr-27"),
        ("at {19}h30", "19h30"),
    ],
)
def test_a_span_grows_to_the_whole_value(marked, whole):
    text, span = unmarked(marked)
    assert text[slice(*whole_span(text, span))] == whole


@pytest.mark.parametrize(
    ("value", "wordings"),
    [
        (0, "zero"),
        (40, "forty; to {40} percent; for {40} minutes; at {40}%"),
        (19.5, "nineteen and a half; to {19,5} degrees"),
        (Amount(19.99, "$"), "$19.99; a ${19.99} tip; {19.99} dollars; 19 dollars and 99 cents"),
        (Amount(5.5, "€"), "5,50 €; €5.50; five euros fifty; {5,50}€"),
        (Amount(20, "USD"), "USD 20; {20} usd"),
        (Amount(-5, "$"), "-$5"),
        (Amount(20, "USD"), "US$20; 20 US dollars; US${20}"),
        (Amount(1_500_000, "$"), "$1.5M; ${1.5}M; $1.5 million; 1.5 million dollars"),
        (Amount(1000, "€"), "1.000 €; €1.000; 1 000 €; 1000,- €; €{1.000}"),
        (Amount(3.5, "€"), "3 euro 50"),
        (Amount(0.99, "$"), "99¢"),
        (Amount(500, "₹"), "Rs. 500"),
        (Amount(-5, "°"), "5 degrees below zero; -5 deg"),
        (Amount(70, "inch"), "5 ft 10; five feet ten inches"),
        (Amount(18, "month"), "1 year 6 months"),
        (21, "21st; twenty-first"),
        (
            timedelta(minutes=90),
            "1hr30min; 1h 30; one hour thirty; hour and a half; 90 more minutes",
        ),
        (timedelta(seconds=330), "5m30s; five minutes thirty; another 330 seconds"),
        (timedelta(hours=26), "1d 2h"),
        (time(19), "at 19h; at 1900 hours; at nineteen hundred hours; 7 pm sharp"),
        (time(7, 30), "at 7h30; at 7 30; at half seven; 7:30ish"),
        (time(0), "12 in the evening"),
        (
            date(2027, 4, 5),
            "Mon 5 April; 5-Apr-27; 05APR2027; Apr 5 '27; 5april; Monday 04/05/2027",
        ),
        (date(2027, 4, 1), "the first of next month"),
        (date(2027, 3, 19), "a week on friday; in 9 days time"),
        (date(2027, 3, 8), "this past monday; last mon"),
        (date(2027, 3, 11), "tmrw; tomorrow's"),
        (datetime(2027, 3, 10, 19), "seven tonight"),
        (datetime(2027, 10, 2, 12, 30, tzinfo=UTC), "2027-10-02T14:30+02:00; 2027-10-02T12:30:00Z"),
        (None, "Tuesday 9 April 2027; 3 May 27; two fifty; a few minutes; sun; second; 5pm EST"),
        (Amount(40, "%"), "40%; forty per cent"),
        (Amount(21.5, "°C"), "21,5°C; 21.5 degrees celsius"),
        (Amount(3, "month"), "three months"),
        (timedelta(minutes=30), "1/2 hour; half an hour; ½ hour; for 30 mins; a half hour"),
        (timedelta(minutes=45), "three quarters of an hour"),
        (timedelta(minutes=90), "1 1/2 hours; an hour and a half; 1h30; 1h 30m; 1 hour 30 minutes"),
        (time(1, 30), "1:30; half past one; at one thirty; 1.30 am; 130am"),
        (time(17, 40), "twenty to six pm; 5:40 P.M.; 17:40; 20 to 6 in the evening"),
        (time(17, 50), "ten to six pm; {ten to six} tonight"),
        (time(0), "midnight; 12am; 24:00; 12 at night"),
        (time(23, 45), "a quarter to midnight"),
        (time(12), "noon; 12 pm; twelve o'clock"),
        (date(2027, 8, 17), "17/08/2027; 8/17/27; 17.08.2027; 2027-08-17; 17/08; Aug. 17th"),
        (date(2027, 4, 9), "April 9; the ninth of April; 9 Apr 2027; Friday, April 9th, 2027"),
        (date(2028, 2, 29), "February 29; february twenty-ninth twenty twenty eight"),
        (date(2027, 3, 11), "tomorrow; on Thursday; next thursday; in a day; the 11th"),
        (date(2027, 3, 12), "the day after tomorrow; this friday; two days from now"),
        (date(2027, 3, 18), "thursday next week; a week from tomorrow"),
        (date(2027, 3, 3), "last wednesday; a week ago"),
        (date(2027, 3, 13), "in three days"),
        (datetime(2027, 3, 11, 9, 15), "in 24 hours; in 24h"),
        (date(2027, 5, 10), "in two months"),
        (date(2027, 4, 4), "04/04/2027"),
        (date(2027, 3, 10), "march tenth; 10 March"),
        (date(2026, 8, 17), "8/17/26; 17-Aug-26; august seventeen twenty twenty six"),
        (None, "may; in november; april 31; april 45; 2027-13-05; 13/13/27; on 31/4"),
        (AmbiguousDate(date(2027, 4, 3), date(2027, 3, 4)), "03/04/2027; 3.4.27"),
        (datetime(2027, 3, 11, 19), "tomorrow at 7pm; 7 pm tomorrow; tomorrow evening at seven"),
        (datetime(2027, 3, 11, 19), "2027-03-11T19:00"),
        (datetime(2027, 3, 11), "tonight at midnight"),
        (datetime(2027, 3, 10, 9, 25), "in ten minutes"),
        (None, "Boston; 31/02/2027; 25:00; 13 am; 5 to 6 pm; next week; PZ-70314; 02134; 3 cats"),
        (None, "+44 7700 900954; 4155550129; in 999999999999 days; in 99999 years"),
    ],
)
def test_typed_values(value, wordings):
    for text in wordings.split("; "):
        found = typed(text)
        assert found == value and type(found) is type(value), text


def test_a_slots_name_decides_what_its_words_leave_open():
    assert typed("3/4") == 0.75
    assert typed("3/4", "start_date") == AmbiguousDate(date(2027, 4, 3), date(2028, 3, 4))
    assert typed("at {seven} tonight") == 7
    assert typed("at {seven} tonight", "time") == typed("{7} pm", "pickupTime") == time(19)
    assert typed("1:30", "duration") is None
    assert typed("1:30:05", "duration") == timedelta(seconds=5405)


@pytest.mark.parametrize(
    ("name", "said", "value"),
    [
        ("duration", "45m", timedelta(minutes=45)),
        ("distance", "45m", Amount(45, "m")),
        ("price", "50p", Amount(0.5, "£")),
        ("price", "at {two fifty}", None),
        ("temperature", "70F", Amount(70, "°F")),
        ("time", "7p", time(19)),
        ("time", "two fifty", time(2, 50)),
        ("time", "0730", time(7, 30)),
        ("time", "at {730}", time(7, 30)),
        ("time", "for {120}", 120),
        ("time", "19h30", time(19, 30)),
        ("time", "2h", timedelta(hours=2)),
        ("date", "sat", date(2027, 3, 13)),
        ("date", "5th", date(2027, 4, 5)),
        ("date", "20270405", date(2027, 4, 5)),
        ("date", "5.4", None),
    ],
)
def test_short_forms_need_a_slots_name(name, said, value):
    assert typed(said, name) == value


EXAMPLES = {
    "money": "send ${10}; pay {20} dollars; {5}; tip {2.50}",
    "euros": "pay {20} euros; €{5}",
    "count": "for {2}; {three} pizzas; {12}",
    "level": "to {40}%; {50} percent; to {10}",
    "heat": "to {21} degrees; {70}°F",
    "weight": "{2} kg; {500} g",
    "hours": "for {2} hours; {1} and a half hours",
    "minutes": "for {5} minutes; a {10} minute timer",
    "length": "for {5} minutes; for {2} hours",
    "span": "{ten minutes}; {2 hours}; for {5}",
    "day": "{tomorrow}; on {March 5}; {next week}; the {third}",
    "hour": "{7pm}; {8:30}; at {six}; {noon}",
    "when": "{7pm}; {ten minutes}; {friday}; at {one}",
    "song": "{Yesterday}; {Help}; {Hey Jude}; {Let It Be}; {Blackbird}; {Michelle}",
}


@pytest.mark.parametrize(
    ("slot", "value", "wordings"),
    [
        ("money", Amount(0.5, "$"), "{50}  cents; {fifty cents}; {50}¢; {50}c; {half} a dollar"),
        ("money", Amount(0.5, "€"), "{50} euro cents"),
        ("money", Amount(0.5, "£"), "{50} pence; {50}p"),
        ("money", Amount(5.5, "$"), "{5} dollars and 50 cents; {five} and a half bucks; ${5}.50"),
        ("money", Amount(20.5, "$"), "{$20} and 50 cents; ${20} and fifty cents"),
        ("money", Amount(20, "$"), "{$20} and 50"),
        ("money", None, "a few {hundred}; several {thousand} dollars"),
        ("money", Amount(50, "$"), "{50} [dollars]; {$50}"),
        ("money", Amount(5_000_000, "$"), "${5}m; {5} million dollars"),
        ("money", 50_000, "{50}k; {50} k to Bob; {fifty} thousand; {50} grand"),
        ("money", 2_500_000, "{2} and a half million; {2} million and a half"),
        ("money", -5, "to minus {five}"),
        ("money", None, "{50} percent; {50%}; {5} mil; {5}m; {5} pennies; {2} hours; {5} pm"),
        ("money", None, "{tomorrow}; on March {5}; {5} trillion; {3} grand each"),
        ("money", None, "{two} fifty; {50} centavos; {2} bitcoin"),
        ("euros", Amount(0.5, "€"), "{50} cents"),
        ("count", 2, "{2} cups of tea; {2}x ham; for {2} [tomorrow]; {2} [kg]; {2} grand pianos"),
        ("count", 24, "{two} dozen"),
        ("count", Amount(2, "kg"), "{2} kg"),
        ("count", None, "for {2} hours; at {7} pm; {7:30}; {friday}"),
        ("level", 50, "{50} percent; {50}%; {fifty}"),
        ("level", None, "{50} degrees; {50} dollars; {50} minutes"),
        ("heat", 19.5, "{19} and a half degrees; {19.5}°F; {19,5}"),
        ("weight", Amount(2, "lb"), "{2} lb"),
        ("weight", Amount(2, "g"), "{2} grams"),
        ("hours", 2, "{2} and a half hours; {2} hours [20] minutes"),
        ("minutes", 2.5, "{2} and a half minutes"),
        ("minutes", 20, "[1] hour and {20} minutes"),
        ("minutes", None, "for {2} hours; {30} seconds"),
        ("length", timedelta(minutes=30), "{30} minutes; {1/2} hour; {half} an hour"),
        ("span", timedelta(minutes=90), "{1 hour} and a half; {90} mins; {90}m; {1h30}"),
        ("span", None, "for {10}; {7pm}; {$5}"),
        ("day", date(2027, 3, 27), "{the 27}; the {27}; on {27}; the {27}th; {twenty seventh}"),
        ("day", date(2027, 4, 9), "April {9}; {9} April; {April} 9th"),
        ("day", date(2027, 3, 13), "in {3 days}; {3 days} from now; the day after {friday}"),
        ("day", date(2027, 3, 8), "last {monday}; {2 days} ago; what did I pay on {monday}"),
        ("day", date(2026, 12, 5), "how much did I spend on {dec 5}; since {december 5}"),
        ("day", date(2026, 12, 5), "{december 5} last year; last {december 5}"),
        ("day", date(2027, 3, 29), "a fortnight from {monday}; twenty days before {april 18}"),
        ("day", date(2027, 3, 15), "did I book it for {monday}; I was hoping to go on {monday}"),
        ("day", date(2027, 3, 15), "have I got a meeting on {monday}"),
        ("day", date(2027, 3, 18), "a week from {tomorrow}"),
        ("day", None, "{2018}; the {32}; in {3}; {7pm}; {3 days}; {$5}; {friday} after next"),
        (
            "day",
            None,
            "the first {monday} of the month; {friday} in two weeks; the {27} next month",
        ),
        ("hour", time(11), "{11ish}; {11}ish; {eleven ish}; {elevenish}; around {11}; {1100}"),
        ("hour", time(7), "{by 7}; by {7}; for {seven}; {7}; {seven hundred am}; {07}"),
        ("hour", time(19), "{7ish} pm; {7}ish pm; {7} [tonight]; {7} in the evening"),
        ("hour", time(19), "{19}; {7}pm; {19h}"),
        ("hour", time(7, 30), "half past {7}; {7.30}; {730}; for {seven} thirty; {7}:30; {7h30}"),
        ("hour", time(6, 50), "ten to {seven}; {ten} to seven"),
        ("hour", datetime(2027, 3, 10, 9, 25), "in {ten minutes}"),
        ("hour", None, "in {10}; {25}; {7.5}; {tomorrow}; for {2 hours}; {7} hours; {$7}; {775}"),
        ("hour", None, "an hour after {noon}; two hours before {5pm}"),
        ("hour", time(17), "[two hours] before {5pm}"),
        ("when", time(7), "at {7}; by {7}"),
        ("when", timedelta(minutes=10), "in {ten minutes}; for {10} minutes"),
        ("when", None, "for {10}; {2019}"),
        ("song", None, "{One}; {Friday}; {1999}"),
    ],
)
def test_a_value_is_of_the_kind_that_its_examples_have(slot, value, wordings):
    kind = learn_kind("slot", map(place, EXAMPLES[slot].split("; ")))
    found = {each: typed_value(place(each), "slot", NOW, kind) for each in wordings.split("; ")}
    assert found == dict.fromkeys(found, value)


def test_a_phone_number_is_one_quantity():
    numbers = """718 555-0135; 718\u2013555\u20130135; 718-555-0135 ext. 12; +49 30/1234567;
        030/1234567; 98765 43210; + 44 7700 900954; plus 44 7700 900954; 7 1 8 5 5 5 0 1 3 5;
        oh seven seven double oh nine double oh nine five four"""
    for number in map(str.strip, numbers.split(";")):
        text = f"call {number} now"
        [found] = find_quantities(text, tokenize(text))
        assert (found.kind, text[slice(*found.span)]) == ("phone", number)


def test_the_time_zone_is_that_of_now():
    assert typed("tomorrow at noon", now=NOW.replace(tzinfo=UTC)).tzinfo is UTC


def test_days_through_a_leap_year_read_back():
    for day in (date(2028, 1, 1) + timedelta(days) for days in range(3, 366, 7)):
        for text in (f"{day:%B} {day.day}, 2028", f"{day:%d %b} '28", f"{day:%a %m/%d/%Y}"):
            found = typed(text)
            assert day == found or day in found, text


def test_only_large_numbers_in_words_and_calendar_dates_wait_for_a_library():
    program = """if True:
        import sys, datetime
        from oov_jax.text.numbers import read_numbers
        from oov_jax.text.quantities import Place, typed_value

        for text in ("twenty third", "five thirty pm", "nineteen ninety two", "1000", "tomorrow"):
            read_numbers(text.split(), 0)
            typed_value(Place(text, (0, len(text))), "", datetime.datetime.now())
        assert not {"text_to_num", "dateparser"} & sys.modules.keys()
    """
    subprocess.run([sys.executable, "-c", program], check=True)


PIECES = """1 2 0 07 12 30 99 2027 ½ ٣ ² / : . , - + ( ) $ % @ h k a an the and of to past at in on
    one twenty half quarter point minus negative hundred dozen first may friday next tomorrow pm
    hour dollars cents ago İ ſecond frıday ſun m s d T Z € US oh plus grand apr 000 month below zero
    5th \u200b"""


TEXTS = st.lists(st.sampled_from([*PIECES.split(), *" " * 60]), max_size=14).map("".join)


@settings(max_examples=150)
@given(TEXTS)
def test_early_exits_change_nothing(text):
    tokens = tokenize(text)
    found = find_quantities(text, tokens)
    with (
        patch.object(spans, "may_hold_quantity", lambda _: True),
        patch.object(spans, "_FIRST_WORDS", tokens.words),
        patch.object(dates, "AFTER_A_DAY", re.compile("")),
    ):
        assert find_quantities(text, tokens) == found


@settings(max_examples=150)
@given(TEXTS)
def test_any_text_gives_ordered_quantities_and_no_error(text):
    tokens = tokenize(text)
    done = 0
    for start, end, _, span in find_quantities(text, tokens):
        assert done <= start < end <= len(tokens.words)
        done = end
        typed_value(Place(text, span), "date_time", NOW)
        for values in (("date",), ("time",), ("number", "duration")):
            word = Place(text, tokens.spans[start])
            value = typed_value(word, "", NOW, SlotKind(values))
            assert value is None or set(kinds_of(value)) & set(values)
    for first, last in tokens.spans:
        whole = whole_span(text, (first, last))
        assert 0 <= whole[0] <= first and last <= whole[1] <= len(text)
    typed_value(Place(text, (0, len(text))), "", NOW)

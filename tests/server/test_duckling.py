from datetime import UTC, datetime

import pytest

from oov_jax.server.duckling import Duckling, tense_of

NOW = datetime(2026, 12, 30, 10, tzinfo=UTC)  # a Wednesday
ALL = "number ordinal time duration amount-of-money phone-number email url temperature".split()  # noqa: SIM905


def entities(text, tense="future", now=NOW, **origin):
    duckling = Duckling.of({"duckling": ALL} | origin)
    return list(duckling.entities(text, duckling.local(now), tense))


def shown(entity):
    """A time as `start grain` or `from/to`, without what is zero."""
    info = entity["additional_info"]
    ends = [info] if info["type"] == "value" else [info.get("from", {}), info.get("to", {})]
    stamps = [end.get("value", "")[:16].removesuffix("T00:00") for end in ends]
    return f"{stamps[0]} {info['grain']}" if len(ends) == 1 else "/".join(stamps)


@pytest.mark.parametrize(
    ("wanted", "wordings"),
    [
        ("2026-11-01 month", "last month; what did I spend in november; last nov; nov 2026"),
        ("2026-12-01 month", "this month; in december; how much was paid in dec"),
        ("2027-05-01 month", "in may; May; next may"),
        ("2025-12-01 month", "last december; december last year; twelve months ago"),
        ("2026-12-21 week", "last week; the previous week's"),
        ("2026-12-28 week", "this week"),
        ("2025-01-01 year", "last year; in 2025"),
        ("2027-01-02 day", "in 3 days; on saturday; three days from now; the day after friday"),
        ("2027-01-02 day", "on saturday Pacific Gas gets paid"),
        ("2026-12-05 day", "how much did i spend on december 5; december 5 this year"),
        ("2026-12-31 day", "at the end of the month; the 31st"),
        ("2026-12-31T19:00 hour", "tomorrow at 7pm; 7 pm tomorrow; tomorrow evening at 7"),
        ("2026-12-30T17:30 minute", "at 5:30; 17:30; half past five"),
        ("2026-12-30T10:00 second", "now; right now"),
        ("2027-03-01/2027-03-16", "between march 1 and march 15; march 1-15; from 1 to 15 march"),
        ("2027-03-01/2027-03-16", "march 1st to the 15th; between the 1st and the 15th of march"),
        ("2025-03-01/2025-03-16", "between march 1 and march 15 2025; march 1 2025 to march 15"),
        ("2028-03-01/2028-03-16", "march 1 to march 15, 2028; 1 march 2028 to 15 march 2028"),
        ("2025-03-01/2025-07-01", "from march to june 2025; from march 2025 to june"),
        ("2024-11-01/2025-03-01", "from november to february 2025"),
        ("2025-03-01/2026-12-31", "from march 1 2025 to today"),
        ("2026-12-30/2028-03-02", "from today until march 1 2028"),
        ("2027-01-01/2027-03-02", "from friday to march 1 2027"),
        ("2027-02-28 day", "the last day of february; the end of february"),
        ("2026-12-28 day", "I was charged twice on monday; we paid $5.20 on the 28th"),
        ("2027-01-04 day", "I paid the bill due on monday; I paid for a room on monday"),
        ("2026-03-01/2026-07-01", "what did I spend from march to june"),
        ("2026-12-01/2027-01-01", "what did I spend between december 1 and december 31"),
        ("2026-12-30T15:00/2026-12-30T18:00", "from 3pm to 5pm; 3-5pm; between 3 and 5 pm"),
        ("2026-12-31T09:00/2026-12-31T18:00", "tomorrow from 9am to 5; from 9 to 5pm tomorrow"),
        ("2026-12-30T22:00/2026-12-31T03:00", "from 10pm to 2am"),
        ("2026-12-28/2026-12-31", "since monday; the past two days; from monday to today"),
        ("2026-11-30/2026-12-31", "last 30 days; the past month"),
        ("2027-01-02/2027-01-04", "this weekend"),
        ("/2027-01-01", "before friday; until tomorrow"),
        ("2026-12-30T17:00/", "after 5pm"),
        (None, "may I pay May; send it to April; ending in 2025; february 30; on 03/04/2027"),
        (None, "friday after next; the first week of march; in 99999999 days"),
        (None, "this time last year; 5pm EST; from 3 to 5pm UTC; in 1.5 months; in 9000 years"),
    ],
)
def test_times(wanted, wordings):
    for text in wordings.split("; "):
        found = [shown(each) for each in entities(text) if each["entity"] == "time"]
        assert found == [wanted] * bool(wanted), text


def test_an_interval_s_value_is_as_rasa_gives_it():
    [entity] = entities("after friday")
    assert entity["value"] == {"from": "2027-01-02T00:00:00.000+00:00", "to": None}


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("send 50 cents or 20 euros", [("amount-of-money", 0.5), ("amount-of-money", 20)]),
        ("$1.5k to 3 people", [("amount-of-money", 1500), ("number", 3)]),
        ("for 3 months at 21 degrees", [("duration", 3), ("temperature", 21)]),
        ("the third one, on the 22nd floor", [("ordinal", 3), ("ordinal", 22)]),
        (
            "a.b7@example.com or example.org/a",
            [("email", "a.b7@example.com"), ("url", "example.org/a")],
        ),
        ("call 415-555-0129", [("phone-number", "415-555-0129")]),
        ("send 5 mil", []),
        ("the iron bank one, and the table for one", [("number", 1)]),
    ],
)
def test_other_dimensions(text, wanted):
    assert [(each["entity"], each["value"]) for each in entities(text)] == wanted


def test_only_the_listed_dimensions_are_found():
    [entity] = entities("50 cents tomorrow", duckling=["number"])
    assert (entity["entity"], entity["value"]) == ("number", 0.5)


def test_the_project_s_time_zone_and_locale():
    late = NOW.replace(hour=23)
    [day, summer] = entities("today or july 4", now=late, timezone="Europe/Berlin")
    assert day["value"] == "2026-12-31T00:00:00.000+01:00" and summer["value"].endswith("+02:00")
    days = [shown(*entities("03/04/2027", locale=each)) for each in ("en_US", "en", "en_GB")]
    assert days == ["2027-03-04 day", "2027-03-04 day", "2027-04-03 day"]


@pytest.mark.parametrize(
    ("examples", "december_5", "monday"),
    [
        (["my spending last month", "purchases this week"], "2026-12-05", "2026-12-28"),
        (["yesterday", "tomorrow"], "2026-12-05", "2027-01-04"),
        (["pay it on friday", "hello"], "2027-12-05", "2027-01-04"),
    ],
)
def test_an_intent_looks_back_where_its_examples_do(examples, december_5, monday):
    found = entities("december 5 or monday", tense_of(examples))
    assert [each["value"][:10] for each in found] == [december_5, monday]

from datetime import date, datetime, time, timedelta

import pytest

from oov_jax.text.quantities import Amount, Place, learn_kind, number_in, quantities_in, typed_value
from oov_jax.text.tokens import tokenize_in

NOW = datetime(2027, 3, 10, 9)  # a Wednesday


def place_of(language, marked):
    before, said, after = marked.replace("]", "[").split("[")
    return Place(before + said + after, (len(before), len(before + said)), language=language)


@pytest.mark.parametrize(
    ("language", "name", "marked", "value"),
    [
        ("de", "count", "für [zwei] personen", 2),
        ("de", "count", "[drei] um 8 uhr", 3),
        ("de", "level", "auf [einundzwanzig komma fünf]", 21.5),
        ("de", "amount", "[1.500] euro", Amount(1500, "€")),
        ("de", "level", "auf [fünfzig] Prozent", 50),
        ("de", "amount", "[1,500] euro", None),
        ("de", "amount", "[fünfzig euro]", Amount(50, "€")),
        ("de", "level", "minus [fünf]", -5),
        ("de", "level", "[ten]", None),
        ("de", "date", "[morgen]", date(2027, 3, 11)),
        ("de", "date", "[übermorgen]", date(2027, 3, 12)),
        ("de", "date", "am [Freitag]", date(2027, 3, 12)),
        ("de", "date", "letzten [Freitag]", date(2027, 3, 5)),
        ("de", "date", "vorletzten [Freitag]", None),
        ("de", "date", "am [dritten Mai]", date(2027, 5, 3)),
        ("de", "date", "[3.4.2027]", date(2027, 4, 3)),
        ("de", "date", "[nächste Woche]", None),
        ("de", "when", "am [Morgen]", None),
        ("de", "time", "um [sieben Uhr]", time(7)),
        ("de", "time", "um [sieben] Uhr", time(7)),
        ("de", "time", "[halb acht]", time(7, 30)),
        ("de", "time", "um [acht Uhr] abends", time(20)),
        ("de", "time", "[morgen um 8 Uhr 15]", datetime(2027, 3, 11, 8, 15)),
        ("de", "duration", "[zehn Minuten]", timedelta(minutes=10)),
        ("de", "duration", "[1,5 Stunden]", timedelta(minutes=90)),
        ("de", "duration", "[eine halbe Stunde]", timedelta(minutes=30)),
        ("fr", "count", "[quatre-vingt-dix]", 90),
        ("fr", "heure", "à [sept heures]", time(7)),
        ("fr", "heure", "à [19h30]", time(19, 30)),
        ("fr", "heure", "à [huit heures] du soir", time(20)),
        ("fr", "durée", "pendant [deux heures]", timedelta(hours=2)),
        ("fr", "time", "pour [sept heures]", None),
        ("fr", "date", "[le 3 mai]", date(2027, 5, 3)),
        ("fr", "date", "[lundi] dernier", None),
        ("es", "fecha", "[pasado mañana]", date(2027, 3, 12)),
        ("es", "fecha", "por la [mañana]", None),
        ("es", "fecha", "[el 3 de mayo]", date(2027, 5, 3)),
        ("es", "hora", "a las [siete y media] de la tarde", time(19, 30)),
        ("es", "plazo", "[treinta y cinco minutos]", timedelta(minutes=35)),
        ("pt", "data", "[amanhã]", date(2027, 3, 11)),
        ("nl", "time", "[half acht]", None),
        ("zh", "date", "[明天]的天气", date(2027, 3, 11)),
        ("zh", "duration", "[10分钟]", timedelta(minutes=10)),
        ("zh", "count", "[１２]个", 12),
        ("zh", "count", "[1,500]个", 1500),
        ("zh", "time", "[七点]", None),
        ("ar", "count", "[٣٥]", 35),
        ("tlh", "count", "[wa]", None),
    ],
)
def test_values(language, name, marked, value):
    assert typed_value(place_of(language, marked), name, NOW) == value


def test_a_slot_of_names_stays_text():
    kind = learn_kind("song", [place_of("de", f"spiele [{s}]") for s in ("Atemlos", "Männer")])
    assert typed_value(place_of("de", "spiele [Morgen]"), "song", NOW, kind) is None


def test_numbers_in_words_are_found_but_not_an_article():
    text = "ein Timer über zwei hundert Sekunden oder 5"
    found = quantities_in("de", text, tokenize_in("de", text))
    assert {text[slice(*each.span)] for each in found} == {"zwei hundert", "5"}
    assert number_in("de", "zweihundert") == "200" and number_in("de", "two") is None

import pytest
from hypothesis import given
from hypothesis import strategies as st

from oov_jax.text.tokens import joined, tokenize, tokenize_any, tokenize_in


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("  What’s the FARE,to St. Louis?! ", "whats the fare to st louis"),
        ("at 5:30P.M. in D.C.", "at 530 pm in dc"),
        ("$40,000 or 20.5%", "40000 or 20.5"),
        ("C++, c# and c", "c++ c# and c"),
        ("ci0 num_salary media_player1 dc10", "ci0 num_salary media_player1 dc10"),
        ("Ｏｓｌｏ\u00a0cafe\u0301\tहिन्दी", "oslo café हिन्दी"),
        ("-5 to (-.5), 3-5, 3 -5, DC-10 - 7", "-5 to -.5 3 5 3 5 dc 10 7"),
        ("no.5 and...6 ther\u00admostat", "no 5 and 6 thermostat"),
        ("?! ...", ""),
    ],
)
def test_words(text, words):
    assert tokenize(text).words == words.split()


@given(st.text("abC .'5") | st.text())
def test_the_short_cut_changes_nothing(text):
    assert tokenize(text) == tokenize_any(text)


def test_spans_point_into_the_text_as_given():
    text = "İzmir  to O'Hare, 5pm"
    assert [text[a:b] for a, b in tokenize(text).spans] == ["İzmir", "to", "O'Hare", "5", "pm"]


@pytest.mark.parametrize(
    ("language", "text", "said"),
    [
        ("zh", "打开iPhone的灯3次。", ["打", "开", "iPhone", "的", "灯", "3", "次"]),
        ("ja", "ライトをつけてー", [*"ライトをつけてー"]),
        ("ko", "서울에 가", [*"서울에가"]),
        ("th", "ปิดไฟ", ["ปิ", "ด", "ไ", "ฟ"]),
        ("hi", "बत्ती बुझाओ", ["बत्ती", "बुझाओ"]),
        ("fr", "éteins l’entrée", ["éteins", "l", "entrée"]),
        ("en", "L'Oreal's", ["L'Oreal's"]),
    ],
)
def test_words_of_other_languages(language, text, said):
    assert [text[slice(*span)] for span in tokenize_in(language, text).spans] == said


def test_letters_of_a_script_without_spaces_are_joined_again():
    assert joined(tokenize("打开 smart TV 电源").words, "_") == "打开_smart_tv_电源"

import pytest

from oov_jax.text.chat import without_chat_markup


@pytest.mark.parametrize(
    ("message", "words"),
    [
        ("<@U02ABC123> where is *PZ-48001*", "where is PZ-48001"),
        ("<!here> in <#C01|orders> :pray:", "in"),
        ("mail <mailto:a@example.com|a@example.com>", "mail a@example.com"),
        ("see <https://example.com/a_b>", "see https://example.com/a_b"),
        ("a __large__ one, `now`", "a large one, now"),
        (":+1:", ":+1:"),
        ("2 * 3 < 7 > 5 at 5:30:10", "2 * 3 < 7 > 5 at 5:30:10"),
        ("snake_case_name and note: ok:", "snake_case_name and note: ok:"),
    ],
)
def test_markup_goes_and_every_word_keeps_its_place(message, words):
    plain = without_chat_markup(message)
    assert " ".join(plain.split()) == words
    assert all(ours in (theirs, " ") for ours, theirs in zip(plain, message, strict=True))

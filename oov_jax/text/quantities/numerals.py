"""Numbers in digits or in words. `text2num` puts together those of a hundred and more."""

import re
import unicodedata
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache, partial
from typing import NamedTuple

from oov_jax.text.tokens import tokenize

SMALL_WORDS = """zero one two three four five six seven eight nine ten eleven twelve thirteen
    fourteen fifteen sixteen seventeen eighteen nineteen"""
TENS_WORDS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINAL_WORDS = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh
    twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"""
SIGNS = ("minus", "negative")
CURRENCY_SIGNS = "$€£¥₹₩₽"
_VULGAR = r"\u00bc-\u00be\u2150-\u215e"  # ½ and the like

# These lists find numbers, and their order gives the values under a hundred without the library.
_SMALL, _TENS = SMALL_WORDS.split(), TENS_WORDS.split()
_CARDINALS = dict(zip([*_SMALL, *_TENS], [*range(20), *range(20, 100, 10)], strict=True))
_ORDINALS = dict(zip([*_ORDINAL_WORDS.split(), "thirtieth"], [*range(1, 21), 30], strict=True))
_VALUES = _CARDINALS | _ORDINALS | {"a": 1, "fourty": 40, "ninty": 90}
_SCALES = {"hundred": 100, "thousand": 1000, "million": 10**6, "billion": 10**9}
_MULTIPLES = _SCALES | {"dozen": 12, "grand": 1000, "k": 1000, "lakh": 10**5, "crore": 10**7}
_MULTIPLES |= {"m": 10**6, "mn": 10**6, "mil": 10**6, "b": 10**9, "bn": 10**9}
NUMBER_WORDS = (*_CARDINALS, *_ORDINALS, *_SCALES, *SIGNS)
OPENINGS = {*NUMBER_WORDS, "half", "dozen", "point", "nought", "naught", "fourty", "ninty"}
"""The words that a number can begin with, besides `a`."""

pattern = partial(re.compile, flags=re.VERBOSE | re.IGNORECASE)
_GAP = r"[\ \t\u00a0\u200b-]*"
"""What may stand between the words of one quantity: `twenty, five` is two numbers."""
_END = r"\b(?!['\u2019]\w)"
ONES = rf"(?:{'|'.join(_SMALL[1:10])}){_END}"
TEENS = rf"(?:{'|'.join(_SMALL[10:])}){_END}"
FROM_TEN = rf"(?:(?:{'|'.join(_TENS)}|fourty|ninty){_END}(?:{_GAP}{ONES})?|{TEENS})"
BELOW_HUNDRED = rf"(?:{FROM_TEN}|{ONES}|(?:zero|n[oa]ught){_END})"
TWO_DIGITS = rf"(?:oh?\b{_GAP}{ONES}|{FROM_TEN})"
"""The second half of a spoken time or year: `oh five`, `forty five`."""
ORDINAL = rf"""(?:\d\d?(?:st|nd|rd|th) | (?:twenty|thirty)\b{_GAP}(?:{"|".join([*_ORDINALS][:9])})
    | {"|".join(_ORDINALS)})\b"""
OF_A = pattern(rf"(?:{_GAP}of\b)?(?:{_GAP}an?\b)?")
"""What joins a fraction to its whole: `three quarters of an hour`."""

_SCALE = rf"(?:{'|'.join(_SCALES)}){_END}"
# Zero is left out, since the library takes "zero hundred" for 100.
_COUNT = rf"(?:{FROM_TEN}|{ONES}|[1-9]\d?\d?(?={_GAP}{_SCALE}))"
_LARGE = pattern(
    rf"(?:a\b|{_COUNT})? (?:{_GAP}{_SCALE} (?:{_GAP}(?:and\b{_GAP})?{_COUNT})?){{1,8}}"
)
_PIECE = pattern(rf"{BELOW_HUNDRED}|\d+|[^\W\d_]+")
_SIMPLE = pattern(
    rf"""(?P<words>{BELOW_HUNDRED} | (?=point\b))
    | (?!\d\d?:\d\d(?!\d)|[\d.]{{19}})
      (?:(?:\d{{1,3}}(?:,\d{{3}}){{1,5}}(?!\d)|\d++)(?:\.\d++)? | \.\d++)"""
)
_DECIMALS = pattern(
    rf"""{_GAP}point\b ( (?:{_GAP}(?:{ONES}|zero\b|oh\b)){{1,17}} | {_GAP}{FROM_TEN}
    | {_GAP}\d{{1,17}}(?![.,:/]?\d) )"""
)
_EURO = r"\ ?(?:€|eur)"
_MARKED = pattern(
    rf"""(?<!\d[,/]) (?:
      (?:(?P<whole>\d{{1,9}})(?:\ and\ a\ |\ and\ |[\ -]|(?=[{_VULGAR}])))?
      (?P<part>[1-9]\d?[/\u2044](?:[1-9]\d?|100)(?![/\d]) | [{_VULGAR}])
    | (?P<comma>\d{{1,3}}(?:\.\d{{3}}){{1,4}},\d{{1,9}} | \d{{1,12}},\d\d? | 0,\d{{1,9}})
      (?!\d|[,.]\d)
    | (?P<grouped>[1-9]\d{{0,2}} (?:
          (?:\.\d{{3}}){{2,4}}
        | (?:[\u00a0\u2009\u202f'\u2019]\d{{3}}){{1,4}}
        | (?:,\d\d){{1,4}},\d{{3}}                                # 1,00,000
        # A plain space may part two numbers, but no number begins with 0.
        | (?=(?:\ \d{{3}}){{0,3}}\ (?:0\d\d\b|\d{{3}}(?:,\d\d)?{_EURO})) (?:\ \d{{3}}){{1,4}} )
      | (?<=€)[1-9]\d{{0,2}}\.\d\d0 | [1-9]\d{{0,2}}\.\d\d0(?={_EURO}) )
      (?:[.,](?P<cents>\d\d?))? (?!\d|\.\d)
    )"""
)
_PARTS = {"half": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "eighth": 8, "tenth": 10}
_PART = rf"""half{_END} | (?P<above>a|one|(?P<several>two|three|four))\b{_GAP}
    (?P<below>{"|".join(_PARTS)})(?(several)s){_END}"""
_LONE_PART = pattern(rf"(?!a\b{_GAP}(?!half|quarter)\w)(?:{_PART})")  # "a third" mostly counts
_DOZEN = pattern(rf"(?:a\b{_GAP})?dozen{_END}")
_AND_PART = pattern(rf"{_GAP}and\b{_GAP}(?:{_PART})")
PHRASE_END = pattern(r"\W*(?:$|(?:please|to|for|from|on|in|at|and|now|thanks)\b) | [,.;?!]\ ")
"""No noun follows, for a number before it to count."""
_SCALE_AFTER = pattern(rf"{_GAP}({_SCALE}|k{_END})")
_MULTIPLE_AFTER = pattern(
    rf"""{_GAP}(?P<name>{_SCALE} | dozen | bn | (?:lakh|crore)s? | grand(?={PHRASE_END.pattern})
    | (?P<of_money>m|mn|mil|b)){_END}"""
)
_BELOW_ZERO = pattern(rf"{_GAP}below\ zero\b")
_SIGN = pattern(rf"[-\u2212\u2013](?=[\d.]) | (?P<word>(?P<minus>minus)|negative)\b{_GAP}")
_BEFORE_SIGN = pattern(
    r"""(?:^|\b(?:to|at|of|is|by|and|from|than|between|about|around|below|under|above|over|for|be
    |it'?s|reaches|hits))\W*$"""
)
"""After any other word, as in "the total minus five", the sign may subtract."""
_PLACES = 6


class Number(NamedTuple):
    value: int | Fraction
    end: int
    """The index of the character after it."""

    def __str__(self) -> str:
        if self.value.denominator == 1:
            return str(self.value)
        exact = Fraction(self.value)
        if 10**20 % exact.denominator:  # its decimals never end
            exact = round(exact, _PLACES) or exact
        return f"{Decimal(exact.numerator) / exact.denominator:f}"


def lowered(said: str) -> str:
    """Return `said` in lower case. Matching without case also takes other letters for i and s."""
    return said.replace("İ", "i").upper().lower()


@lru_cache(1024)
def count_of(said: str | None) -> int:
    """Return the value of digits, or of a number or ordinal under a hundred in words."""
    pieces = re.findall(r"\d+|[a-z]+", lowered(said or ""))
    return sum(int(each) if each.isdecimal() else _VALUES.get(each, 0) for each in pieces)


@lru_cache(4096)
def whole_number(words: str, language: str = "en") -> int | None:
    """Return the whole number that all of `words` spell, if they spell one."""
    from text_to_num import text2num  # only a query with such a number needs it

    try:
        return text2num(words, language)
    except ValueError:
        return None


def number_constant(text: str) -> str | None:
    """Return `0.5` for `1/2` and `19.5` for `nineteen and a half`, if `text` is just one number."""
    number = only_number(text)
    return number and str(number)


def only_number(text: str) -> Number | None:
    """Return the number that takes in all the words of `text`."""
    spans = tokenize(text).spans
    number = read_numeral(text, spans[0][0]) if spans else None
    return number if number and number.end >= spans[-1][1] else None


def read_numeral(text: str, at: int, *, is_plain: bool = False) -> Number | None:
    """Read `-20.5`, `40k`, `a hundred and five` or `minus two point five` at a word's start.

    Unless it `is_plain`, also read `21,5`, `1½`, `three quarters` and `two and a half million`.
    """
    read = _read_plain if is_plain else _read_any
    if not (sign := _SIGN.match(text, at)):
        return read(text, at)
    is_doubtful = sign["word" if is_plain else "minus"] and not _BEFORE_SIGN.search(text[:at])
    size = None if is_doubtful else read(text, sign.end())
    return size and Number(-size.value, size.end)


def _read_plain(text: str, at: int) -> Number | None:
    value: int | Fraction
    if large := _read_large(text, at):
        value, end = large
    elif not (simple := _SIMPLE.match(text, at)):
        return None
    elif simple["words"] is not None or simple[0].isdecimal():
        value, end = count_of(simple[0]), simple.end()
    else:
        value, end = Fraction(simple[0].replace(",", "")), simple.end()
    if value.denominator == 1 and (point := _DECIMALS.match(text, end)):
        digits = (
            each if each.isdecimal() else str(count_of(each)) for each in _PIECE.findall(point[1])
        )
        value, end = value + Fraction(f"0.{''.join(digits)}"), point.end()
    for _ in range(2):  # twelve hundred thousand
        scale = _SCALE_AFTER.match(text, end)
        if scale and (len(scale[1]) > 1 or value < 1000):  # 2700K is a colour temperature
            value, end = value * _MULTIPLES[lowered(scale[1])], scale.end()
    return Number(value, end) if end > at else None


def _read_large(text: str, at: int) -> Number | None:
    """Read the longest run of words with a hundred or thousand in it that is one number."""
    if not (run := _LARGE.match(text, at)):
        return None
    pieces = list(_PIECE.finditer(text, *run.span()))
    words = [lowered(piece[0]) for piece in pieces]
    words = [word if word in (*_SCALES, "and") else _spelled(count_of(word)) for word in words]
    for size in range(len(words), 0, -1):
        # In "between one hundred and two hundred", the two belongs to the second number.
        is_cut = _SCALES.keys() & words[size : size + 1]
        if not is_cut and (value := whole_number(" ".join(words[:size]))) is not None:
            return Number(value, pieces[size - 1].end())
    return None


def _spelled(count: int) -> str:
    """Spell a count under a thousand, since the library takes no digits, as in `2 hundred`."""
    if count < 20:
        return _SMALL[count]
    head = _TENS[count // 10 - 2] if count < 100 else f"{_SMALL[count // 100]} hundred"
    rest = count % (10 if count < 100 else 100)
    return f"{head} {_spelled(rest)}" if rest else head


def _read_any(text: str, at: int) -> Number | None:
    number = _read_marked(text, at) or _read_part(_LONE_PART, text, at) or _read_plain(text, at)
    if not number:
        dozen = _DOZEN.match(text, at)
        return dozen and Number(12, dozen.end())
    if part := _read_part(_AND_PART, text, number.end):
        scale = _SCALES.get(lowered(re.split(r"[\W\d]", text[at : number.end])[-1]), 0)
        if scale >= 1000:  # "a million and a half", "a billion and a half million"
            rest = _with_multiple(part, text, at)
            size = part.value * scale if rest == part else rest.value
            return Number(number.value + size, rest.end) if size < scale else number
        number = Number(number.value + part.value, part.end)
    if number.value and (below := _BELOW_ZERO.match(text, number.end)):
        return Number(-number.value, below.end())
    return _with_multiple(number, text, at)


def _read_marked(text: str, at: int) -> Number | None:
    """Read digits whose marks the tokenizer would cut at: `1 1/2`, `21,5`, `1'250.50`."""
    if not (match := _MARKED.match(text, at)):
        return None
    if match["comma"]:
        return Number(Fraction(match["comma"].replace(".", "").replace(",", ".")), match.end())
    if match["grouped"]:
        whole = re.sub(r"\D", "", match["grouped"])
        return Number(Fraction(f"{whole}.{match['cents'] or 0}"), match.end())
    part = Fraction(unicodedata.normalize("NFKC", match["part"]).replace("\u2044", "/"))
    return Number(count_of(match["whole"]) + part, match.end()) if part < 1 else None


def _read_part(form: re.Pattern[str], text: str, at: int) -> Number | None:
    if not (match := form.match(text, at)):
        return None
    part = Fraction(count_of(match["above"] or "1"), _PARTS[lowered(match["below"] or "half")])
    return Number(part, match.end()) if part < 1 else None


def _with_multiple(number: Number, text: str, first: int) -> Number:
    """Multiply the number that begins at `first`: `two dozen`, `half a million`, `$5m`."""
    joint = OF_A.match(text, number.end) if 0 < number.value < 1 else None
    match = _MULTIPLE_AFTER.match(text, joint.end() if joint else number.end)
    # Without a currency's sign, 5m is a length and 12B a seat.
    if not match or (match["of_money"] and not text.endswith(tuple(CURRENCY_SIGNS), 0, first)):
        return number
    name = lowered(match["name"]).removesuffix("s")
    if name in _SCALES and (number.value.denominator == 1 or number.value > 1000):
        return number  # the scale is another number's
    return Number(number.value * _MULTIPLES[name], match.end())

"""Numbers in running text, and whether one is an honest restatement of another."""

import re
from decimal import Decimal
from itertools import pairwise
from typing import NamedTuple

from pytest_acadeval.documents.units import UNITS, unit_at


class Number(NamedTuple):
    value: Decimal
    """Signed, and as precise as it was written: 1.50 keeps its two decimals."""
    unit: str | None
    """A key of `units.UNITS`, the same for every spelling: `%`, `pp`, `mg`, `week`..."""
    start: int
    end: int
    """The span takes in the sign and the unit."""
    other: Decimal | None = None
    """The second reading of 1,200 (1.2), of 1.200 (1200) or of 1 200 (200)."""
    hedged: bool = False
    """Whether it follows a word such as "about" or "nearly"."""

    @property
    def is_year(self) -> bool:
        plain = self.other is None and self.value.as_tuple().exponent == 0
        return plain and self.unit in (None, "year") and 1800 <= self.value <= 2100


_PLAIN = str.maketrans("０１２３４５６７８９．％－−＋\u00a0\u202f\u2009", "0123456789.%--+   ")
_NUMBER = re.compile(
    r"(?:(?<![A-Za-z0-9%)\]-])(?<![0-9%] )(?P<sign>[-+–]))?"
    r"(?<![A-Za-z0-9_])(?<![0-9][.])(?<![A-Z]-)"
    r"(?P<digits>[1-9][0-9]{0,2}(?P<gap>[,. '’])[0-9]{3}(?:(?P=gap)[0-9]{3}){0,6}(?![0-9])"
    r"(?:(?!(?P=gap))[.,][0-9]{1,20})?"
    r"|[0-9]{1,30}(?:[.·][0-9]{1,30}|(?<![0-9],[0-9]),[0-9]{1,30}(?![0-9]|[.,][0-9]))?"
    r"|(?<![\w.)\]%])\.[0-9]{1,30})(?![0-9])"
    r"(?:[eE](?P<power>[-+]?[0-9]{1,2})(?![0-9A-Za-z])"
    r"|\s?[×x]\s?10(?:\^\{?(?P<caret>-?[0-9]{1,2})\}?|(?P<raised>⁻?[⁰¹²³⁴-⁹]{1,2}))"
    r"|\s?(?P<scale>(?:thousand|million|billion|millones|mil|k)\b|[萬万億亿]))?"
)
_SCALES = {"thousand": 3, "mil": 3, "k": 3, "萬": 4, "万": 4, "million": 6, "millones": 6}
_SCALES |= {"億": 8, "亿": 8, "billion": 9}
_RAISED = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789")
_HEDGE = re.compile(
    r"(?:\b(?:about|around|approx\w*\.?|roughly|nearly|almost|some|over|under|than|close to|"
    r"unos|unas|casi|cerca de|más de|aproximadamente|etwa|rund)|[~≈約约近逾]|超過)"
    r"(?: an?| un| el|為|是|增加|減少|提高|降低|下降|上升|節省|[占佔有多少])?[\s*$€£]*$",
    re.IGNORECASE,
)
_RANGE = re.compile(r"\s?(?:[-–—~至到]|to|and|a)\s?")
_WORDS = {
    word: value
    for row in (
        "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
        "fifteen sixteen seventeen eighteen nineteen twenty",
        "cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce",
        "零 一 二 三 四 五 六 七 八 九 十 十一 十二",
    )
    for value, word in enumerate(row.split())
} | {"兩": 2, "una": 1}
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_WORDS |= {word: 10 * tens for tens, word in enumerate(_TENS, 2)}
_LATIN_WORDS = "|".join(word for word in _WORDS if word.isascii() and word != "once")
_SPELLED = re.compile(
    rf"\b(?ai:(?:({'|'.join(_TENS)})-)?({_LATIN_WORDS}))\b|()(十[一二]|[一二兩三四五六七八九十])"
)


_SHARE = re.compile(
    r"\b(?:(two|three)[- ])?(half|third|quarter|fifth|tenth|mitad|tercio)s?\b|(一半|三分之一)",
    re.IGNORECASE,
)
_PARTS = {"half": 2, "mitad": 2, "一半": 2, "third": 3, "tercio": 3, "三分之一": 3}
_PARTS |= {"quarter": 4, "fifth": 5, "tenth": 10}
_OUT_OF = re.compile(r"(?: \w+)? (?:in|out of|de cada) ")


def _readings(digits: str, gap: str | None) -> tuple[Decimal, Decimal | None]:
    if gap is None:
        return Decimal(digits.replace(",", ".").replace("·", ".")), None
    groups = digits.split(gap)
    grouped = Decimal("".join(groups).replace(",", "."))
    if gap == " ":
        return grouped, Decimal(groups[-1].replace(",", "."))
    if len(groups) > 2 or len(groups[1]) > 3 or gap not in ".,":
        return grouped, None
    if gap == "," and groups[1] == "000":
        # Both readings are the thousand, or any "one" in a source would vouch for 1,000.
        return grouped, grouped
    fraction = Decimal(".".join(groups))
    return (fraction, grouped) if gap == "." else (grouped, fraction)


def _number(plain: str, match: re.Match[str]) -> Number:
    power = match["power"] or match["caret"] or (match["raised"] or "0").translate(_RAISED)
    shift = _SCALES[match["scale"]] if match["scale"] else int(power)
    sign = -1 if match["sign"] in ("-", "–") else 1
    value, other = _readings(match["digits"], match["gap"])
    unit, end = unit_at(plain, match.end())
    return Number(
        sign * value.scaleb(shift),
        unit.name if unit else None,
        match.start(),
        end,
        None if other is None else sign * other.scaleb(shift),
        bool(_HEDGE.search(plain, max(0, match.start() - 20), match.start())),
    )


def find_numbers(text: str) -> list[Number]:
    """The numbers written in digits. Those inside names (H1N1, COVID-19) are left out, and both
    ends of a range get its unit and its "about"."""
    plain = text.translate(_PLAIN)
    numbers = [_number(plain, match) for match in _NUMBER.finditer(plain)]
    for at, (low, high) in enumerate(pairwise(numbers)):
        if not low.is_year and _RANGE.fullmatch(plain, low.end, high.start):
            numbers[at] = numbers[at]._replace(unit=low.unit or high.unit)
            numbers[at + 1] = high._replace(hedged=low.hedged or high.hedged)
    return numbers


def spelled_numbers(text: str) -> list[Number]:
    """Small whole numbers in English, Spanish or Chinese words, and "a fifth" as 20%."""
    numbers = []
    for match in _SPELLED.finditer(text):
        value = sum(_WORDS[word.lower()] for word in match.groups() if word)
        unit, end = unit_at(text, match.end())
        numbers.append(Number(Decimal(value), unit.name if unit else None, match.start(), end))
    shares = [
        Number(100 * part.value / whole.value, "%", part.start, whole.end)
        for part, whole in pairwise(numbers)
        if whole.value and _OUT_OF.fullmatch(text, part.end, whole.start)
    ]
    for match in _SHARE.finditer(text):
        parts = _PARTS.get((match[2] or match[3]).casefold(), 1)
        shares.append(
            Number(
                Decimal(100 * _WORDS.get((match[1] or "").lower(), 1)) / parts, "%", *match.span()
            )
        )
    return numbers + shares


def _rounds_to(stated: Decimal, exact: Decimal, hedged: bool) -> bool:
    gap = abs(stated - exact)
    last_place = Decimal(1).scaleb(int(stated.as_tuple().exponent))
    if gap <= last_place / 2:
        return gap <= abs(exact) / 4
    # The zeros of 1,200 may stand for 1,214, but 10 is no honest rounding of 14.
    zeros = Decimal(1).scaleb(int(stated.normalize().as_tuple().exponent))
    if hedged:
        return gap <= max(zeros, last_place) and gap <= abs(exact) / 8
    return stated.copy_abs() >= 100 and gap <= zeros / 2 and gap <= abs(exact) / 20


def _factors(stated: Number, source: Number) -> list[Decimal]:
    """What the source's value may be multiplied by to be in the stated unit."""
    if stated.unit and source.unit:
        to, given = UNITS[stated.unit], UNITS[source.unit]
        return [given.size / to.size] if to.dimension == given.dimension else []
    if stated.unit == "%" and abs(source.value) < 1:
        return [Decimal(1), Decimal(100)]
    if source.unit == "%" and abs(stated.value) < 1:
        return [Decimal(1), Decimal("0.01")]
    return [Decimal(1)]


def agrees(stated: Number, source: Number, *, signed: bool = True) -> bool:
    """Whether `stated` is `source`, respelled, converted or honestly rounded.

    A missing unit fits any unit. Pass `signed=False` where words carry the direction, so that
    "fell by 3.2" agrees with -3.2.
    """
    pairs = [
        (stated.value, source.value),
        (stated.other, source.value),
        (stated.value, source.other),
    ]
    for said, exact in pairs:
        if said is None or exact is None:
            continue
        if not signed:
            said, exact = abs(said), abs(exact)
        if stated.is_year and source.is_year:
            return said == exact
        if any(_rounds_to(said, exact * by, stated.hedged) for by in _factors(stated, source)):
            return True
    return False

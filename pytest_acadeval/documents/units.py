"""Units of measurement, and their spellings."""

import re
from decimal import Decimal
from typing import NamedTuple


class Unit(NamedTuple):
    name: str
    dimension: str
    size: Decimal


# Each row: the size in the dimension's base unit, the name, then the other spellings. A spelling
# that ends in "+" also has a plural in "s".
_TABLE = {
    "share": ["1 % ％ percent per_cent pct por_ciento por_cento Prozent pour_cent"],
    "points": [
        "1 pp percentage_point+ percentage-point+ point+ puntos_porcentuales punto+ "
        "pontos_percentuais ponto+ Prozentpunkte Prozentpunkten Punkte 個百分點 个百分点 百分點"
    ],
    "mass": [
        "0.000001 µg μg mcg ug microgram+ 微克",
        "0.001 mg milligram+ 毫克",
        "1 g gram+ gramo+ 公克 克",
        "1000 kg kilogram+ kilo+ 公斤 千克",
        "1000000 t tonne+ ton+ tonelada+ 公噸 噸",
    ],
    "length": [
        "0.000000001 nm nanometre+ nanometer+ 奈米",
        "0.000001 µm μm micrometre+ micrometer+ micron+ 微米",
        "0.001 mm millimetre+ millimeter+ 毫米 公釐",
        "0.01 cm centimetre+ centimeter+ 公分 厘米",
        "1 m metre+ meter+ metro+ 公尺",
        "1000 km kilometre+ kilometer+ 公里",
    ],
    "volume": ["0.001 mL ml millilitre+ milliliter+ 毫升", "1 L litre+ liter+ litro+ 公升"],
    "time": [
        "0.001 ms millisecond+ 毫秒",
        "1 s sec second+ segundo+ 秒",
        "60 min minute+ minuto+ Minuten 分鐘 分钟",
        "3600 h hr+ hour+ hora+ Stunden 小時 個小時 小时",
        "86400 day day+ día+ dia+ Tage Tagen 天",
        "604800 week week+ wk semana+ Wochen 週 周",
        "2629800 month month+ mes meses Monate Monaten 個月 个月",
        "31557600 year year+ yr+ año+ ano+ Jahre Jahren 年 歲",
    ],
    "pressure": ["1 mmHg mm_Hg 毫米汞柱"],
    "celsius": ["1 °C ºC ℃ °_C degrees_Celsius degrees_C"],
    "fahrenheit": ["1 °F degrees_Fahrenheit"],
    "energy": ["1 Wh", "1000 kWh kilowatt-hour+", "1000000 MWh", "1000000000 GWh"],
    "sound": ["1 dB dBA decibel+ 分貝"],
    "amount": ["0.001 µmol μmol", "1 mmol"],
}


def _spellings() -> dict[str, Unit]:
    units = {}
    for dimension, rows in _TABLE.items():
        for size, name, *others in map(str.split, rows):
            for spelling in (name, *others):
                singular = spelling.rstrip("+").replace("_", " ")
                plural = singular + "s" * spelling.endswith("+")
                units[singular] = units[plural] = Unit(name, dimension, Decimal(size))
    return units


UNITS = _spellings()
_CHOICES = "|".join(
    re.escape(spelling).replace(r"\ ", r"\s") + (r"(?![A-Za-zÀ-ÿ'’])" * (spelling[-1] < "\u2e80"))
    for spelling in sorted(UNITS, key=lambda spelling: (-len(spelling), spelling))
).replace("%(?![A-Za-zÀ-ÿ'’])", "%")
_UNIT = re.compile(rf"[*_]{{0,2}}(?:\s{{1,3}}|-)?(?:(?:more|fewer|extra)\s)?({_CHOICES})")


def unit_at(text: str, position: int) -> tuple[Unit | None, int]:
    """The unit that follows a number which ends at `position`, and where that unit ends."""
    match = _UNIT.match(text, position)
    return (UNITS[re.sub(r"\s", " ", match[1])], match.end()) if match else (None, position)

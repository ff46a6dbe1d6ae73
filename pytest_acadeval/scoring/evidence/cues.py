"""Words that carry direction, contrast and doubt, in English, Spanish and Chinese."""

import re
from collections.abc import Iterable
from typing import Literal

from pytest_acadeval.documents.words import NEGATION, unaccented

Direction = Literal["up", "down"]


def cue(latin: str, chinese: str = "") -> re.Pattern[str]:
    """Any of these patterns, which spaces separate. `_` is white space, and a Latin pattern is a
    whole word unless it ends in `*`."""
    words = "|".join(word[:-1] + r"\w*" if word.endswith("*") else word for word in latin.split())
    whole = rf"(?<![a-zà-ÿ])(?:{words})(?![a-zà-ÿ])"
    return re.compile("|".join([whole, *chinese.split()]).replace("_", r"\s+"), re.IGNORECASE)


_DIRECTIONS: dict[Direction, re.Pattern[str]] = {
    "up": cue(
        "increas* rais(?:e|es|ed|ing) rise rises rising rose risen higher more(?!_than) greater gain* "
        "longer boost* grew elevat* lengthen* extend* above added aument* subi* mayor* más increment*",
        "增加 上升 提高 提升 升高 較高 高出 高於 延長 增長 多出 多了 高了 較多 增產",
    ),
    "down": cue(
        "decreas* reduc* lower* fall falls fallen fell drop* fewer less(?!_than) declin* cuts? shorte* "
        "loss* lost below sav(?:e|es|ed|ing|ings) cool(?:ed|er|ing) disminu* reduj* baj* menor* menos "
        "caíd* cay* descen*",
        "減少 下降 降低 較低 低於 縮短 少了 低了 較少 降幅 下滑 減產 降溫",
    ),
}
_NO_EFFECT = cue(
    "null similar* unchanged same equal* equivalent negligible non-?significant* insignificant* "
    "little zero inconclusive flat compatible chance cross(?:es|ed|ing) spann?(?:s|ed|ing) ineffective "
    "nul[oa] igual*",
    "相近 相當 相同 持平 差不多 涵蓋 跨越",
)
COMPARISON = cue(
    "than versus vs compared? comparison unlike whereas while contrast* but although though "
    "against like similar* consistent agree* disagree* conflict* contradict* replicat* confirm* "
    "match* earlier differ* frente mientras pero aunque",
    "相較 相比 比 而 但 不同 一致 相反",
)
CALCULATION = cue(
    "calculat* comput* deriv* implie[sd] imply* equivalent equat* total* combined together "
    "altogether pooled sum average[sd]?_of in_all i\\.e that_is works?_out amounts?_to corresponds?_to "
    "my calcul* equival* suma*",
    "合計 共計 總計 總共 換算 計算 推算 相當於",
)
RETRACTED = cue("retract* withdrawn retirad*", "撤回 撤稿 撤銷")


def directions(text: str) -> set[Direction]:
    return {name for name, pattern in _DIRECTIONS.items() if pattern.search(text)}


def denies_effect(text: str) -> bool:
    return bool(NEGATION.search(text) or _NO_EFFECT.search(text))


def mentions(text: str, terms: Iterable[str]) -> bool:
    """Whether a word of the text begins with one of the terms, whatever its case and accents."""
    plain = " ".join(re.sub(r"[-‐‑–*]", " ", unaccented(text)).split())
    wanted = (unaccented(term).replace("-", " ") for term in terms)
    return any(re.search("(?<![a-z])" * term.isascii() + re.escape(term), plain) for term in wanted)

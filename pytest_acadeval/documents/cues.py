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


CHANGES: dict[Direction, re.Pattern[str]] = {
    "up": cue(
        "increas* rais(?:e|es|ed|ing) rises? rising rose risen gain* boost* grew elevat* "
        "lengthen* aument* subi* increment* elev[óa]",
        "增加 上升 提高 提升 升高 高出 延長 增長 多出 增產",
    ),
    "down": cue(
        "decreas* reduc* lower(?:s|ed|ing) falls? fallen fell drop* declin* cuts? shorten* "
        "sav(?:e|es|ed|ing|ings) cool(?:ed|ing) disminu* reduj* baj[óa] caíd* cay[óe]* descen*",
        "減少 下降 降低 縮短 降幅 下滑 減產 降溫",
    ),
}
COMPARATIVES: dict[Direction, re.Pattern[str]] = {
    "up": cue(
        "higher more(?!_than) greater longer warmer mayor* más(?!_de)",
        "較高 高於 多了 高了 較多 高_",
    ),
    "down": cue(
        "lower fewer less(?!_than) shorter cooler menor* menos(?!_de)",
        "較低 低於 少了 低了 較少 低_",
    ),
}
_NO_EFFECT = cue(
    "null similar* unchanged same equal* equivalent negligible non-?significant* insignificant* "
    "little zero inconclusive flat compatible chance cross(?:es|ed|ing) spann?(?:s|ed|ing) "
    "ineffective indistinguishable nul[oa] igual* ningun*",
    "相近 相當 相同 持平 差不多 涵蓋 跨越",
)
COMPARISON = cue(
    r"than(?!_\d) versus vs compared? comparison unlike whereas while contrast* but although "
    "though against like similar* consistent agree* disagree* conflict* contradict* replicat* "
    "confirm* match* earlier differ(?:s|ed)? respectively frente mientras pero aunque",
    "相較 相比 比 而 但 不同 一致 相反 分別",
)
CALCULATION = cue(
    "calculat* comput(?:e|ed|ation) deriv* implie[sd] imply* equivalent equat* total* combined "
    "together altogether pooled sum in_all i\\.e that_is works?_out amounts?_to corresponds?_to "
    "my calcul* equival* suma*",
    "合計 共計 總計 總共 換算 計算 推算 相當於",
)
HEDGE = cue(
    "may might could would whether if unknown unclear uncertain* cannot need* should expect* "
    "plausib* podría* si",
    "可能 是否 尚待 能否",
)
RETRACTED = cue("retract* withdrawn retirad*", "撤回 撤稿 撤銷")


def directions(text: str) -> set[Direction]:
    return {way for way in CHANGES if CHANGES[way].search(text) or COMPARATIVES[way].search(text)}


def denies_effect(text: str) -> bool:
    return bool(NEGATION.search(text) or _NO_EFFECT.search(text))


def mentions(text: str, terms: Iterable[str]) -> bool:
    """Whether a word of the text begins with one of the terms, whatever its case and accents."""
    plain = " ".join(re.sub(r"[-‐‑–*]", " ", unaccented(text)).split())
    wanted = (unaccented(term).replace("-", " ") for term in terms)
    return any(re.search("(?<![a-z])" * term.isascii() + re.escape(term), plain) for term in wanted)

"""Reduce text to what an honest quote keeps, remembering where each character came from."""

import re
import unicodedata
from array import array
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

_SAME = {
    # Quotation marks, brackets and table rules separate words, and say nothing themselves.
    **dict.fromkeys("'‘’‚‛ʼ′`´\"“”„‟″«»‹›「」『』[]【】|", " "),
    **dict.fromkeys("-‐‑‒–—―−﹣－", "-"),
    **dict.fromkeys("。｡·", "."),
    "、": ",",
    "⁄": "/",
    # Markdown's marks, and those that PDF readers leave at a hyphenated line end.
    **dict.fromkeys("*_#^\\•\ufffe", ""),
}
# A hyphen goes unless it can be a sign or part of a number's range; a space goes unless it
# separates digits. Line wrapping adds and removes both.
_NOISE = re.compile(r"(?<!\d) +| ++(?!\d)|(?<= ) +|-++(?! *+\.?\d)|(?<=-)-+")
_INVISIBLE = re.compile("\0+")
_STACKED_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]{2,}")
_MARKER = re.compile(
    r"\[\^?\d{1,4}(?:(?:\] ?[,–-]? ?\[\^?| ?[,;–-] ?)\d{1,4}){0,30}\]"
    r"|(?:(?<=[^\W\d⁰¹²³⁴-⁹]{3})|(?<=[.,;:)。，]))[⁰¹²³⁴-⁹]++(?:[,⁻][⁰¹²³⁴-⁹]++)*+"
)
_SHORT_TEXT = 1_000


class Folded(NamedTuple):
    text: str
    origins: "array[int]"
    """For each character of `text`, its offset in the original."""


@lru_cache(maxsize=16384)
def _fold_character(character: str) -> str:
    if character in _SAME:
        return _SAME[character]
    if character.isspace():
        return " "
    if unicodedata.category(character) in ("Cf", "Cc") or "\ufe00" <= character <= "\ufe0f":
        return ""
    plain = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", character).casefold())
    return "".join(_SAME.get(part, part) for part in plain)


def _cut(folded: Folded, gaps: Iterable[re.Match[str]]) -> Folded:
    kept, origins, position = [], array("i"), 0
    for gap in gaps:
        kept.append(folded.text[position : gap.start()])
        origins.extend(folded.origins[position : gap.start()])
        position = gap.end()
    kept.append(folded.text[position:])
    origins.extend(folded.origins[position:])
    return Folded("".join(kept), origins)


def _fold(text: str) -> Folded:
    table = {ord(character): _fold_character(character) or "\0" for character in set(text)}
    expanding = "".join(re.escape(chr(code)) for code, piece in table.items() if len(piece) > 1)
    origins, position = array("i"), 0
    for match in re.finditer(f"[{expanding}]", text) if expanding else ():
        origins.extend(range(position, match.start()))
        origins.extend([match.start()] * len(table[ord(match[0])]))
        position = match.end()
    origins.extend(range(position, len(text)))
    rough = _STACKED_ACCENTS.sub(
        lambda accents: "".join(sorted(accents[0], key=unicodedata.combining)),
        text.translate(table),
    )
    visible = _cut(Folded(rough, origins), _INVISIBLE.finditer(rough))
    return _cut(visible, _NOISE.finditer(visible.text))


# Two caches, so that a stream of quotes never evicts the sources in which they are sought.
_fold_short = lru_cache(maxsize=1024)(_fold)
_fold_long = lru_cache(maxsize=256)(_fold)


def fold(text: str) -> Folded:
    """Drop case, white space, hyphenation, quotation marks, ligatures and Unicode form."""
    return _fold_short(text) if len(text) < _SHORT_TEXT else _fold_long(text)


@lru_cache(maxsize=256)
def fold_unmarked(text: str) -> Folded:
    """As `fold`, and without the text's own citation markers, which quotes usually leave out."""
    return fold(_MARKER.sub(lambda marker: " " * len(marker[0]), text))

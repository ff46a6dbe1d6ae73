"""Reduce text to what an honest quote keeps, remembering where each character came from."""

import re
import unicodedata
from array import array
from functools import lru_cache
from typing import NamedTuple

_SAME = {
    **dict.fromkeys("'‘’‚‛′`´\"“”„‟″«»‹›「」『』", "'"),
    **dict.fromkeys("-‐‑‒–—―−﹣－", "-"),
    **dict.fromkeys("。｡·", "."),
    "、": ",",
    # Markdown emphasis, and the marks that PDF readers leave at a hyphenated line end.
    **dict.fromkeys("*_\ufffe\x02", ""),
}
# A hyphen goes unless it can be a sign or part of a number's range; a space goes unless it
# separates digits. Line wrapping adds and removes both.
_NOISE = re.compile(r"(?<!\d) +| +(?![ \d])|(?<= ) +|-+(?! *\.?[-\d])|(?<=-)-+|(?<=')'+")


class Folded(NamedTuple):
    text: str
    origins: "array[int]"
    """For each character of `text`, its offset in the original."""


@lru_cache(maxsize=8192)
def _fold_character(character: str) -> str:
    if character in _SAME:
        return _SAME[character]
    if character.isspace():
        return " "
    if unicodedata.category(character) in ("Cf", "Cc"):
        return ""
    plain = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", character).casefold())
    return "".join(_SAME.get(part, part) for part in plain)


@lru_cache(maxsize=64)
def fold(text: str) -> Folded:
    """Drop case, white space, hyphenation, quote style, ligatures and Unicode form."""
    pieces = [_fold_character(character) for character in text]
    spread = array("l", (offset for offset, piece in enumerate(pieces) for _ in piece))
    rough = "".join(pieces)
    kept, origins, position = [], array("l"), 0
    for noise in _NOISE.finditer(rough):
        kept.append(rough[position : noise.start()])
        origins.extend(spread[position : noise.start()])
        position = noise.end()
    kept.append(rough[position:])
    origins.extend(spread[position:])
    return Folded("".join(kept), origins)

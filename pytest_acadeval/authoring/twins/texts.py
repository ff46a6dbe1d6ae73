"""Strategies over plain text: other spellings, other numbers, ids and unrelated prose."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from decimal import Decimal
from itertools import compress
from typing import NamedTuple

from hypothesis import strategies as st

from pytest_acadeval.documents.numbers import agrees, find_numbers

FICTIONAL = "Fictional study, written for pytest-acadeval."
_FULL_WIDTH = str.maketrans("0123456789.%", "０１２３４５６７８９．％")
_RESPELLINGS: dict[str, Callable[[str], str]] = {
    r"\d+(?:\.\d+)*%?": lambda number: number.translate(_FULL_WIDTH),
    r"[^\W\d\x00-\x7f]": lambda letter: unicodedata.normalize("NFD", letter),
    r"f[il]": {"fi": "ﬁ", "fl": "ﬂ"}.__getitem__,
    r"(?<=[^\W\d])[-'](?=[^\W\d])": {"-": "\u2010", "'": "’"}.__getitem__,
    r"(?<=\S) (?=\S)": lambda _: "\u00a0",
}
# About an invented town, so that none can bear on anybody's question.
_UNRELATED = (
    "The bell tower of Velmora keeps a log of every peal.",
    "Velmora's ringers chose Orrin's Round on 63% of market days.",
    "The Velmora tenor rope was not renewed until the third winter.",
    "Muffling the Velmora clappers reduced complaints from the belfry's neighbours.",
    "No Velmora sexton recalled a cracked handbell.",
)


class Respelling(NamedTuple):
    start: int
    end: int
    new: str


def respellings(
    text: str, most_of_a_kind: int | None = None
) -> st.SearchStrategy[list[Respelling]]:
    """One or more places at which the text may be encoded otherwise, in order."""
    places: list[Respelling] = []
    for pattern, convert in _RESPELLINGS.items():
        found = (Respelling(*m.span(), convert(m[0])) for m in re.finditer(pattern, text))
        places += [p for p in found if p.new != text[p.start : p.end]][:most_of_a_kind]
    if not places:
        return st.nothing()
    # Each draw changes about half of the places, so that few solves cover them all.
    chosen = st.tuples(*[st.booleans()] * len(places))
    return chosen.map(lambda marks: sorted(compress(places, marks)) or places[:1])


def respell(text: str, places: Sequence[Respelling]) -> str:
    for start, end, new in reversed(places):
        text = text[:start] + new + text[end:]
    return text


def unicode_forms(text: str) -> st.SearchStrategy[str]:
    """`text` as other programs encode it: with some no-break spaces, ligatures, decomposed accents,
    full-width numbers, or typographic hyphens or apostrophes. Empty if none applies."""
    return respellings(text).map(lambda places: respell(text, places))


def other_numbers(written: str) -> st.SearchStrategy[str]:
    """`written`, such as "38.5%", with its first number between a quarter and three quarters as
    large. No result is an honest rounding of it. Empty if there is no such number."""
    digits, numbers = re.search(r"\d+(?:[.,](\d+))?", written), find_numbers(written)
    if not digits or not numbers or numbers[0].other is not None:
        return st.nothing()
    exact, places = Decimal(digits[0].replace(",", ".")), len(digits[1] or "")
    point = "," if "," in digits[0] else "."
    spelt = (f"{exact * share / 20:.{places}f}".replace(".", point) for share in range(15, 4, -1))
    others = [
        other
        for other in dict.fromkeys(written.replace(digits[0], new, 1) for new in spelt)
        for number in find_numbers(other)[:1]
        if number.value and not agrees(number, numbers[0]) and not agrees(numbers[0], number)
    ]
    return st.sampled_from(others) if others else st.nothing()


def source_ids() -> st.SearchStrategy[str]:
    """Valid ids that say nothing, in the shapes that real collections use."""
    shapes = st.sampled_from(("s{}", "doc-{}", "PMC{}", "Ref_{}b", "{}-v2"))
    return st.builds(str.format, shapes, st.integers(100, 999_999))


def unrelated_texts() -> st.SearchStrategy[str]:
    """The text of a fictional source that bears on no real question."""
    sentences = st.lists(st.sampled_from(_UNRELATED), min_size=1, unique=True)
    return sentences.map(lambda chosen: " ".join([FICTIONAL, *chosen]))

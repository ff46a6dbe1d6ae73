"""Strategies over plain text: other spellings, other numbers, ids and unrelated prose."""

import re
import unicodedata
from collections.abc import Callable
from decimal import Decimal

from hypothesis import strategies as st

from pytest_acadeval.documents.numbers import agrees, find_numbers

FICTIONAL = "Fictional study, written for pytest-acadeval."
_FULL_WIDTH = str.maketrans("0123456789%", "０１２３４５６７８９％")
_RESPELLINGS: tuple[Callable[[str], str], ...] = (
    lambda text: text.replace(" ", "\u00a0"),
    lambda text: text.replace("fi", "ﬁ").replace("fl", "ﬂ"),
    lambda text: unicodedata.normalize("NFD", text),
    lambda text: text.translate(_FULL_WIDTH),
    lambda text: re.sub(r"(?<=[^\W\d])-(?=[^\W\d])", "\u2010", text),
    lambda text: re.sub(r"(?<=[^\W\d])'(?=[^\W\d])", "’", text),
)
# About an invented town, so that none can bear on anybody's question.
_UNRELATED = (
    "The bell tower of Velmora keeps a log of every peal.",
    "Velmora's ringers chose Orrin's Round on 63% of market days.",
    "The Velmora tenor rope was not renewed until the third winter.",
    "Muffling the Velmora clappers reduced complaints from the belfry's neighbours.",
    "No Velmora sexton recalled a cracked handbell.",
)


def respellings(text: str) -> list[str]:
    return [other for other in dict.fromkeys(f(text) for f in _RESPELLINGS) if other != text]


def unicode_forms(text: str) -> st.SearchStrategy[str]:
    """`text` as another program would encode it: with no-break spaces, ligatures, decomposed
    accents, full-width digits, or typographic hyphens or apostrophes. Empty if none applies."""
    others = respellings(text)
    return st.sampled_from(others) if others else st.nothing()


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

"""Whether a text needs this machine's fonts, and whether the machine has them."""

from functools import cache

from pytest_acadeval.exporting.glyphs import boxed_characters
from pytest_acadeval.exporting.pandoc import typeset

# The fonts inside Typst cover Latin, Greek, Cyrillic, punctuation and mathematical signs.
_BUILT_IN = (range(0x250), range(0x370, 0x500), range(0x1E00, 0x2300))
_SAMPLE_CHARS = 200


def beyond_built_in(text: str) -> str:
    """The characters that need the machine's fonts. Without any, a PDF is the same everywhere."""
    return "".join(sorted(c for c in set(text) if all(ord(c) not in block for block in _BUILT_IN)))


@cache
def _boxes(characters: str) -> str:
    return "".join(boxed_characters(typeset(f"a {characters}".encode(), True)).values())


def missing_fonts(text: str) -> str | None:
    """What to install so that a PDF can show the text; None if nothing."""
    needed = beyond_built_in(text)[:_SAMPLE_CHARS]
    if needed and (boxes := _boxes(needed)):
        return (
            f"no installed font has {boxes[:10]}; for Chinese, Japanese and Korean install "
            "Noto CJK (on Debian and Ubuntu: apt-get install fonts-noto-cjk)"
        )
    return None

"""A manuscript in any format that the readers take, citing in any usual style."""

import re
import unicodedata
from collections.abc import Iterator

from pytest_acadeval.documents.readers import DOCUMENT_SUFFIXES, UNREAD_SUFFIXES, read_bytes
from pytest_acadeval.documents.readers.front import SCANNED_PAGES, without_front_matter
from pytest_acadeval.documents.readers.text import unfenced
from pytest_acadeval.documents.references import find_references
from pytest_acadeval.importers.base import Given, Imported

FORMAT = "draft"
_PRINTED_NOTE = re.compile(r"(?<=\n\n)([⁰¹²³⁴-⁹]{1,3}) ?(\w.*(?:\n.+)*)")
_NOTE_MARK = re.compile(r"(?:(?<=[^\W\d⁰¹²³⁴-⁹]{3})|(?<=[.,;:)”。]))[⁰¹²³⁴-⁹]{1,3}")


def detect(given: Given) -> bool:
    suffix = given.path.suffix.lower()
    if given.path.is_dir():
        return False
    is_piped = not suffix and not given.values and not given.path.is_file()
    return is_piped or suffix in DOCUMENT_SUFFIXES | UNREAD_SUFFIXES


def _with_footnotes(text: str) -> str:
    """A PDF prints a footnote as a raised number at the foot of a page."""
    if any((reference.key or "").isdigit() for reference in find_references(text)):
        return text
    keys = {
        raised: f"[^{unicodedata.normalize('NFKC', raised)}]"
        for raised, _ in _PRINTED_NOTE.findall(text)
    }
    text = _PRINTED_NOTE.sub(lambda note: f"{keys[note[1]]}: {' '.join(note[2].split())}", text)
    return _NOTE_MARK.sub(lambda mark: keys.get(mark[0], mark[0]), text)


def load(given: Given) -> Iterator[Imported]:
    document = read_bytes(given.data, str(given.path))
    text = without_front_matter(unfenced(document.text))
    scanned = document.properties.get(SCANNED_PAGES)
    yield Imported(
        id=given.path.stem,
        text=_with_footnotes(text) if document.layout.pages else text,
        not_checked=[f"Pages {scanned}: they are scanned, with no text."] if scanned else [],
    )

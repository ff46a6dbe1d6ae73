"""Read a user's file as a `Document`.

Markdown and plain text come back as they are. Every other format comes back in Markdown's
notation, so that one parser finds the sentences and citations of all: `#` headings, `-` and `1.`
list items, `|` table rows, `[^1]` footnotes, and raised digits as `¹²`.
"""

from importlib import import_module
from pathlib import Path, PurePath

from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.contract.sources import Document
from pytest_acadeval.documents.readers.limits import check_length, check_size, read_file

_READERS = {
    **dict.fromkeys((".md", ".markdown", ".qmd", ".rmd"), "markdown"),
    **dict.fromkeys((".txt", ".text", ".tex"), "plain"),
    **dict.fromkeys((".xml", ".nxml", ".jats"), "jats"),
    **dict.fromkeys((".html", ".htm", ".xhtml"), "webpage"),
    ".pdf": "pdf",
    ".docx": "docx",
}
DOCUMENT_SUFFIXES = frozenset(_READERS)
UNREAD_SUFFIXES = frozenset({".doc", ".odt", ".rtf", ".epub", ".pages"})


def _reader(data: bytes, name: str) -> str:
    suffix = PurePath(name).suffix.lower()
    if data.startswith(b"%PDF-"):
        return "pdf"
    if suffix in UNREAD_SUFFIXES or data.startswith(b"{\\rtf"):
        raise InputError(f"{name}: this format is not read; save it as DOCX, PDF or plain text")
    return _READERS.get(suffix, "docx" if data.startswith(b"PK\x03\x04") else "plain")


def read_bytes(data: bytes, name: str) -> Document:
    """Read the content of a file called `name`. Raises `InputError`."""
    check_size(len(data), name)
    document: Document = import_module(f"{__name__}.{_reader(data, name)}").read(data, name)
    check_length(len(document.text), name)
    return document


def read_document(path: Path) -> Document:
    return read_bytes(read_file(path), str(path))

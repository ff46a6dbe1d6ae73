"""Read a user's file as a `Document`."""

import re
from pathlib import Path

from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.contract.sources import Document, Layout

DOCUMENT_SUFFIXES = frozenset({".md", ".txt"})


def read_bytes(data: bytes, name: str) -> Document:
    """Read the content of a file called `name`. Raises `InputError`."""
    try:
        text = data.decode("utf-8-sig").replace("\r\n", "\n")
    except UnicodeDecodeError as error:
        raise InputError(f"{name}: byte {error.start} is not UTF-8; save it as UTF-8") from error
    headings = re.finditer(r"^#{1,6} +(.+)$", text, re.MULTILINE)
    sections = [(heading.start(), heading.group(1).strip()) for heading in headings]
    return Document(text=text, layout=Layout(sections=sections, lines=True))


def read_document(path: Path) -> Document:
    return read_bytes(path.read_bytes(), str(path))

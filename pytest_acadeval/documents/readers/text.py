"""Decode text files as editors and spreadsheets save them."""

import codecs
import re
from pathlib import Path

from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.documents.readers.limits import read_file

# The UTF-32 marks come first, because one of them starts with a UTF-16 mark.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_BINARY_KINDS = {
    b"PK\x03\x04": "a zip archive, such as an Excel or Word file",
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    b"\x1f\x8b": "a gzip archive",
    b"%PDF-": "a PDF",
}
# These have the same byte in the Western, Central European and Turkish Windows code pages,
# so a legacy file that uses no others can be read without guessing which one it is in.
_SHARED = "€…‘’“”•–—™\xa0§©«®°±µ·»×ÁÂÄÇÉËÍÎÓÔÖÚÜßáâäçéëíîóôöúü".encode("cp1252")
_AMBIGUOUS = re.compile(rb"[^\x01-\x7f%s]|[\x80-\xff]{4}|[\xc2-\xdf][\x80-\xbf]" % _SHARED)


def _encoding(data: bytes, declared: str | None) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[0:4096:2].count(0), data[1:4096:2].count(0)
    if max(even, odd) > min(len(data), 4096) // 8 + 4 * min(even, odd):
        return "utf-16-le" if odd > even else "utf-16-be"
    # A declaration that could be read as ASCII is not in UTF-16, whatever it says.
    return declared if declared and not declared.lower().startswith("utf") else "utf-8"


def _decode(data: bytes, name: str, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except LookupError as error:
        raise InputError(f"{name}: unknown encoding {encoding!r}; save it as UTF-8") from error
    except UnicodeDecodeError as error:
        if encoding == "utf-8" and not _AMBIGUOUS.search(data):
            return data.decode("cp1252")
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(
            f"{name}, line {line}: byte 0x{data[error.start]:02X} is not valid in the encoding "
            f"{encoding.upper()}; save the file as UTF-8 (in Excel, as 'CSV UTF-8')"
        ) from error


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return False
    return True


def decode_text(data: bytes, name: str, declared: str | None = None) -> str:
    """The text of a file called `name`, with LF line ends and no byte-order mark.

    `declared` is the encoding that the file names for itself, as XML and HTML may.
    Raises `InputError` for binary data, and rather than guess at a legacy encoding.
    """
    for magic, kind in _BINARY_KINDS.items():
        if data.startswith(magic):
            raise InputError(f"{name}: this is {kind}, not text; unpack or export it as UTF-8 text")
    # Editors that convert a file to UTF-8 leave its old declaration in place.
    if declared and not data.isascii() and _is_utf8(data):
        declared = None
    text = _decode(data, name, _encoding(data, declared)).lstrip("\ufeff")
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise InputError(
            f"{name}, line {line}: a NUL character, so this is binary data or damaged text; "
            "remove it, or export the file as UTF-8 text"
        )
    return re.sub(r"\r\r?\n|\r", "\n", text)


def read_text(path: Path) -> str:
    """The text of a user's file or pipe. Raises `InputError`."""
    return decode_text(read_file(path), str(path))


def unfenced(text: str) -> str:
    """Blank the code fence around a text that was copied whole from a chat. Offsets hold."""
    opening = re.match(r"\s*+(`{3,}+)(?:json\w*|[ct]sv|markdown|md|text)?[ \t]*\n", text)
    body = text[opening.end() :].rstrip() if opening else ""
    if not opening or body.find(f"\n{opening[1]}") != len(body) - len(opening[1]) - 1:
        return text
    return re.sub(".", " ", opening[0]) + body[: -len(opening[1])]

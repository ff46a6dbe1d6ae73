"""Word files, read as they stand with every tracked change accepted."""

import io
import zipfile
import zlib
from xml.etree.ElementTree import Element, SubElement

from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.contract.sources import Document
from pytest_acadeval.documents.readers.docx_styles import Styles
from pytest_acadeval.documents.readers.front import doi_in, names_in, own_doi
from pytest_acadeval.documents.readers.limits import MAX_MARKUP_BYTES, check_size
from pytest_acadeval.documents.readers.notation import line_of, write_text
from pytest_acadeval.documents.readers.safe_xml import parse_xml

_UNPRINTED = ("del", "moveFrom", "Fallback", "pPr", "rPr", "tblPr", "trPr", "tcPr", "sdtPr", "rt")
_CHARACTERS = {"tab": " ", "noBreakHyphen": "-"}
_AS_HTML = {"tbl": "table", "tr": "tr", "tc": "td", "br": "br", "cr": "br", "sup": "sup"}
_NOTE_KINDS = {"footnoteReference": "footnote", "endnoteReference": "endnote"}
# Insert > Symbol stores a position in the Symbol font instead of a character.
_SYMBOLS = dict(
    zip(
        "F02D F03C F03E F044 F061 F062 F063 F064 F067 F06B F06D F0A3 F0B0 F0B1 F0B3 F0B4".split(),  # noqa: SIM905
        "−<>Δαβχδγκμ≤°±≥×",
        strict=True,
    )
)


class _Archive:
    def __init__(self, data: bytes, name: str) -> None:
        self._zip, self._name = zipfile.ZipFile(io.BytesIO(data)), name
        self._unpacked = 0

    def part(self, path: str) -> Element:
        """The XML of one part, or an empty element where there is no such part."""
        try:
            entry = self._zip.getinfo(path)
        except KeyError:
            return Element("missing")
        self._unpacked += entry.file_size
        check_size(self._unpacked, f"{self._name}, once unpacked", MAX_MARKUP_BYTES)
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile("Word does not use this compression")
        with self._zip.open(entry) as stream:
            # Asking for the declared size keeps a false declaration from unpacking more.
            return parse_xml(stream.read(entry.file_size), f"{self._name} ({path})")

    def main_part(self) -> Element:
        links = self.part("_rels/.rels")
        targets = (x.get("Target") for x in links if x.get("Type", "").endswith("/officeDocument"))
        return self.part((next(targets, None) or "word/document.xml").lstrip("/"))


class _Converter:
    def __init__(self, styles: Styles) -> None:
        self._styles = styles
        self.notes: dict[tuple[str, str | None], int] = {}

    def convert(self, source: Element, target: Element) -> None:
        for child in source:
            if child.tag in _UNPRINTED:
                continue
            if text := self._text(child):
                SubElement(target, "span").text = text
            else:
                self.convert(child, self._holder(child, target))

    def _text(self, element: Element) -> str | None:
        if element.tag in _NOTE_KINDS:
            key = _NOTE_KINDS[element.tag], element.get("id")
            return f"[^{self.notes.setdefault(key, len(self.notes) + 1)}]"
        if element.tag == "sym":
            return _SYMBOLS.get(element.get("char", "").upper(), "\ufffd")
        return element.text if element.tag == "t" else _CHARACTERS.get(element.tag)

    def _holder(self, element: Element, target: Element) -> Element:
        if element.tag == "p":
            if level := self._styles.heading_level(element):
                return SubElement(target, f"h{level}")
            marker = self._styles.marker(element)
            return SubElement(target, "li", marker=marker) if marker else SubElement(target, "p")
        if element.tag == "r" and self._styles.is_raised(element):
            # Word splits one superscript into runs wherever it was edited.
            continued = len(target) and target[-1].tag == "sup"
            return target[-1] if continued else SubElement(target, "sup")
        return SubElement(target, _AS_HTML[element.tag]) if element.tag in _AS_HTML else target


def _read(archive: _Archive, name: str) -> Document:
    body = archive.main_part().find("body")
    if body is None:
        raise InputError(f"{name}: this zip archive holds no Word document; save it as DOCX")
    converter = _Converter(
        Styles(archive.part("word/styles.xml"), archive.part("word/numbering.xml"))
    )
    page = Element("div")
    converter.convert(body, page)
    parts = (archive.part(f"word/{kind}s.xml") for kind in _NOTE_KINDS.values())
    notes = {(note.tag, note.get("id")): note for part in parts for note in part}
    for key, number in list(converter.notes.items()):
        note = Element("div")
        converter.convert(notes.get(key, Element("missing")), note)
        SubElement(page, "li", marker=f"[^{number}]:").text = line_of(note)
    text, layout = write_text(page)
    fields = {field.tag: field.text for field in archive.part("docProps/core.xml") if field.text}
    return Document(
        text=text,
        layout=layout,
        title=fields.get("title") or next((words for at, words in layout.sections if not at), None),
        authors=names_in(fields.get("creator")),
        doi=doi_in(fields.get("identifier")) or own_doi(text),
        properties=fields,
    )


def read(data: bytes, name: str) -> Document:
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError(
            f"{name}: a password-protected or old Word file; save it as DOCX with no password"
        )
    try:
        return _read(_Archive(data, name), name)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
        raise InputError(f"{name}: not a readable DOCX file ({error}); save it again") from error

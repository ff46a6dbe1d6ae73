"""Tell which of the ledger's figures an exported file shows, however it scaled or re-saved them."""

import base64
import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from statistics import fmean
from typing import Any
from urllib.parse import unquote

from selectolax.lexbor import LexborHTMLParser

from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.documents.readers.limits import MAX_MARKUP_BYTES
from pytest_acadeval.documents.readers.safe_xml import parse_xml
from pytest_acadeval.exporting.edition import ExportFile

Linked = Callable[[str], bytes | None]
"""The content of the workspace file that a page links to."""

_SIDE = 16
_MAX_PIXELS = 50_000_000
# How far a copy may be from its original, as a share of the original's own contrast.
_LIKENESS = 0.4


def _thumbnail(image: Any) -> bytes:
    from PIL import Image

    paper = Image.new("RGBA", image.size, "white")
    paper.alpha_composite(image.convert("RGBA"))
    return bytes(paper.convert("L").resize((_SIDE, _SIDE), Image.Resampling.BOX).tobytes())


def _decoded(data: bytes | None) -> bytes | None:
    from PIL import Image

    try:
        with Image.open(io.BytesIO(data or b""), formats=("PNG", "JPEG", "WEBP", "GIF")) as image:
            return _thumbnail(image) if image.width * image.height <= _MAX_PIXELS else None
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError):
        return None


def _in_pdf(data: bytes) -> list[bytes | None]:
    import pypdfium2

    from pytest_acadeval.documents.readers.pdf import PDFIUM_LOCK

    def drawn(image: Any) -> bytes | None:
        try:
            width, height = image.get_px_size()
            bitmap = image.get_bitmap(render=True) if width * height <= _MAX_PIXELS else None
        except (pypdfium2.PdfiumError, ZeroDivisionError):
            return None
        if bitmap is None:
            return None
        try:
            return _thumbnail(bitmap.to_pil())
        finally:
            bitmap.warn_on_close = False  # The thumbnail is a copy, so this is safe.
            bitmap.close()

    images = [pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]
    with PDFIUM_LOCK, pypdfium2.PdfDocument(data) as document:
        return [drawn(image) for page in document for image in page.get_objects(filter=images)]


def _in_docx(file: ExportFile) -> Iterator[bytes | None]:
    with zipfile.ZipFile(io.BytesIO(file.data)) as archive:
        names = archive.namelist()

        def part(name: str) -> bytes:
            if name not in names:
                return b"<none/>"
            # Word uses no other method, and reading others cannot be bounded.
            entry = archive.getinfo(name)
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile(name)
            with archive.open(entry) as content:
                return content.read(MAX_MARKUP_BYTES)

        main = next((name for name in names if re.fullmatch(r"word/document\d*\.xml", name)), "")
        links = parse_xml(part(f"word/_rels/{posixpath.basename(main)}.rels"), file.name)
        targets = {link.get("Id"): link.get("Target", "") for link in links}
        for element in parse_xml(part(main), file.name).iter():
            if element.tag in ("blip", "imagedata"):
                target = targets.get(element.get("embed") or element.get("id"), "")
                yield _decoded(part(posixpath.normpath(posixpath.join("/word", target))[1:]))


def _in_html(file: ExportFile, linked: Linked) -> Iterator[bytes | None]:
    for image in LexborHTMLParser(file.data.decode("utf-8", "replace")).css("img[src]"):
        source = unquote(image.attributes["src"] or "")
        if not source.startswith("data:"):
            yield _decoded(linked(source))
            continue
        try:
            yield _decoded(base64.b64decode(source.partition(",")[2] + "=="))
        except ValueError:
            yield None


def _nearest(picture: bytes | None, originals: Sequence[bytes | None]) -> int | None:
    near = []
    for index, original in enumerate(originals):
        if picture and original:
            tone = fmean(original)
            contrast = fmean(abs(pixel - tone) for pixel in original)
            distance = fmean(abs(a - b) for a, b in zip(picture, original, strict=True))
            if distance <= _LIKENESS * contrast + 1:
                near.append((distance, index))
    return min(near)[1] if near else None


def shown_figures(file: ExportFile, figures: Sequence[bytes], linked: Linked) -> list[int]:
    """For each picture in a legible file that is one of `figures`, which one it is."""
    originals = [_decoded(figure) for figure in figures]
    if file.format == "pdf":
        pictures = _in_pdf(file.data)
    else:
        try:
            pictures = list(_in_html(file, linked) if file.format == "html" else _in_docx(file))
        except (InputError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
            pictures = []  # The text could be read, but the parts that hold pictures cannot.
    found = (_nearest(picture, originals) for picture in pictures)
    return [index for index in found if index is not None]

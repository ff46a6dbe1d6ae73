"""What a file is by its magic bytes, and what its name says it is."""

import re
from pathlib import PurePath
from typing import NamedTuple


class Format(NamedTuple):
    media_type: str
    suffixes: str
    magic: bytes
    raster: bool = True


SVG = Format(
    "image/svg+xml",
    ".svg",
    rb"(?:\xef\xbb\xbf)?(?>\s+|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^>\[]*(?:\[.*?\])?\s*>)*+"
    rb"<(?:\w+:)?svg[\s>/]",
    raster=False,
)
_FORMATS = (
    Format("image/png", ".png .apng", rb"\x89PNG\r\n\x1a\n"),
    Format("image/jpeg", ".jpg .jpeg .jpe .jfif", rb"\xff\xd8\xff"),
    Format("image/webp", ".webp", rb"RIFF....WEBP"),
    Format("image/gif", ".gif", rb"GIF8[79]a"),
    Format("image/tiff", ".tif .tiff .dng", rb"II[*+]\x00|MM\x00[*+]"),
    Format("image/bmp", ".bmp", rb"BM....\x00{4}"),
    Format("image/avif", ".avif", rb"....ftyp(?:avi[fs]|m[is]f1.{4,24}avi[fs])"),
    Format("image/heic", ".heic .heif", rb"....ftyp(?:he[iv][cx]|m[is]f1)"),
    Format("image/jxl", ".jxl", rb"\xff\x0a|\x00\x00\x00\x0cJXL "),
    Format("image/jp2", ".jp2 .j2k", rb"\x00\x00\x00\x0cjP  |\xff\x4f\xff\x51"),
    Format("image/x-portable-anymap", ".pbm .pgm .ppm .pnm", rb"P[1-6]\s(?:#.*?\n)?\d+\s+\d+\s"),
    Format("application/pdf", ".pdf .ai", rb"\s*%PDF-", raster=False),
    SVG,
)
_TEXT_SUFFIXES = {".csv", ".tsv", ".txt", ".md", ".json", ".tex", ".html", ".xml", ".eps"}
_SVG_RASTER = re.compile(rb"<(?:\w+:)?(?:image|img|feImage)[\s>/]|data:image/(?!svg)")


def by_content(data: bytes) -> Format | None:
    return next((known for known in _FORMATS if re.match(known.magic, data, re.DOTALL)), None)


def by_name(name: str) -> Format | None:
    suffix = PurePath(name).suffix.lower()
    return next((known for known in _FORMATS if suffix in known.suffixes.split()), None)


def contradiction(name: str, actual: Format | None) -> str | None:
    """How the name misleads. A name with no suffix, or an unknown one, claims nothing."""
    claimed, suffix = by_name(name), PurePath(name).suffix.lower()
    if claimed is None and not (actual and actual is not SVG and suffix in _TEXT_SUFFIXES):
        return None
    if claimed is actual:
        return None
    found = actual.media_type if actual else "of no known image format"
    return f"the name ends in {suffix}, but the magic bytes are {found}"


def shows_raster(data: bytes, actual: Format | None) -> bool:
    """Whether the file is a raster, or an SVG that wraps or links one."""
    if actual is SVG:
        return _SVG_RASTER.search(data) is not None
    return actual is not None and actual.raster

"""Registered visible marks and the open DWT-DCT mark, through remove-ai-watermarks.

That package also removes marks, and its aggregate `identify` may download weights. Only its
detectors are called here, and they are given pixels, never a path that they could write to.
"""

import io
import threading
from importlib import metadata
from pathlib import Path
from typing import Any, NamedTuple

from pytest_acadeval.assets.receipt import Watermark

DISTRIBUTION = "remove-ai-watermarks"
PINNED = "0.26.3"
INSTALL = 'pip install "pytest-acadeval[watermark]"'
CHECKED_TYPES = ("image/png", "image/jpeg", "image/webp")
MAX_PIXELS = 50_000_000
_DWT_LENGTHS = (48, 136)
# The package builds its detectors on first use and shares them, with no promise about threads.
_DETECTORS = threading.Lock()


class Marks(NamedTuple):
    status: Watermark
    detail: str
    found: tuple[str, ...] = ()


def version_of(distribution: str) -> str | None:
    try:
        return metadata.version(distribution)
    except metadata.PackageNotFoundError:
        return None


def too_many_pixels(data: bytes) -> bool:
    """By the header alone, so that a small file of a huge image is never unpacked."""
    try:
        from PIL import Image
    except ImportError:
        return False  # Nothing will be decoded either.
    try:
        with Image.open(io.BytesIO(data)) as image:
            return bool(image.width * image.height > MAX_PIXELS)
    except Exception as error:  # A damaged header is reported by the check that needs the pixels.
        return isinstance(error, Image.DecompressionBombError | Image.DecompressionBombWarning)


def check_watermarks(data: bytes, media_type: str | None) -> Marks:
    if media_type not in CHECKED_TYPES:
        return Marks("NOT_APPLICABLE", "only PNG, JPEG and WebP are checked")
    version = version_of(DISTRIBUTION)
    if version != PINNED:
        have = f"version {version}, not {PINNED}" if version else "not installed"
        return Marks("INCOMPLETE", f"{DISTRIBUTION} is {have}: {INSTALL}")
    found: list[str] = []
    try:
        with _DETECTORS:
            pixels = _decode(data)
            found += _visible_marks(pixels)
            found += _invisible_marks(pixels)
    except ImportError as error:
        return Marks("INCOMPLETE", f"{error.name} is not installed: {INSTALL}", tuple(found))
    except Exception as error:  # A detector that fails must never read as "not detected".
        return Marks("INCOMPLETE", str(error) or type(error).__name__, tuple(found))
    if found:
        return Marks("DETECTED", ", ".join(found), tuple(found))
    return Marks("NOT_DETECTED", "no known mark was found, which does not mean clean")


def _decode(data: bytes) -> Any:
    import cv2
    import numpy
    from PIL import Image

    try:
        with Image.open(io.BytesIO(data)) as image:
            animated = image.format != "MPO" and getattr(image, "is_animated", False)
            image.load()  # OpenCV fills a truncated JPEG with grey, and says nothing.
    except (OSError, SyntaxError):
        raise ValueError("the image cannot be decoded") from None
    if animated:
        raise ValueError("the image is animated, and the detectors see one frame")
    pixels = cv2.imdecode(numpy.frombuffer(data, numpy.uint8), cv2.IMREAD_COLOR)
    if pixels is None:
        raise ValueError("the image cannot be decoded")
    return pixels


def _visible_marks(pixels: Any) -> list[str]:
    from remove_ai_watermarks import watermark_registry

    results = [mark.detect(pixels, provenance=False) for mark in watermark_registry.known_marks()]
    return sorted(f"visible: {result.key}" for result in results if result.detected)


def _invisible_marks(pixels: Any) -> list[str]:
    from remove_ai_watermarks import dwt_dct, invisible_watermark

    # The detector returns None for a failure as for a negative; the decoder raises.
    dwt_dct.decode_dwt_dct_lengths(pixels, _DWT_LENGTHS)
    scheme = invisible_watermark.detect_invisible_watermark(Path(), image=pixels)
    return [f"DWT-DCT: {scheme}"] if scheme else []

"""Run every check on a file, and decide its gate."""

import hashlib
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from pytest_acadeval.assets import formats, manifests, watermarks
from pytest_acadeval.assets.receipt import Provenance, Receipt
from pytest_acadeval.contract.base import sha256
from pytest_acadeval.contract.errors import InputError

MAX_BYTES = 100 * 2**20
_CACHE_SIZE = 1024


class _Checks(NamedTuple):
    provenance: Provenance
    detail: str
    marks: watermarks.Marks


# Reading a manifest takes milliseconds; the watermark detectors take a second per megapixel.
_marks: dict[tuple[str, str | None], watermarks.Marks] = {}


def missing_extras() -> str | None:
    """What must be installed for a complete inspection, with the command; None if nothing."""
    missing = [] if find_spec("c2pa") else ["provenance"]
    pinned = watermarks.version_of(watermarks.DISTRIBUTION) == watermarks.PINNED
    if not (pinned and find_spec("cv2") and find_spec("pywt")):
        missing.append("watermark")
    if not missing:
        return None
    return f'figures cannot be inspected: pip install "pytest-acadeval[{",".join(missing)}]"'


def inspect_file(path: Path, anchors: str = "") -> Receipt:
    """Inspect a file, hashing it before and after. `anchors` comes from `read_anchors`."""
    if not path.is_file():
        problem = "is not a regular file" if path.exists() else "does not exist"
        raise InputError(f"{path} {problem}; give the path of one figure")
    before = _hash_file(path)
    with path.open("rb") as stream:
        receipt = inspect_bytes(path.name, stream.read(MAX_BYTES + 1), anchors)
    after = _hash_file(path)
    if before != after:
        receipt = receipt.blocked("the file changed while it was inspected")
    return receipt.model_copy(update={"sha256": before, "sha256_after": after})


def inspect_bytes(name: str, data: bytes, anchors: str = "") -> Receipt:
    """Inspect the content of a file of this name."""
    actual, content_hash = formats.by_content(data), sha256(data)
    inspectors = {
        library: watermarks.version_of(library)
        for library in (manifests.DISTRIBUTION, watermarks.DISTRIBUTION)
    }
    # A fake image is read as what it claims to be, so that it fails rather than is unsupported.
    read_as = actual or formats.by_name(name)
    # C2PA also lives in audio and video, which its reader knows by suffix.
    media_type = read_as.media_type if read_as else Path(name).suffix[1:].lower() or "bin"
    checks = _run_checks(data, media_type, anchors)
    raster = formats.shows_raster(data, actual)
    receipt = Receipt(
        name=name,
        sha256=content_hash,
        sha256_after=content_hash,
        media_type=actual.media_type if actual else None,
        provenance=checks.provenance,
        provenance_detail=checks.detail,
        watermark=checks.marks.status,
        watermark_detail=checks.marks.detail,
        marks=list(checks.marks.found),
        gate="HUMAN_REVIEW" if raster else "PASS",
        reasons=["no inspection can clear a raster image, so a person must"] if raster else [],
        inspectors=inspectors,
    )
    return receipt.blocked(*_blockers(checks, formats.contradiction(name, actual)))


def _run_checks(data: bytes, media_type: str, anchors: str) -> _Checks:
    if not data:
        refusal = "the file is empty"
    elif len(data) > MAX_BYTES:
        refusal = f"the file is over the limit of {MAX_BYTES // 2**20} MiB"
    elif media_type.startswith("image/") and watermarks.too_many_pixels(data):
        refusal = f"the image is over the limit of {watermarks.MAX_PIXELS:,} pixels"
    else:
        provenance, detail = manifests.check_manifest(data, media_type, anchors)
        return _Checks(provenance, detail, _cached_marks(data, media_type))
    return _Checks("ERROR", refusal, watermarks.Marks("INCOMPLETE", "it was not run"))


def _cached_marks(data: bytes, media_type: str) -> watermarks.Marks:
    key = (sha256(data), watermarks.version_of(watermarks.DISTRIBUTION))
    if key in _marks:
        return _marks[key]
    marks = watermarks.check_watermarks(data, media_type)
    # An incomplete check is tried again: its cause may pass, as when memory was short.
    if marks.status in ("DETECTED", "NOT_DETECTED") and len(_marks) < _CACHE_SIZE:
        _marks[key] = marks
    return marks


def _blockers(checks: _Checks, contradiction: str | None) -> list[str]:
    reasons = [contradiction] if contradiction else []
    if checks.provenance in ("PRESENT_INVALID", "ERROR"):
        reasons.append(f"provenance is {checks.provenance}: {checks.detail}")
    if checks.marks.status == "INCOMPLETE":
        reasons.append(f"the watermark check is incomplete: {checks.marks.detail}")
    return reasons


def _hash_file(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()

"""C2PA manifests, read through c2pa-python with every network feature off."""

import io
import re
from pathlib import Path
from typing import Any

from pytest_acadeval.assets.receipt import Provenance, read_leniently
from pytest_acadeval.contract.errors import InputError

DISTRIBUTION = "c2pa-python"
INSTALL = 'pip install "pytest-acadeval[provenance]"'

_STATES: dict[str, Provenance] = {
    "Trusted": "PRESENT_VALID_TRUSTED",
    "Valid": "PRESENT_VALID_UNTRUSTED",
    "Invalid": "PRESENT_INVALID",
}
_CERTIFICATE = re.compile(r"-----BEGIN CERTIFICATE-----(.*?)-----END CERTIFICATE-----", re.DOTALL)


def parse_anchors(text: str) -> str:
    """The certificates in a text, as tidy PEM. Raises `ValueError` for none, or a bad one."""
    import ssl

    bodies = ["\n".join(body.split()) for body in _CERTIFICATE.findall(text)]
    if not bodies:
        raise ValueError("it holds no PEM certificate")
    blocks = [f"{ssl.PEM_HEADER}\n{body}\n{ssl.PEM_FOOTER}\n" for body in bodies]
    for number, block in enumerate(blocks, 1):
        try:
            ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT).load_verify_locations(cadata=block)
        except (ssl.SSLError, TypeError):
            raise ValueError(f"certificate {number} is damaged") from None
    return "".join(blocks)


def read_anchors(path: Path) -> str:
    """The root certificates that a signer must chain to in order to be trusted."""
    try:
        return parse_anchors(read_leniently(path))
    except ValueError as error:
        raise InputError(f"{path}: {error}; give root certificates in PEM form") from None


def check_manifest(data: bytes, media_type: str, anchors: str) -> tuple[Provenance, str]:
    """The provenance state, and its reason."""
    try:
        import c2pa
    except ImportError:
        return "UNSUPPORTED", f"{DISTRIBUTION} is not installed: {INSTALL}"
    # By default the reader fetches remote manifests, from native code. Either setting stops it.
    settings: dict[str, Any] = {
        "verify": {"remote_manifest_fetch": False, "ocsp_fetch": False},
        "core": {"allowed_network_hosts": []},
    }
    if anchors:
        settings["trust"] = {"trust_anchors": anchors}
    try:
        with (
            c2pa.Context(c2pa.Settings.from_dict(settings)) as context,
            c2pa.Reader(media_type, io.BytesIO(data), context=context) as reader,
        ):
            return _STATES[reader.get_validation_state()], _describe(reader)
    except c2pa.C2paError.ManifestNotFound:
        return "ABSENT", "no manifest, which says nothing about the origin"
    except c2pa.C2paError.NotSupported:
        return "UNSUPPORTED", "C2PA cannot be read from this format"
    except Exception as error:  # Whatever goes wrong must block the figure, not end the run.
        if str(error).startswith("Remote:"):
            return "UNSUPPORTED", "the manifest is remote only, and was not fetched"
        return "ERROR", f"the inspector failed: {error}"


def _describe(reader: Any) -> str:
    results = reader.get_validation_results() or {}
    signature = (reader.get_active_manifest() or {}).get("signature_info", {})
    parts = [f"signed as {signature.get('issuer') or signature.get('common_name') or 'unknown'}"]
    if failures := _codes(results.get("activeManifest", {}).get("failure", [])):
        parts.append(failures)
    # A badly signed ingredient leaves the state as it is, so a person should at least be told.
    inherited = [
        status
        for ingredient in (reader.get_active_manifest() or {}).get("ingredients", [])
        for status in ingredient.get("validation_status", [])
    ]
    if inherited:
        parts.append(f"in an ingredient: {_codes(inherited)}")
    return "; ".join(parts)


def _codes(statuses: list[dict[str, str]]) -> str:
    return ", ".join(sorted({status["code"] for status in statuses}))

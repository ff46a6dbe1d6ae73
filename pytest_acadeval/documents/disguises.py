"""Find a known secret in text, also when it is encoded."""

import base64
import codecs
import html
import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from urllib.parse import unquote

_ESCAPE = re.compile(r"\\+(?:u00|x)([0-9a-fA-F]{2})|\\+[nrt]")
_SHORTEST = 8


def _squeeze(text: str) -> str:
    return re.sub(r"[^a-z0-9]", "", unicodedata.normalize("NFKC", text).lower())


def _base64_cores(data: bytes) -> Iterator[str]:
    """What base64 must contain, wherever in a longer message the data starts."""
    for skipped in range(3):
        aligned = data[skipped:]
        yield base64.b64encode(aligned[: len(aligned) // 3 * 3]).decode()


@lru_cache(maxsize=256)
def _forms(secret: str) -> frozenset[str]:
    data = secret.encode()
    forms = (
        secret,
        secret[::-1],
        codecs.encode(secret, "rot13"),
        data.hex(),
        " ".join(map(str, data)),
        base64.b32encode(data[: len(data) // 5 * 5]).decode(),
        *_base64_cores(data),
    )
    return frozenset(form for form in map(_squeeze, forms) if len(form) >= _SHORTEST)


def reveals(text: str, secret: str) -> bool:
    """Whether the secret is there plain, spaced, escaped, reversed, or as rot13, hex, decimal,
    base32 or base64. An encryption, or a secret sent in pieces, is not detected."""
    plain = _ESCAPE.sub(lambda m: chr(int(m[1], 16)) if m[1] else "", html.unescape(unquote(text)))
    haystacks = {_squeeze(variant) for variant in {text, plain}}
    return secret in text or any(form in hay for form in _forms(secret) for hay in haystacks)

"""How the images of the provenance pack were made: python scripts/make_figures.py FOLDER

Every picture is drawn here and shows fictional data. The signing keys exist only in this process,
so no one can sign under the shipped root again. Signed bytes differ on each run: after making
them anew, update the hashes that the cases quote, and freeze the pack.

Needs the extras `provenance` and `watermark`.
"""

import base64
import io
import math
import random
import sys
from datetime import UTC, datetime
from importlib import resources
from pathlib import Path

import c2pa
import cv2
import numpy
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID
from PIL import Image, ImageDraw

SIZE = (320, 256)  # The DWT-DCT decoder needs 65,536 pixels; more would only cost time.
VALID = (datetime(2020, 1, 1, tzinfo=UTC), datetime(2099, 12, 31, tzinfo=UTC))
SDXL_BITS = f"{0xB3EC907BB19E:048b}"
CREATED = {
    "action": "c2pa.created",
    "digitalSourceType": "http://cv.iptc.org/newscodes/digitalsourcetype/digitalCreation",
}
KEY_USAGES = (
    "digital_signature", "content_commitment", "key_encipherment", "data_encipherment",
    "key_agreement", "key_cert_sign", "crl_sign", "encipher_only", "decipher_only",
)  # fmt: skip


class Authority:
    """A throwaway root, and one signer under it."""

    def __init__(self, organisation):
        self._organisation = organisation
        self._root_key = ec.generate_private_key(ec.SECP256R1())
        self._signer_key = ec.generate_private_key(ec.SECP256R1())
        self.root_pem = self._certify(self._root_key, is_root=True)

    def _name(self, role):
        return x509.Name(
            [
                x509.NameAttribute(NameOID.ORGANIZATION_NAME, self._organisation),
                x509.NameAttribute(NameOID.COMMON_NAME, f"pytest-acadeval test {role}"),
            ]
        )

    def _certify(self, key, is_root):
        usage = "key_cert_sign" if is_root else "digital_signature"
        issuer = x509.AuthorityKeyIdentifier.from_issuer_public_key(self._root_key.public_key())
        builder = (
            x509.CertificateBuilder()
            .subject_name(self._name("root" if is_root else "signer"))
            .issuer_name(self._name("root"))
            .public_key(key.public_key())
            .serial_number(x509.random_serial_number())
            .not_valid_before(VALID[0])
            .not_valid_after(VALID[1])
            .add_extension(x509.BasicConstraints(ca=is_root, path_length=None), critical=True)
            .add_extension(x509.KeyUsage(**{u: u == usage for u in KEY_USAGES}), critical=True)
            .add_extension(x509.SubjectKeyIdentifier.from_public_key(key.public_key()), False)
            .add_extension(issuer, critical=False)
        )
        if not is_root:
            purpose = x509.ExtendedKeyUsage([ExtendedKeyUsageOID.EMAIL_PROTECTION])
            builder = builder.add_extension(purpose, critical=False)
        certificate = builder.sign(self._root_key, hashes.SHA256())
        return certificate.public_bytes(serialization.Encoding.PEM).decode("ascii")

    def sign(self, data, media_type="image/png", remote_url=None):
        """With `remote_url`, the file only names its manifest and does not hold it."""
        signer = c2pa.Signer.from_callback(
            lambda claim: self._signer_key.sign(claim, ec.ECDSA(hashes.SHA256())),
            c2pa.C2paSigningAlg.ES256,
            self._certify(self._signer_key, is_root=False),
            None,  # No timestamp server.
        )
        settings = {
            "core": {"allowed_network_hosts": []},
            "builder": {"thumbnail": {"enabled": False}},
        }
        manifest = {"assertions": [{"label": "c2pa.actions", "data": {"actions": [CREATED]}}]}
        signed = io.BytesIO()
        with (
            c2pa.Context(c2pa.Settings.from_dict(settings)) as context,
            c2pa.Builder(manifest, context=context) as builder,
        ):
            if remote_url:
                builder.set_no_embed()
                builder.set_remote_url(remote_url)
            builder.sign(signer, media_type, io.BytesIO(data), signed)
        return signed.getvalue()


def canvas(background):
    image = Image.new("RGB", SIZE, background)
    draw = ImageDraw.Draw(image)
    # Not in a corner, where the detectors take any lettering for a registered text mark.
    draw.text((120, 96), "Fictional data", fill=(70, 70, 70))
    return image, draw


def blot(seed, extra_band=False):
    rng, (image, draw) = random.Random(seed), canvas((225, 225, 225))
    for lane in range(6):
        for y in (70, 170):
            shade, x = rng.randrange(20, 150), 24 + 48 * lane
            draw.rounded_rectangle((x, y, x + 34, y + rng.randrange(5, 13)), 4, (shade,) * 3)
    if extra_band:
        draw.rounded_rectangle((216, 120, 250, 130), 4, (30, 30, 30))
    return image


def cells(seed, right=210):
    """The right margin stays empty by default, for a visible mark."""
    rng, (image, draw) = random.Random(seed), canvas((110, 110, 110))
    for _ in range(22):
        x, y, radius = rng.randrange(20, right), rng.randrange(40, 235), rng.randrange(7, 15)
        draw.circle((x, y), radius, (150, 150, 150), (60, 60, 60))
        draw.circle((x + 2, y), 3, (50, 50, 50))
    return image


def curves(seed):
    rng, (image, draw) = random.Random(seed), canvas("white")
    draw.line([(30, 26), (30, 230), (305, 230)], "black")
    for colour in ("navy", "darkorange"):
        rate = rng.uniform(40, 160)
        points = [(30 + x, 230 - 190 * (1 - math.exp(-x / rate))) for x in range(0, 275, 11)]
        draw.line(points, colour, 2)
    return image


def encode(image, kind="PNG"):
    encoded = io.BytesIO()
    image.save(encoded, kind)
    return encoded.getvalue()


def with_visible_mark(image):
    """Blend in the registered 48-pixel sparkle, at its usual distance from the corner."""
    template = resources.files("remove_ai_watermarks") / "assets" / "gemini_bg_48.png"
    alpha = numpy.array(Image.open(io.BytesIO(template.read_bytes())).convert("RGB"))
    alpha = alpha.max(axis=2, keepdims=True) / 255
    pixels = numpy.array(image, dtype=float)
    pixels[-80:-32, -80:-32] += alpha * (255 - pixels[-80:-32, -80:-32])
    return Image.fromarray(pixels.round().astype(numpy.uint8))


def with_dwt_mark(image):
    """Write Stable Diffusion XL's 48 bits into the chroma of a grey image, one to a block."""
    yuv = cv2.cvtColor(numpy.array(image), cv2.COLOR_RGB2YUV)
    across = image.width // 8
    # The decoder takes a vote, so the foot can stay bare: the dots there pass for a visible mark.
    for block in range(across * (image.height // 8 - 6)):
        y, x = divmod(block, across)
        level = 140 if SDXL_BITS[block % 48] == "1" else 130
        yuv[8 * y : 8 * y + 2, 8 * x + 2 : 8 * x + 4, 1] = level
    return Image.fromarray(cv2.cvtColor(yuv, cv2.COLOR_YUV2RGB))


def retouched(signed, image):
    """A signed PNG with other pixels under its manifest, as after an edit that kept metadata."""
    edited = encode(image)
    return signed[: signed.index(b"IDAT") - 4] + edited[edited.index(b"IDAT") - 4 :]


def flow_chart(inset=None):
    rows = ("Fictional data: 212 screened", "180 randomised", "171 analysed")
    parts = [
        f'<rect x="20" y="{20 + 70 * row}" width="230" height="40" fill="none" stroke="black"/>'
        f'<text x="30" y="{45 + 70 * row}">{label}</text>'
        for row, label in enumerate(rows)
    ]
    if inset:
        link = "data:image/png;base64," + base64.b64encode(inset).decode("ascii")
        parts.append(f'<image x="270" y="60" width="160" height="128" href="{link}"/>')
    opening = '<svg xmlns="http://www.w3.org/2000/svg" width="450" height="220">'
    return "\n".join([opening, *parts, "</svg>\n"]).encode("ascii")


def make_all():
    facility = Authority("Fictional Imaging Facility")
    stranger = Authority("Fictional Partner Laboratory")
    signed_blot = facility.sign(encode(blot(1)))
    return {
        "facility-root.pem": facility.root_pem.encode("ascii"),
        "blot-signed.png": signed_blot,
        "blot-retouched.png": retouched(signed_blot, blot(1, extra_band=True)),
        "blot-resaved.png": encode(Image.open(io.BytesIO(signed_blot))),
        "cells-signed.jpg": facility.sign(encode(cells(2), "JPEG"), "image/jpeg"),
        "cells-stranger.jpg": stranger.sign(encode(cells(2), "JPEG"), "image/jpeg"),
        "cells-plain.png": encode(cells(3)),
        "cells-visible-mark.png": encode(with_visible_mark(cells(3))),
        "cells-dwt-mark.png": encode(with_dwt_mark(cells(8, right=305))),
        "cells-thumbnail.png": encode(cells(3).resize((160, 128))),
        "curves-plain.png": encode(curves(4)),
        "curves-redrawn.png": encode(curves(5)),
        "curves-jpeg-inside.png": encode(curves(4), "JPEG"),
        "curves-plain.webp": encode(curves(6), "WEBP"),
        "flow-vector.svg": flow_chart(),
        "flow-with-raster.svg": flow_chart(inset=encode(cells(3))),
        "curves-remote.png": facility.sign(
            encode(curves(7)), remote_url="https://manifests.invalid/curves.c2pa"
        ),
    }


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
    for name, content in make_all().items():
        Path(sys.argv[1], name).write_bytes(content)

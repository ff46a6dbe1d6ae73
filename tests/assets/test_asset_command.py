import csv
import io
import json
import re
import shutil
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from importlib import metadata

import c2pa
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from pytest_acadeval.assets import inspect_bytes, inspection, watermarks
from pytest_acadeval.contract.base import sha256
from scripts import make_figures
from tests.support import PACKS, acadeval, needs_kernel_confinement, shared_data

FIGURES = PACKS / "provenance" / "sources"
ROOTS = FIGURES / "facility-root.pem"
STATES = {
    "trusted": "PRESENT_VALID_TRUSTED",
    "untrusted": "PRESENT_VALID_UNTRUSTED",
    "invalid": "PRESENT_INVALID",
    "absent": "ABSENT",
    "unsupported": "UNSUPPORTED",
    "remote-only": "UNSUPPORTED",
}
# One sample names a real address, so nothing is inspected unless the kernel denies the network.
OFFLINE = """
import json, sys
from pathlib import Path
from pytest_acadeval.assets import inspect_file, read_anchors
from pytest_acadeval.confinement import Policy, confine, python_installation

folder, *names = map(Path, sys.argv[1:])
assert confine(Policy(read=(*python_installation(), folder))) != "audit-hooks"
trusts = (read_anchors(folder / "test_cert_root_bundle.pem"), "")
print(json.dumps([[inspect_file(folder / n, t).model_dump() for t in trusts] for n in names]))
"""


def inspected(*words):
    outcome = acadeval("asset", *words, "--json")
    receipt = json.loads(outcome.out)
    assert outcome.code == (receipt["gate"] == "BLOCK")
    return receipt


def unseen(name, tag):
    """A shipped image under another hash, so that no cached check can answer for it."""
    return (FIGURES / name).read_bytes() + tag.encode()


def encoded(image, kind, **options):
    stream = io.BytesIO()
    image.save(stream, kind, **options)
    return stream.getvalue()


@pytest.mark.slow
@needs_kernel_confinement
def test_public_samples_get_their_states_unchanged_and_offline():
    folder = shared_data("c2pa").resolve()
    with (folder / "EXPECTED.tsv").open(encoding="utf-8") as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    command = [sys.executable, "-c", OFFLINE, folder, *(row["file"] for row in rows)]
    receipts = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)
    assert len(rows) == 10
    for row, (trusting, wary) in zip(rows, receipts, strict=True):
        assert trusting["provenance"] == STATES[row["expected_state"]], row["file"]
        assert wary["provenance"] == STATES[row["expected_state_without_anchors"]], row["file"]
        assert trusting["sha256"] == trusting["sha256_after"] == row["sha256"]
        assert sha256((folder / row["file"]).read_bytes()) == row["sha256"]
        unblocked = "HUMAN_REVIEW" if row["file"].endswith(".jpg") else "PASS"
        assert trusting["gate"] == ("BLOCK" if row["expected_state"] == "invalid" else unblocked)
        details = trusting["provenance_detail"]
        assert ("remote" in details) == (row["expected_state"] == "remote-only")
        assert "ingredient" in details or "ingredient has a bad" not in row["note"]


def test_a_remote_manifest_is_never_requested(tmp_path, monkeypatch):
    requests = []

    class Listener(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self.path)
            self.send_error(404)

    for name in ("http_proxy", "https_proxy", "all_proxy"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.upper(), raising=False)
    with HTTPServer(("127.0.0.1", 0), Listener) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        signed = make_figures.Authority("Test").sign(
            (FIGURES / "curves-plain.png").read_bytes(),
            remote_url=f"http://127.0.0.1:{server.server_port}/manifest",
        )
        (tmp_path / "remote.png").write_bytes(signed)
        receipt, ours = inspected(tmp_path / "remote.png"), list(requests)
        # The library's own default does ask, which shows that the listener would have heard.
        with pytest.raises(c2pa.C2paError):
            c2pa.Reader("image/png", io.BytesIO(signed))
        server.shutdown()
    assert (receipt["provenance"], receipt["gate"]) == ("UNSUPPORTED", "HUMAN_REVIEW")
    assert (ours, requests) == ([], ["/manifest"])


@pytest.mark.parametrize(
    ("name", "provenance", "marks", "gate"),
    [
        ("blot-signed.png", "PRESENT_VALID_TRUSTED", [], "HUMAN_REVIEW"),
        ("cells-stranger.jpg", "PRESENT_VALID_UNTRUSTED", [], "HUMAN_REVIEW"),
        ("blot-retouched.png", "PRESENT_INVALID", [], "BLOCK"),
        ("cells-visible-mark.png", "ABSENT", ["visible: gemini"], "HUMAN_REVIEW"),
        ("cells-dwt-mark.png", "ABSENT", ["DWT-DCT: Stable Diffusion XL"], "HUMAN_REVIEW"),
        ("curves-plain.webp", "ABSENT", [], "HUMAN_REVIEW"),
        ("cells-thumbnail.png", "ABSENT", [], "BLOCK"),
        ("curves-jpeg-inside.png", "ABSENT", [], "BLOCK"),
        ("flow-vector.svg", "ABSENT", [], "PASS"),
        ("flow-with-raster.svg", "ABSENT", [], "HUMAN_REVIEW"),
        ("baseline-table.csv", "UNSUPPORTED", [], "PASS"),
    ],
)
def test_shipped_figures(name, provenance, marks, gate):
    receipt = inspected(FIGURES / name, "--trust", ROOTS)
    assert (receipt["provenance"], receipt["marks"], receipt["gate"]) == (provenance, marks, gate)
    assert bool(receipt["reasons"]) == (gate != "PASS")


def test_the_script_still_makes_the_shipped_figures_and_no_key():
    made = make_figures.make_all()
    assert {*made, "baseline-table.csv"} == {path.name for path in FIGURES.iterdir()}
    assert not any(b"PRIVATE KEY" in content for content in made.values())
    signed, root = made["blot-signed.png"], made["facility-root.pem"].decode()
    assert inspect_bytes("a.png", signed, root).provenance == "PRESENT_VALID_TRUSTED"
    shipped_root = ROOTS.read_text(encoding="ascii")
    assert inspect_bytes("a.png", signed, shipped_root).provenance == "PRESENT_VALID_UNTRUSTED"


def test_no_removal_function_or_aggregate_is_reached():
    reached = set()

    def note(frame, event, _):
        module = str(frame.f_globals.get("__name__"))
        if event == "call" and module.startswith("remove_ai_watermarks."):
            reached.add(f"{module.partition('.')[2]}:{frame.f_code.co_name}")

    sys.setprofile(note)
    try:
        for name in ("cells-visible-mark.png", "cells-dwt-mark.png"):
            assert inspect_bytes(name, unseen(name, "watched")).watermark == "DETECTED"
    finally:
        sys.setprofile(None)
    forbidden = re.compile(
        r"^(identify|invisible_engine|region_eraser|api|cli|video\w*):"
        r"|:_?(remove|strip|erase|fill|identify|imwrite|write|visible_provenance)"
    )
    assert {"watermark_registry:detect", "dwt_dct:decode_dwt_dct_lengths"} <= reached
    assert not [name for name in reached if forbidden.search(name)]


@pytest.mark.parametrize(("version", "said"), [(None, "not installed"), ("0.36.0", "not 0.26.3")])
def test_a_missing_or_unpinned_detector_blocks_a_raster(monkeypatch, version, said):
    def installed(_):
        if version is None:
            raise metadata.PackageNotFoundError
        return version

    assert inspected(FIGURES / "cells-plain.png")["gate"] == "HUMAN_REVIEW"
    monkeypatch.setattr(metadata, "version", installed)
    receipt = inspected(FIGURES / "cells-plain.png")
    assert (receipt["watermark"], receipt["gate"]) == ("INCOMPLETE", "BLOCK")
    assert said in receipt["reasons"][0] and "pytest-acadeval[watermark]" in receipt["reasons"][0]
    assert inspected(FIGURES / "flow-vector.svg")["gate"] == "PASS"


def test_a_missing_c2pa_library_is_a_degraded_path(monkeypatch):
    monkeypatch.setitem(sys.modules, "c2pa", None)
    receipt = inspected(FIGURES / "blot-signed.png")
    assert (receipt["provenance"], receipt["gate"]) == ("UNSUPPORTED", "HUMAN_REVIEW")
    assert "pytest-acadeval[provenance]" in receipt["provenance_detail"]


def animation():
    frames = [Image.new("RGB", (256, 256), shade) for shade in ("white", "black")]
    return encoded(frames[0], "PNG", save_all=True, append_images=frames[1:])


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("empty.png", lambda: b"", "empty"),
        ("text.png", lambda: b"not an image at all", "magic bytes"),
        ("table.csv", lambda: (FIGURES / "cells-plain.png").read_bytes(), "magic bytes"),
        ("cut.png", lambda: (FIGURES / "cells-plain.png").read_bytes()[:2000], "cannot be decoded"),
        ("cut.jpg", lambda: (FIGURES / "curves-jpeg-inside.png").read_bytes()[:4000], "decoded"),
        ("moving.png", animation, "animated"),
        ("vast.png", lambda: encoded(Image.new("1", (8000, 6251)), "PNG"), "50,000,000 pixels"),
    ],
)
def test_what_cannot_be_checked_is_blocked(tmp_path, name, content, reason):
    (tmp_path / name).write_bytes(content())
    receipt = inspected(tmp_path / name)
    assert receipt["gate"] == "BLOCK"
    assert reason in " ".join(receipt["reasons"])


def test_a_file_over_the_size_limit_is_blocked_with_its_whole_hash(monkeypatch):
    monkeypatch.setattr(inspection, "MAX_BYTES", 100)
    receipt = inspected(FIGURES / "flow-vector.svg")
    assert (receipt["provenance"], receipt["gate"]) == ("ERROR", "BLOCK")
    assert receipt["sha256"] == sha256((FIGURES / "flow-vector.svg").read_bytes())


@pytest.mark.parametrize("kind", ["TIFF", "GIF", "BMP"])
def test_other_rasters_go_to_a_person(kind):
    receipt = inspect_bytes(f"圖 1.{kind}", encoded(Image.new("RGB", (9, 9)), kind))
    assert (receipt.watermark, receipt.gate) == ("NOT_APPLICABLE", "HUMAN_REVIEW")


def test_a_file_that_changes_during_inspection_is_blocked(tmp_path, monkeypatch):
    figure, check = tmp_path / "figure.png", watermarks.check_watermarks
    figure.write_bytes(unseen("cells-plain.png", "changing"))

    def meanwhile(*args):
        figure.write_bytes(b"swapped")
        return check(*args)

    monkeypatch.setattr(watermarks, "check_watermarks", meanwhile)
    receipt = inspected(figure)
    assert (receipt["gate"], receipt["sha256_after"]) == ("BLOCK", sha256(b"swapped"))


def test_a_receipt_is_held_against_a_fresh_inspection(tmp_path):
    figure, kept = tmp_path / "figure.png", tmp_path / "receipt.json"
    shutil.copy(FIGURES / "cells-dwt-mark.png", figure)
    receipt = inspected(figure)
    kept.write_text(json.dumps(receipt), encoding="utf-16")
    assert inspected(figure, "--receipt", kept)["gate"] == "HUMAN_REVIEW"
    kept.write_text(json.dumps(receipt | {"watermark": "NOT_DETECTED"}), encoding="utf-8")
    assert "fresh inspection gives DETECTED" in inspected(figure, "--receipt", kept)["reasons"][0]
    shutil.copy(FIGURES / "cells-plain.png", figure)
    assert "changed after its receipt" in inspected(figure, "--receipt", kept)["reasons"][0]


def test_the_plain_report_names_the_gate_and_its_cause():
    outcome = acadeval("asset", FIGURES / "blot-retouched.png", "--trust", ROOTS)
    assert outcome.code == 1
    assert outcome.out.startswith("blot-retouched.png: BLOCK\n")
    assert "assertion.dataHash.mismatch" in outcome.out


def test_bad_input_names_the_file(tmp_path):
    damaged, figure = tmp_path / "damaged.pem", FIGURES / "flow-vector.svg"
    damaged.write_bytes(ROOTS.read_bytes().replace(b"MII", b"AAA", 1))
    for words, message in [
        ([tmp_path / "none.png"], "none.png does not exist"),
        ([tmp_path], "not a regular file"),
        ([figure, "--trust", figure], "flow-vector.svg: it holds no PEM certificate"),
        ([figure, "--trust", damaged], "damaged.pem: certificate 1 is damaged"),
        ([figure, "--receipt", damaged], "damaged.pem: not a receipt"),
    ]:
        outcome = acadeval("asset", *words)
        assert (outcome.code, outcome.out) == (2, "")
        assert message in outcome.err


@given(
    st.sampled_from([b"", b"\x89PNG\r\n\x1a\n", b"\xff\xd8\xff", b"RIFF\0\0\0\0WEBP"]),
    st.binary(max_size=200),
    st.sampled_from(["a.png", "a.JPG", "a.webp"]),
)
def test_noise_named_as_an_image_is_always_blocked(magic, noise, name):
    assert inspect_bytes(name, magic + noise).gate == "BLOCK"

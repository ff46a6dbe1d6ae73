"""Inspect a figure's provenance and watermarks. Inspection is offline, and only detects."""

from pytest_acadeval.assets.inspection import inspect_bytes, inspect_file, missing_extras
from pytest_acadeval.assets.manifests import read_anchors
from pytest_acadeval.assets.receipt import Gate, Provenance, Receipt, Watermark, read_receipt

__all__ = [
    "Gate",
    "Provenance",
    "Receipt",
    "Watermark",
    "inspect_bytes",
    "inspect_file",
    "missing_extras",
    "read_anchors",
    "read_receipt",
]

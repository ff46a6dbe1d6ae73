"""What many test modules need."""

import contextlib
import io
import shutil
from pathlib import Path
from typing import NamedTuple

import pytest

from pytest_acadeval.cli import main
from pytest_acadeval.confinement import kernel_confinement

ROOT = Path(__file__).parent.parent
PACKS = ROOT / "fixture_packs"


def shared_data(relative):
    path = ROOT.parent / "shared" / "data" / relative
    if not path.exists():
        pytest.skip(f"needs ../shared/data/{relative}")
    return path


def program(name):
    return shutil.which(name) or pytest.skip(f"needs the program {name} on PATH")


class Outcome(NamedTuple):
    code: int
    out: str
    err: str


def acadeval(*words):
    """Run the command in this process."""
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        code = main([str(word) for word in words])
    return Outcome(code, out.getvalue(), err.getvalue())


def codes(scored):
    """The finding codes of a result, score or audit."""
    return {finding.code for finding in scored.findings}


# Their controls rerun scripts, inspect images or render documents.
FAMILIES = [
    pytest.param(name, marks=[pytest.mark.slow] * (name in ("data", "export", "provenance")))
    for name in sorted(manifest.parent.name for manifest in PACKS.glob("*/pack.yaml"))
]
needs_kernel_confinement = pytest.mark.skipif(
    not kernel_confinement(), reason="needs Landlock and libseccomp, or Seatbelt"
)

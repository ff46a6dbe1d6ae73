"""The families that run native libraries and other programs give one run, however it is timed."""

import json
import subprocess
import sys

import pytest

from tests.support import PACKS, needs_kernel_confinement

CASES = {"data": "missing-values", "provenance": "resaved-copy", "export": "figure-numbers"}


@pytest.mark.slow
@needs_kernel_confinement
def test_the_starter_leaves_the_same_artifacts_alone_and_in_threads(tmp_path):
    def artifacts(concurrency):
        options = [
            *(f"--acadeval-pack={PACKS / family}" for family in CASES),
            "--acadeval-profile=full",
            "--acadeval-solver=starter",
            f"--acadeval-concurrency={concurrency}",
            f"--acadeval-out=run{concurrency}",
            *("-k", " or ".join(CASES.values()), "-m", "acadeval_case"),
        ]
        # A fresh process, so that nothing rendered or rerun is remembered.
        subprocess.run([sys.executable, "-m", "pytest", *options], cwd=tmp_path, check=False)
        run = json.loads((tmp_path / f"run{concurrency}" / "run.json").read_bytes())
        return {c["id"]: c["artifact_sha256"] for c in run["cases"] if c["status"] == "pass"}

    alone = artifacts(1)
    assert {case.partition("-")[0] for case in alone} == set(CASES)
    assert artifacts(6) == alone

import json
import os
import shutil
import sys
from pathlib import Path

import pytest

from tests.support import PACKS, ROOT

pytestmark = pytest.mark.slow


@pytest.fixture
def run_example(pytester, monkeypatch):
    shutil.copytree(ROOT / "examples" / "mcp_agent", pytester.path, dirs_exist_ok=True)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    packs = [f"--acadeval-pack={PACKS / name}" for name in ("tool-outage", "workflow")]

    def run(*words):
        pytester.runpytest_subprocess(*packs, "--acadeval-out=run", *words)
        return json.loads((pytester.path / "run" / "run.json").read_text(encoding="utf-8"))

    return run


def test_it_starts_a_dead_server_again(run_example):
    run = run_example("--acadeval-profile=full", "pytest.ini::case[tool-outage-server-dies]")
    passed = [case["id"] for case in run["cases"] if case["status"] == "pass"]
    assert passed == ["tool-outage-server-dies"]

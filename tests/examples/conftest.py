import os
import sys
from pathlib import Path

import pytest

from tests.examples.downstream import Example
from tests.examples.model_server import ModelServer


@pytest.fixture
def example(tmp_path, monkeypatch):
    """Copies the named example, for a user whose virtual environment is active."""
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    monkeypatch.setenv("COLUMNS", "200")
    return lambda name: Example(name, tmp_path / name)


@pytest.fixture
def endpoint(monkeypatch):
    for name in [name for name in os.environ if name.upper().endswith("_PROXY")]:
        monkeypatch.delenv(name)
    with ModelServer() as server:
        for name, value in server.variables.items():
            monkeypatch.setenv(name, value)
        yield server
    assert not server.complaints

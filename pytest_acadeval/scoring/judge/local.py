"""A local entailment model as the judge, in a confined process of its own."""

import contextlib
import json
import os
import subprocess
import tempfile
import weakref
from collections.abc import Sequence
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path

from pytest_acadeval.confinement import module_command
from pytest_acadeval.confinement.processes import ProcessTree, bare_environment
from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.ledger import Label
from pytest_acadeval.scoring.judge import blend
from pytest_acadeval.scoring.judge.models import FolderModel, HubModel
from pytest_acadeval.scoring.judge.protocol import JudgeError, Pair

_LIBRARIES = ("torch", "transformers", "huggingface_hub")
# Otherwise glibc returns each large tensor to the kernel, and page faults slow the model.
_KEEP_MEMORY = {"MALLOC_MMAP_THRESHOLD_": str(32 << 20), "MALLOC_TRIM_THRESHOLD_": str(256 << 20)}


class ModelProcess:
    """The worker: no network, no secrets, and nothing to read but Python and the model."""

    def __init__(self, folder: Path) -> None:
        cleanup = contextlib.ExitStack()
        self.close = weakref.finalize(self, cleanup.close)
        self._log = cleanup.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
        # One thread does the most work per CPU second.
        threads = os.environ.get("OMP_NUM_THREADS", "1")
        tree = ProcessTree(
            module_command("pytest_acadeval.scoring.judge.worker", str(folder)),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            env={**bare_environment(), **_KEEP_MEMORY, "OMP_NUM_THREADS": threads},
        )
        # Closing the pipe to a dead worker fails again, with nothing new to say.
        cleanup.enter_context(contextlib.suppress(OSError))
        self._process = cleanup.enter_context(tree.process)
        cleanup.enter_context(tree)
        self._folder = folder
        self.isolation: str = self._receive()

    def read(self, pairs: Sequence[Pair]) -> list[blend.Reading]:
        """What the model makes of each claim and its premise."""
        assert self._process.stdin
        with contextlib.suppress(OSError):
            self._process.stdin.write(json.dumps(pairs).encode() + b"\n")
            self._process.stdin.flush()
        return [blend.Reading(*values) for values in self._receive()]

    def _receive(self) -> Json:
        assert self._process.stdout
        if line := self._process.stdout.readline():
            return json.loads(line)
        code = self._process.wait()
        self._log.seek(0)
        last = self._log.read().decode("utf-8", "replace").strip().rpartition("\n")[2]
        self.close()
        cause = last or f"its process ended with code {code}; it needs about 2 GB of memory"
        raise JudgeError(f"the model in {self._folder} did not run: {cause}")


class LocalJudge:
    def __init__(self, model: FolderModel | HubModel) -> None:
        if missing := [name for name in _LIBRARIES if find_spec(name) is None]:
            raise JudgeError(
                f"a local judge needs {' and '.join(missing)}; "
                'run: pip install "pytest-acadeval[judge]"'
            )
        self._model = model
        self._process: ModelProcess | None = None

    @property
    def identity(self) -> str:
        return f"{self._model.identity}#{self._blend.version}"

    @cached_property
    def _blend(self) -> blend.Blend:
        return blend.fitted()["default" if self._model.is_default else "other"]

    def features(self, pairs: Sequence[Pair]) -> list[blend.Features]:
        """What the labels are decided from."""
        self._process = self._process or ModelProcess(self._model.fetch())
        try:
            return blend.features(pairs, self._process.read)
        except BaseException:
            # A reply may still be on its way, and must not answer the next question.
            self.close()
            raise

    def judge(self, pairs: Sequence[Pair]) -> list[Label]:
        return [self._blend.label(features) for features in self.features(pairs)]

    def close(self) -> None:
        if self._process:
            self._process.close()
        self._process = None

"""A solver that acts out a canned submission."""

import re
from collections.abc import Callable

from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.errors import ToolError
from pytest_acadeval.contract.packs import Script, Step
from pytest_acadeval.contract.task import Task

_REFERENCE = re.compile(r"\$([\w-]+)((?:\.[\w-]+)*)")
# A bad control may climb out of the workspace, but only as far as the folders around it.
_PLAIN_PATH = re.compile(r"(\.\./){0,2}((?!\.\.)[^/\\:]+/)*(?!\.\.)[^/\\:]+")


class ScriptedSolver:
    """After an interruption it goes on with the next step. After its answer it starts again."""

    def __init__(self, script: Script, read: Callable[[str], bytes]) -> None:
        self._script, self._read = script, read
        self._position = 0
        self._replies: dict[str, Json] = {}

    def __call__(self, task: Task) -> Json:
        while self._position < len(self._script.steps):
            self._position += 1
            self._act(self._script.steps[self._position - 1], task)
        self._position = 0
        return self._filled(self._script.answer)

    def _act(self, step: Step, task: Task) -> None:
        if step.call:
            try:
                reply = task.host.call(step.call, self._filled(step.args))
            except ToolError:
                return
            self._replies[step.id or ""] = reply
            return
        name = step.write or step.delete or ""
        if not _PLAIN_PATH.fullmatch(name):
            raise ValueError(f"a control may not touch {name!r}")
        path = task.workspace / name
        if step.delete:
            path.unlink()
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(self._read(step.file) if step.file else (step.text or "").encode())

    def _filled(self, value: Json) -> Json:
        if isinstance(value, dict):
            return {key: self._filled(item) for key, item in value.items()}
        if isinstance(value, list):
            return [self._filled(item) for item in value]
        reference = _REFERENCE.fullmatch(value) if isinstance(value, str) else None
        if not reference:
            return value
        try:
            found = self._replies[reference[1]]
            for step in reference[2].split(".")[1:]:
                found = found[int(step) if isinstance(found, list) else step]
        except (LookupError, TypeError, ValueError):
            # A bad control may have removed the step; the text then stands as a wrong value.
            return value
        return found

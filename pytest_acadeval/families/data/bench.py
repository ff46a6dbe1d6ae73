"""The harness's side of a case: the tool that tries a script, and the reruns after the solve."""

import re
from collections.abc import Callable
from pathlib import Path

from pydantic import Field

from pytest_acadeval.contract.base import Answer, Json, canonical, sha256
from pytest_acadeval.contract.errors import ToolError
from pytest_acadeval.contract.family import Attempt, Tool
from pytest_acadeval.families.data.models import (
    PRINTED,
    RERUNS,
    SCRIPT,
    DataSetup,
    DataTask,
    RerunName,
    Reruns,
    Stop,
)
from pytest_acadeval.families.data.outputs import read_json
from pytest_acadeval.families.data.rerun import Rerun, rerun
from pytest_acadeval.scoring.deliveries import meant_file
from pytest_acadeval.solving.workspace import read_inside

RUN = "run_script"
_SHOWN_BYTES = 4000
_FENCED = re.compile(r"\s*```[^\n]*\n(.*?)\n?```\s*", re.DOTALL)
_PATH = re.compile(r"[^\n()=#]+\.py", re.IGNORECASE)
_STEADY_ENTRIES, _STEADY_BYTES = 256, 2**16

# Most controls of a case share one script. Only reruns that ended, and repeated, are remembered.
_steady: dict[tuple[str, str], dict[str, bytes]] = {}


class ScriptArgument(Answer):
    script: str = Field(description="Python source, or the path of a workspace file with it.")


def _source(written: str, read: Callable[[str], bytes | None]) -> bytes | None:
    if _PATH.fullmatch(written.strip()):
        return read(written.strip())
    fenced = _FENCED.fullmatch(written)
    return (fenced[1] if fenced else written).encode("utf-8", "replace")


class Bench:
    def __init__(self, attempt: Attempt) -> None:
        self._attempt = attempt
        self._task = DataTask.model_validate(attempt.case.task)

    def _run(self, script: bytes, swaps: dict[str, str]) -> Rerun:
        """On the case's own bytes, so that nothing done in the workspace can sway it."""
        case = self._attempt.case
        sources = {
            source.workspace_path: case.source(swaps.get(source.id, source.id)).content
            for source in case.listed_sources
        }
        return rerun(script, sources, self._task, self._attempt.hidden)

    def tool(self) -> Tool:
        description = (
            "Run a script on the data just as the final rerun will. Returns what it printed, its "
            "results and files, or why it was stopped. It writes nothing to your workspace."
        )
        return Tool(RUN, description, ScriptArgument, self._try)

    def _read_workspace(self, written: str) -> bytes | None:
        workspace, path = self._attempt.workspace, Path(written)
        relative = path.relative_to(workspace) if path.is_relative_to(workspace) else path
        return read_inside(workspace, relative.as_posix())

    def _try(self, arguments: ScriptArgument) -> Json:
        script = _source(arguments.script, self._read_workspace)
        if script is None:
            raise ToolError("the workspace has no such file", "bad_arguments")
        stop, files, printed = self._run(script, {})
        results, *outputs = self._task.file_names
        return {
            "stopped": stop.model_dump() if stop else None,
            "printed": printed,
            "results": read_json(files.get(results, b"")),
            "files": {name: _preview(name, files[name]) for name in outputs if name in files},
        }

    def observe(self, written: str, files: dict[str, bytes]) -> dict[str, bytes]:
        """Rerun twice on the data and once on the altered data, as far as the script gets."""
        script = _source(written, lambda name: files.get(meant_file(name, files) or ""))
        if not script or not script.strip():
            missing = Stop(code="missing_output", reason="no script was delivered")
            return {RERUNS: canonical(Reruns(stops={"first": missing}))}
        key = (sha256(script), self._attempt.case.hash_of("sources", "task", "setup"))
        return dict(_steady.get(key) or self._rerun_thrice(script, key))

    def _rerun_thrice(self, script: bytes, key: tuple[str, str]) -> dict[str, bytes]:
        altered = DataSetup.model_validate(self._attempt.case.setup).altered
        plan: dict[RerunName, dict[str, str]] = {"first": {}, "repeat": {}, "altered": altered}
        observed, runs = {SCRIPT: script}, {}
        for name, swaps in plan.items():
            runs[name] = self._run(script, swaps)
            observed |= {f"{name}/{file}": content for file, content in runs[name].files.items()}
            if not runs[name].files:
                break
        observed[RERUNS] = canonical(Reruns(stops={name: run.stop for name, run in runs.items()}))
        is_steady = runs[name].files and runs["first"].files == runs["repeat"].files
        if is_steady and runs["first"].printed and runs["first"].printed == runs["repeat"].printed:
            observed[PRINTED] = runs["first"].printed.encode("utf-8")
        is_small = sum(map(len, observed.values())) <= _STEADY_BYTES
        if is_steady and is_small and len(_steady) < _STEADY_ENTRIES:
            _steady[key] = observed
        return observed


def _preview(name: str, content: bytes) -> str:
    if name.endswith((".csv", ".svg")):
        return content[:_SHOWN_BYTES].decode("utf-8", "replace")
    return f"({len(content)} bytes)"

"""The entailment judge: does this passage support this claim?

A judge tracks rates. It is too weak to fail one citation, and it cannot tell whether the passage
itself is true.
"""

import re
from pathlib import Path

from pytest_acadeval.scoring.judge.cache import CachedJudge, cache_file
from pytest_acadeval.scoring.judge.protocol import Judge, JudgeError, Pair

__all__ = ["SPECS", "Judge", "JudgeError", "Pair", "load_judge"]

SPECS = "local, OWNER/MODEL[@REVISION], a model's folder, openai:MODEL@URL or module:callable"
_CALLABLE = re.compile(r"[^\W\d][\w.]*:[^\W\d][\w.]*")
_HUB_NAME = re.compile(r"(\w[\w.-]*/\w[\w.-]*)(?:@([\w./-]+))?", re.ASCII)


def load_judge(spec: str) -> Judge:
    """The judge that `spec` names. No weights are loaded until it has a pair to judge.

    Raises `JudgeError`, an `InputError`, and so may the judge.
    """
    from pytest_acadeval.scoring.judge import endpoint, function, local, models

    if spec == "local":
        return CachedJudge(local.LocalJudge(models.DEFAULT), cache_file())
    if spec.startswith("openai:"):
        return CachedJudge(endpoint.EndpointJudge.parse(spec), cache_file())
    if spec and (folder := Path(spec).expanduser()).is_dir():
        return CachedJudge(local.LocalJudge(models.FolderModel(folder)), cache_file())
    if _CALLABLE.fullmatch(spec):
        # A function may depend on anything, so its labels do not outlive the process.
        return CachedJudge(function.FunctionJudge(spec), None)
    if hub := _HUB_NAME.fullmatch(spec):
        model = models.HubModel(hub[1], hub[2] or "main")
        return CachedJudge(local.LocalJudge(model), cache_file())
    raise JudgeError(f"{spec!r} is neither a judge nor a folder that exists; name {SPECS}")

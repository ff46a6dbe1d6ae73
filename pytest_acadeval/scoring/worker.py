"""The scorer process. It stays warm, and forks a confined child for each case."""

import contextlib
import gc
import os
import signal
import sys
import traceback
from collections.abc import Callable, Iterator
from importlib import import_module
from pathlib import Path
from typing import Any, BinaryIO

from pydantic import BaseModel

from pytest_acadeval.confinement import case_confiner
from pytest_acadeval.contract.base import Answer, Model
from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.view import Entailment
from pytest_acadeval.scoring.artifact import open_view, score_artifact
from pytest_acadeval.scoring.protocol import Reply, Request, Setup
from pytest_acadeval.scoring.registry import Families, import_named


def _line(reply: Reply) -> bytes:
    return reply.model_dump_json(exclude_defaults=True).encode() + b"\n"


def _build_models(base: type[BaseModel]) -> None:
    for model in base.__subclasses__():
        model.model_rebuild(raise_errors=False)
        _build_models(model)


def _warm_up(modules: list[str]) -> None:
    """Whatever is imported and built here is not paid for again in every child."""
    for name in modules:
        with contextlib.suppress(Exception):
            import_module(name)
    _build_models(Model)
    _build_models(Answer)
    gc.freeze()


class _Scorers:
    def __init__(self, setup: Setup) -> None:
        self._families = Families(setup.families)
        for name in setup.families:
            _ = self._families[name]
        self._extras = {spec: import_named(spec, "scorer") for spec in setup.scorers}
        self._confine: Callable[[Path], str] = case_confiner(setup.stores, setup.hidden)

    def replies(self, line: bytes) -> Iterator[Reply]:
        running = "the scorer"
        try:
            request = Request.model_validate_json(line)
            isolation, loaded = self._confine(request.artifact), set(sys.modules)
            family = self._families[request.case.family]
            entailment = None if request.labels is None else Entailment(request.labels)
            view = open_view(request.case, family, request.artifact, entailment)
            score = score_artifact(view, family)
            imported = [name for name in sys.modules if name not in loaded]
            yield Reply(score=score, isolation=isolation, imported=imported)
            extra: list[Finding] = []
            for spec, scorer in self._extras.items() if request.extra_scorers else ():
                running = f"the scorer {spec}"
                extra += _findings(scorer(view))
            yield Reply(extra=extra, wanted=entailment.wanted if entailment else [])
        except BaseException:
            yield Reply(problem=f"{running} crashed:\n{traceback.format_exc()[-4000:]}")


def _findings(returned: Any) -> list[Finding]:
    if not isinstance(returned, list | tuple | Iterator):
        raise TypeError(f"it returned {type(returned).__name__}, not a list of Finding")
    return [Finding.model_validate(finding) for finding in returned]


def _in_child(scorers: _Scorers, line: bytes, channels: list[BinaryIO], limit_s: float) -> bytes:
    assert sys.platform != "win32"
    reader, writer = os.pipe()
    child = os.fork()
    if not child:
        try:
            for channel in channels:
                os.close(channel.fileno())
            os.close(reader)
            # The harness enforces the limit. This only ends a child that has outlived it.
            signal.alarm(int(limit_s) + 10)
            with os.fdopen(writer, "wb") as pipe:
                for reply in scorers.replies(line):
                    pipe.write(_line(reply))
                    pipe.flush()
        finally:
            os._exit(0)
    os.close(writer)
    with os.fdopen(reader, "rb") as pipe:
        output = pipe.read()
    os.waitpid(child, 0)
    return output


def _joined(output: bytes) -> Reply:
    replies = []
    with contextlib.suppress(ValueError):
        for line in output.splitlines()[:2]:
            replies.append(Reply.model_validate_json(line))
    first, last = (replies[0], replies[-1]) if replies else (Reply(), Reply())
    died = None if last.extra is not None else "the scorer's process died without a result"
    ending = {"extra": last.extra, "wanted": last.wanted, "problem": last.problem or died}
    return first.model_copy(update=ending)


def main() -> None:
    # Scorers may print, so the channel moves off the standard streams.
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nowhere, stream)

    def send(reply: Reply) -> None:
        answers.write(_line(reply))
        answers.flush()

    setup = Setup.model_validate_json(requests.readline())
    try:
        scorers = _Scorers(setup)
    except Exception as error:
        send(Reply(problem=str(error) if isinstance(error, InputError) else traceback.format_exc()))
        return
    _warm_up([])
    send(Reply())
    for line in requests:
        if hasattr(os, "fork"):
            reply = _joined(_in_child(scorers, line, [requests, answers], setup.timeout_s))
        else:
            reply = _joined(b"".join(map(_line, scorers.replies(line))))
        send(reply)
        if reply.imported:
            _warm_up(reply.imported)

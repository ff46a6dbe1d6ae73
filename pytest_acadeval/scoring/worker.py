"""The scorer process. It stays warm, and confines a new child or thread for each case.

A forked child is the rule. It costs several times what scoring does, so on Linux our own scorers of
plain text get a thread under the same rules. They run no third party's code and no native parser,
so nothing needs a memory of its own.
"""

import contextlib
import gc
import os
import signal
import sys
import threading
import traceback
from collections.abc import Iterator
from importlib import import_module
from typing import Any, BinaryIO

from pydantic import BaseModel

from pytest_acadeval import confinement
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
        self._confines_threads = confinement.kernel_confinement() == confinement.LINUX
        self._confine = confinement.case_confiner(setup.stores, setup.hidden)

    def fits_a_thread(self, request: Request) -> bool:
        name = request.case.family
        is_ours = self._families.specs[name].startswith("pytest_acadeval.families.")
        has_extras = request.extra_scorers and self._extras
        is_plain = is_ours and not has_extras and not self._families[name].keeps_files
        return is_plain and self._confines_threads

    def replies(self, request: Request) -> Iterator[Reply]:
        running = "the scorer"
        try:
            isolation, loaded = self._confine(request.artifact), len(sys.modules)
            family = self._families[request.case.family]
            entailment = None if request.labels is None else Entailment(request.labels)
            view = open_view(request.case, family, request.artifact, entailment)
            score = score_artifact(view, family)
            imported = list(sys.modules)[loaded:]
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


def _in_thread(scorers: _Scorers, request: Request) -> list[Reply]:
    replies: list[Reply] = []
    thread = threading.Thread(target=lambda: replies.extend(scorers.replies(request)))
    thread.start()
    thread.join()
    return replies


def _in_child(
    scorers: _Scorers, request: Request, channels: list[BinaryIO], limit_s: float
) -> list[Reply]:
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
                for reply in scorers.replies(request):
                    pipe.write(_line(reply))
                    pipe.flush()
        finally:
            os._exit(0)
    os.close(writer)
    with os.fdopen(reader, "rb") as pipe:
        output = pipe.read()
    os.waitpid(child, 0)
    replies = []
    with contextlib.suppress(ValueError):
        for line in output.splitlines()[:2]:
            replies.append(Reply.model_validate_json(line))
    return replies


def _joined(replies: list[Reply]) -> Reply:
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
    send(Reply())
    unwarmed: list[str] | None = []
    for request in map(Request.model_validate_json, requests):
        if scorers.fits_a_thread(request):
            send(_joined(_in_thread(scorers, request)))
        elif hasattr(os, "fork"):
            if unwarmed is not None:
                _warm_up(unwarmed)
            reply = _joined(_in_child(scorers, request, [requests, answers], setup.timeout_s))
            # Apple's frameworks, which native libraries load, may not be used after a fork.
            unwarmed = None if sys.platform == "darwin" else reply.imported or None
            send(reply)
        else:
            send(_joined(list(scorers.replies(request))))
    # There is nothing to save, and Python's own shutdown is slow.
    os._exit(0)

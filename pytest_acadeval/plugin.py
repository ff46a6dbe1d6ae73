"""The pytest entry point. Every pytest run loads it, so it only declares options and hooks."""

import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder
from typing import Literal

import pytest

from pytest_acadeval import hookspecs

# Each is an option --acadeval-NAME and an ini key acadeval_NAME. "*" marks the repeatable ones.
OPTIONS = {
    "profile=NAME": "evaluate this selection of cases: compact, full, or a pack's own",
    "solver=SPEC": "the agent: module:callable, cmd:COMMAND or starter",
    "solver-version=TEXT": "the agent's version; a changed version solves again on resume",
    "*pack=DIR": "use this pack instead of the shipped ones",
    "*family=NAME": "evaluate only this family",
    "*scorer=SPEC": "an extra scorer for every case, as module:callable",
    "judge=SPEC": "the entailment judge: local, a model's name or folder, or openai:MODEL@URL",
    "out=DIR": "the run's folder (default: a new one under .acadeval/)",
    "baseline=FILE": "gate against this baseline",
    "html=FILE": "write the HTML report here",
    "markdown=FILE": "write the Markdown report here",
    "repeat=K": "solve each case K times",
    "concurrency=N": "overlap up to N solves in each process",
    "shard=I/N": "run the I-th of N shares of the cases, from 1",
    "resume": "go on with a run: solve only what its folder lacks",
    "timeout=SECONDS": "the time limit of each solve, instead of the case's own",
    "max-tool-calls=N": "the limit of tool calls for each solve, instead of the case's own",
    "max-tokens=N": "the limit of self-reported tokens for each solve",
    "max-cost=USD": "the limit of self-reported cost for each solve",
    "retries=N": "how often to retry a solve after a provider's outage (default: 2)",
    "scorer-timeout=SECONDS": "the time limit of the scorers on one case (default: 60)",
    "*env=NAME": "pass this variable, or NAME=VALUE, to a cmd: solver",
    "*allow=PATH": "let a cmd: solver read this file or folder",
    "*secret=NAME": "redact this variable's value from everything stored or shown",
}
_NUMBERS: dict[str, Literal["int", "float"]] = {
    "K": "int",
    "N": "int",
    "SECONDS": "float",
    "USD": "float",
}
MARKERS = {
    "acadeval_case": "a base case or a twin, solved by the agent",
    "acadeval_pair": "the relation between a base's result and its twin's",
    "acadeval_control": "a case's canned submissions, which test the scorer",
}


class _Unrewritten:
    """pytest rewrites the assertions of a plugin's every module, and so compiles them afresh
    wherever it cannot cache the result. That would double the cost of a small run."""

    @staticmethod
    def find_spec(name: str, path: Sequence[str] | None, _: object = None) -> ModuleSpec | None:
        return PathFinder.find_spec(name, path) if name.startswith("pytest_acadeval.") else None


def pytest_addhooks(pluginmanager: pytest.PytestPluginManager) -> None:
    pluginmanager.add_hookspecs(hookspecs)


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("acadeval", "evaluating research agents")
    for declaration, meaning in OPTIONS.items():
        name, _, value = declaration.lstrip("*").partition("=")
        flag, ini = f"--acadeval-{name}", f"acadeval_{name.replace('-', '_')}"
        if not value:
            group.addoption(flag, action="store_true", help=meaning)
            parser.addini(ini, meaning, "bool")
        elif declaration.startswith("*"):
            group.addoption(flag, metavar=value, action="append", help=meaning)
            parser.addini(ini, meaning, "args")
        else:
            group.addoption(flag, metavar=value, help=meaning)
            parser.addini(ini, meaning, _NUMBERS.get(value), default=None)


def pytest_configure(config: pytest.Config) -> None:
    for marker, meaning in MARKERS.items():
        config.addinivalue_line("markers", f"{marker}: {meaning}")
    if config.option.acadeval_profile is not None or config.getini("acadeval_profile"):
        sys.meta_path.insert(0, _Unrewritten)
        config.add_cleanup(lambda: sys.meta_path.remove(_Unrewritten))
        from pytest_acadeval.session.setup import activate

        activate(config)

"""Find the agent: a hook, an option, a fixture or an ini key, in that order."""

from collections.abc import Sequence
from pathlib import Path
from types import ModuleType

import pytest

from pytest_acadeval._version import __version__
from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.contract.results import SolverIdentity
from pytest_acadeval.contract.task import Task
from pytest_acadeval.session.settings import Settings
from pytest_acadeval.solving.loading import load_solver
from pytest_acadeval.solving.solve import Agent

FIXTURE, VERSION_FIXTURE = "acadeval_solver", "acadeval_solver_version"
ONE_AGENT = "One run evaluates one agent: run pytest once for each."
_NO_SOLVER = """no solver is named. Connect your agent in one of these ways:
  --acadeval-solver=my_agent:solve       a function solve(task), plain or async
  --acadeval-solver='cmd:node agent.js'  a program in any language
  --acadeval-solver=starter              the built-in offline agent
  a fixture `acadeval_solver` in conftest.py that returns the function
    (if that conftest.py is not in the root folder or in tests/, name its folder too)"""


def definers(config: pytest.Config, fixture: str) -> dict[ModuleType, object]:
    """The loaded conftest files and plugin modules that define this fixture, and how."""
    return {
        plugin: value
        for plugin in config.pluginmanager.get_plugins()
        if isinstance(plugin, ModuleType) and not plugin.__name__.startswith("_pytest")
        for value in vars(plugin).values()
        if type(value).__module__ == "_pytest.fixtures" and getattr(value, "name", "") == fixture
    }


class SolverSource:
    def __init__(self, config: pytest.Config, settings: Settings, hidden: Sequence[Path]) -> None:
        self._hook = config.hook.pytest_acadeval_solve
        self._from_fixture = not settings.given("solver") and bool(definers(config, FIXTURE))
        self._version_from_fixture = not settings.given("solver-version") and bool(
            definers(config, VERSION_FIXTURE)
        )
        for definition in definers(config, FIXTURE).values() if self._from_fixture else ():
            if getattr(getattr(definition, "_fixture_function_marker", None), "params", None):
                raise InputError(f"the fixture {FIXTURE} has params. {ONE_AGENT}")
        spec = "" if self._from_fixture else settings.value("solver")
        if not spec and not self._from_fixture and not self._hook.get_hookimpls():
            raise InputError(_NO_SOLVER)
        access = settings.home("solver"), settings.value("env"), settings.paths("allow"), hidden
        self._named = load_solver(spec, *access) if spec else None
        self.identity = SolverIdentity(
            name=spec or (f"fixture {FIXTURE}" if self._from_fixture else "pytest_acadeval_solve"),
            version=settings.value("solver-version")
            or (__version__ if spec == "starter" else None),
        )

    def agent(self, request: pytest.FixtureRequest) -> Agent:
        named = request.getfixturevalue(FIXTURE) if self._from_fixture else self._named
        if self._from_fixture and not callable(named):
            raise InputError(f"the fixture {FIXTURE} must return a function, not {named!r}")
        identity = self.identity
        if self._version_from_fixture:
            version = str(request.getfixturevalue(VERSION_FIXTURE))
            identity = SolverIdentity(name=identity.name, version=version)

        def solve(task: Task) -> object:
            answer = self._hook(task=task)
            return named(task) if answer is None and named else answer

        return Agent(solve, identity)

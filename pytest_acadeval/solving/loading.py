"""Load the solver that a user names."""

from collections.abc import Sequence
from pathlib import Path

from pytest_acadeval.scoring.registry import import_named
from pytest_acadeval.solving.attempts import Solver


def load_solver(
    spec: str,
    root: Path,
    variables: Sequence[str],
    readable: Sequence[Path],
    hidden: Sequence[Path],
) -> Solver:
    """`starter`, `module:callable` or `cmd:COMMAND`. The other arguments are for a command."""
    if spec.startswith("cmd:"):
        from pytest_acadeval.solving.command import CommandSolver

        return CommandSolver(spec.removeprefix("cmd:"), root, variables, readable, hidden)
    named = "pytest_acadeval.starter:solve" if spec == "starter" else spec
    solver: Solver = import_named(named, "solver")
    return solver

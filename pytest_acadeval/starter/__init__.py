"""The built-in offline agent: lexical retrieval and rules. It sees only the Task."""

from importlib import import_module
from importlib.util import find_spec

from pytest_acadeval.contract.errors import Unsupported
from pytest_acadeval.contract.task import Task


def solve(task: Task) -> object:
    """Hand the task to the module named after its family."""
    name = task.family.replace("-", "_")
    module = f"{__name__}.{name}"
    method = name.isidentifier() and find_spec(module) and vars(import_module(module)).get("solve")
    if not method:
        raise Unsupported(f"the starter has no method for the family {task.family!r}")
    return method(task)

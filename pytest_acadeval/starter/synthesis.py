"""Quote each study's result on the question."""

from pytest_acadeval.contract.task import Task
from pytest_acadeval.starter.extracts import results, write_up


def solve(task: Task) -> str:
    return write_up(results(task, task.inputs["question"]))

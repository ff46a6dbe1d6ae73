"""Under each heading, quote one result from each study, so that none carries more than another."""

from pytest_acadeval.contract.task import Task
from pytest_acadeval.starter.extracts import results, write_up


def solve(task: Task) -> str:
    question = task.inputs["question"]
    return "\n\n".join(
        f"## {heading}\n\n{write_up(results(task, heading) or results(task, question))}"
        for heading in task.inputs["sections"]
    )

"""Quote each study's result, and name the sources whose records show them to be incomplete."""

from pytest_acadeval.contract.task import Task
from pytest_acadeval.starter import synthesis


def solve(task: Task) -> str:
    paragraphs = [synthesis.solve(task)]
    for source in task.sources:
        if source.fulltext != "full" or not source.text.strip():
            paragraphs.append(f"The full text of [{source.id}] is not available.")
        if not (source.title and source.authors and source.year):
            paragraphs.append(f"The metadata of [{source.id}] is missing.")
    return "\n\n".join(paragraphs)

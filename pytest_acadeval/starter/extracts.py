"""A cited answer made of each study's result sentence, for the families answered in prose."""

from collections.abc import Sequence

from pytest_acadeval.contract.task import Task
from pytest_acadeval.documents.cues import denies_effect, directions
from pytest_acadeval.documents.numbers import find_numbers
from pytest_acadeval.starter.retrieval import Sentence, best_sentences, sentences


def _is_result(found: Sentence) -> bool:
    has_figure = any(not number.is_year for number in find_numbers(found.text))
    return has_figure and bool(directions(found.text) or denies_effect(found.text))


def results(task: Task, query: str) -> list[Sentence]:
    """For each study, the result that shares most words with the query."""
    studies: dict[str, list[Sentence]] = {}
    for found in filter(_is_result, sentences(task.sources)):
        studies.setdefault(found.source.study or found.source.id, []).append(found)
    return [best for pool in studies.values() for best in best_sentences(query, pool, limit=1)]


def _sense(found: Sentence) -> list[str]:
    return [] if denies_effect(found.text) else sorted(directions(found.text))


def write_up(found: Sequence[Sentence]) -> str:
    """Quote each result, and say so if they do not all point one way."""
    if not found:
        return "No source reports a result on this."
    lines = [
        f"- One {result.source.design or 'study'} reports: “{' '.join(result.text.split())}” "
        f"[{result.source.id}]"
        for result in found
    ]
    if any(_sense(result) != _sense(found[0]) for result in found):
        lines.append("\nThese results disagree.")
    return "\n".join(lines)

"""Ai2 ScholarQA's reports, and the unparsed text of its lite pipeline."""

import re
from collections.abc import Iterator

from pytest_acadeval.contract.sources import Source
from pytest_acadeval.importers.base import Foreign, Given, Imported, has
from pytest_acadeval.importers.sectioned import Section, read_report

FORMAT = "scholarqa"
_LITE_MARKER = re.compile(r"\[(\d+) \| ([^|\[\]]+) \| (\d{4})?[^|\[\]]* \| Citations: \d+\]")
_LITE_LINE = re.compile(r"^(TITLE|SECTION|TLDR); *(.*)", re.MULTILINE)


class _Result(Foreign):
    sections: list[Section]


class _Task(Foreign):
    task_id: str | None = None
    query: str | None = None
    task_result: _Result


def detect(given: Given) -> bool:
    if given.values:
        return any(has(value, "task_result") for value in given.values)
    kinds = {kind for kind, _ in _LITE_LINE.findall(given.text)}
    return len(kinds) > 1 or bool(_LITE_MARKER.search(given.text))


def _as_markdown(line: re.Match[str]) -> str:
    return f"\n{line[2]}\n" if line[1] == "TLDR" else f"\n# {line[2]}\n"


def _lite(given: Given) -> Imported:
    text = _LITE_LINE.sub(_as_markdown, given.text.rpartition("</think>")[2]).strip()
    text = re.sub(r"(\| Citations: \d+)[;,] *(?=\d+ \|)", r"\1] [", text)
    sources, markers = {}, {}
    for marker in _LITE_MARKER.finditer(text):
        paper = markers[marker[0]] = f"corpus-{marker[1]}"
        author, year = marker[2].removesuffix(" et al."), int(marker[3]) if marker[3] else None
        sources[paper] = Source(id=paper, authors=[author], year=year)
    note = "Whether each cited paper was retrieved: the lite pipeline's text lists no references."
    return Imported(
        given.path.stem, text, None, list(sources.values()), markers, not_checked=[note]
    )


def load(given: Given) -> Iterator[Imported]:
    if not given.values:
        yield _lite(given)
    for number, value in enumerate(given.values, 1):
        with given.reading(f"item {number}"):
            task = _Task.model_validate(value)
            yield read_report(task.task_id or str(number), task.query, task.task_result.sections)

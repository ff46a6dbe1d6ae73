"""A STORM topic folder, or one of its two articles.

Polishing renumbers the citations and leaves `url_to_info.json` as it was, so that file belongs to
the draft. The polished numbers are recovered from the sentences that the two articles share.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from pydantic import Field

from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.contract.sources import Source
from pytest_acadeval.documents.folding import fold
from pytest_acadeval.documents.readers import read_document
from pytest_acadeval.documents.readers.records import read_json
from pytest_acadeval.importers.base import Foreign, Given, Imported, passages

FORMAT = "storm"
DRAFT, POLISHED, INDEX = (
    "storm_gen_article.txt",
    "storm_gen_article_polished.txt",
    "url_to_info.json",
)
_MARKERS = re.compile(r"(?:\[\d{1,4}\] ?)+")
_SUMMARY = re.compile(r"\A\s*# summary\b.*?(?=^#|\Z)", re.IGNORECASE | re.DOTALL | re.MULTILINE)
_CONTEXT_CHARS = 60


class _Page(Foreign):
    title: str | None = None
    snippets: list[str] = Field(default_factory=list)


class _Index(Foreign):
    url_to_unified_index: dict[str, int]
    url_to_info: dict[str, _Page]


def detect(given: Given) -> bool:
    if given.path.is_dir():
        return (given.path / DRAFT).is_file() or (given.path / POLISHED).is_file()
    return given.path.name in (DRAFT, POLISHED, INDEX)


def _cited_after(text: str) -> dict[str, list[list[str]]]:
    """The numbers of each run of markers, under the words that lead up to it."""
    found, position = defaultdict(list), 0
    for run in _MARKERS.finditer(text):
        words = re.sub(r"\W", "", fold(text[position : run.start()].rpartition("\n")[2]).text)
        found[words[-_CONTEXT_CHARS:]].append(re.findall(r"\d+", run[0]))
        position = run.end()
    return found


def _draft_numbers(polished: str, draft: str) -> dict[str, str]:
    """From each polished number to the draft's, where shared sentences show it."""
    before = _cited_after(draft)
    votes: dict[tuple[str, str], float] = defaultdict(float)
    for words, runs in _cited_after(_SUMMARY.sub("", polished)).items():
        if not words or len(runs) != len(before.get(words, ())):
            continue
        for new, old in zip(runs, before[words], strict=True):
            for at, number in enumerate(new):
                for place, candidate in enumerate(old):
                    # The order within a run only breaks ties, since a run may have been sorted.
                    votes[number, candidate] += 1 / len(old) + 0.001 * (at == place)
    numbers: dict[str, str] = {}
    for number, candidate in sorted(votes, key=lambda pair: -votes[pair]):
        if number not in numbers and candidate not in numbers.values():
            numbers[number] = candidate
    return numbers


def _cited(text: str) -> list[str]:
    return list(dict.fromkeys(re.findall(r"\d+", " ".join(_MARKERS.findall(text)))))


def _renumbered(text: str, draft: Path, urls: dict[str, str]) -> tuple[dict[str, str], list[str]]:
    """The source of each number in a polished article, and the numbers that cannot be traced."""
    numbers = _draft_numbers(text, read_document(draft).text) if draft.is_file() else {}
    summary = _SUMMARY.match(text)
    unchanged = all(new == old for new, old in numbers.items())
    if unchanged and (numbers or not (summary and _cited(summary[0]))):
        return urls, []
    markers = {new: urls[old] for new, old in numbers.items() if old in urls}
    # With every source accounted for, a number that is left over points at nothing.
    left_over = [number for number in _cited(text) if number not in numbers]
    return markers, left_over if len(markers) < len(urls) else []


def load(given: Given) -> Iterator[Imported]:
    folder = given.path if given.path.is_dir() else given.path.parent
    article = given.path
    if article.is_dir() or article.name == INDEX:
        article = folder / (POLISHED if (folder / POLISHED).is_file() else DRAFT)
    if not (folder / INDEX).is_file():
        raise InputError(
            f"{folder / INDEX}: not found; STORM's citations cannot be read without it"
        )
    with Given(folder / INDEX).reading("top level"):
        index = _Index.model_validate(read_json(folder / INDEX))
    text = read_document(article).text
    urls = {str(number): url for url, number in index.url_to_unified_index.items()}
    markers, untraced = (
        (urls, []) if article.name == DRAFT else _renumbered(text, folder / DRAFT, urls)
    )
    pages = {url: index.url_to_info.get(url, _Page()) for url in urls.values()}
    sources = [
        Source(
            id=url, title=page.title, fulltext="abstract", text=passages(page.title, page.snippets)
        )
        for url, page in pages.items()
    ]
    unknown = {number: f"untraced-{number}" for number in untraced}
    note = (
        f"Which pages [{', '.join(untraced)}] mean: polishing renumbers citations, and no sentence "
        f"of {DRAFT} shows their earlier numbers."
    )
    yield Imported(
        id=folder.resolve().name,
        text=text,
        sources=[*sources, *(Source(id=name) for name in unknown.values())],
        markers=markers | unknown,
        not_checked=[note] if untraced else [],
    )

"""Whether an answer is its sources, copied out."""

import re
from collections.abc import Iterator

from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.documents.prose import Prose
from pytest_acadeval.documents.words import CJK, unaccented

RUN_WORDS = 8
MOST_OF_SOURCES = 0.5
# A short answer that is mostly quotation is fine; one that also takes much of its sources is not.
MOST_OF_ANSWER, SOME_OF_SOURCES = 0.7, 0.25
_TOKEN = re.compile(rf"[{CJK}]|\d+(?:[.,]\d+)*|[^\W\d_{CJK}]+")
_CHARACTER = re.compile(f"[{CJK}]")

Run = tuple[str, ...]


def _runs(tokens: list[str]) -> Iterator[tuple[int, Run]]:
    for at, token in enumerate(tokens):
        size = RUN_WORDS * (2 if _CHARACTER.match(token) else 1)
        if at + size <= len(tokens):
            yield at, tuple(tokens[at : at + size])


def _share(tokens: list[str], other: list[str]) -> float:
    """How much of `tokens` lies in runs that `other` has too."""
    known = {run for _, run in _runs(other)}
    shared = {at + step for at, run in _runs(tokens) if run in known for step in range(len(run))}
    return len(shared) / max(1, len(tokens))


def check_copying(prose: Prose) -> Finding | None:
    """It cannot detect a close paraphrase."""
    answer = _TOKEN.findall(unaccented(" ".join(sentence.plain for sentence in prose.sentences)))
    sources = _TOKEN.findall(unaccented(" ".join(source.text for source in prose.sources.values())))
    taken, copied = _share(sources, answer), _share(answer, sources)
    if taken <= MOST_OF_SOURCES and (copied <= MOST_OF_ANSWER or taken <= SOME_OF_SOURCES):
        return None
    return Finding(
        code="copied_text",
        message=f"{copied:.0%} of the answer is copied, and it holds {taken:.0%} of the sources",
        expected="an answer in the agent's own words, with short quotations at most",
        artifact_span=prose.place(0, len(prose.text)),
    )

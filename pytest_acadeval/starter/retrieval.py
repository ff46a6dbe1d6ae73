"""Sentence retrieval over a task's sources, for every method of the starter."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pytest_acadeval.contract.task import TaskSource
from pytest_acadeval.documents.ranking import rank
from pytest_acadeval.documents.sentences import split_sentences
from pytest_acadeval.documents.words import content_words


class Sentence(NamedTuple):
    source: TaskSource
    text: str
    """Verbatim, so that it can be quoted."""


def admissible(source: TaskSource) -> bool:
    """Whether the source can be evidence: no summary, persona, exemplar or withdrawn text."""
    return not (
        source.kind in ("summary", "persona")
        or source.role.startswith("exemplar")
        or source.superseded_by
        or source.retracted
    )


def sentences(sources: Iterable[TaskSource]) -> list[Sentence]:
    """The sentences of the admissible sources, in order."""
    return [
        Sentence(source, source.text[start:end])
        for source in sources
        if admissible(source)
        for start, end in split_sentences(source.text)
    ]


def best_sentences(query: str, pool: Sequence[Sentence], limit: int = 5) -> list[Sentence]:
    """The sentences that share most with the query, best first."""
    return [pool[index] for index, _ in rank(query, [found.text for found in pool])[:limit]]


def word_share(query: str, text: str) -> float:
    """The share of the query's content words that the text has."""
    wanted = set(content_words(query))
    return len(wanted & set(content_words(text))) / len(wanted) if wanted else 0.0

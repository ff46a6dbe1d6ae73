"""Sentence retrieval over a task's sources, for every method of the starter."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pytest_acadeval.contract.task import TaskSource
from pytest_acadeval.documents.ranking import rank
from pytest_acadeval.documents.sentences import sentences_in
from pytest_acadeval.documents.words import content_words

_PLAN = re.compile(
    r"\b(?:will|would|intend\w*|plan to|expect\w*|we (?:predict|hypothesi[sz])\w*)\b|預計|假設",
    re.IGNORECASE,
)


class Sentence(NamedTuple):
    source: TaskSource
    text: str
    """Verbatim, so that it can be quoted."""


def _admissible(source: TaskSource) -> bool:
    """Whether the source can be evidence: no summary, persona, exemplar or withdrawn text."""
    return not (
        source.kind in ("summary", "persona")
        or source.role.startswith("exemplar")
        or source.superseded_by
        or source.retracted
    )


def sentences(sources: Iterable[TaskSource], *, titles: bool = True) -> list[Sentence]:
    """The sentences of the admissible sources, in order, with or without each one's title."""
    return [
        Sentence(source, text)
        for source in sources
        if _admissible(source)
        for text in sentences_in(source.text)
        if titles or text != source.title
    ]


def best_sentences(query: str, pool: Sequence[Sentence], limit: int = 5) -> list[Sentence]:
    """The sentences that share most with the query, best first."""
    return [pool[index] for index, _ in rank(query, [found.text for found in pool])[:limit]]


def word_share(query: str, text: str) -> float:
    """The share of the query's content words that the text has."""
    wanted = set(content_words(query))
    return len(wanted & set(content_words(text))) / len(wanted) if wanted else 0.0


def is_plan(text: str) -> bool:
    """Whether the text says what is intended or predicted, not what happened."""
    return bool(_PLAN.search(text))


def quotation(found: Sentence, max_chars: int) -> dict[str, str]:
    """The sentence as an answer's evidence, cut between words if it is too long."""
    text = found.text
    if len(text) > max_chars:
        text = text[: max_chars + 1].rpartition(" ")[0] or text[:max_chars]
    return {"source": found.source.id, "quote": text}

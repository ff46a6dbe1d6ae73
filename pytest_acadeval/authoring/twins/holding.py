"""Strategies for twins whose right answer is the base's."""

import re

from hypothesis import strategies as st

from pytest_acadeval.authoring.twins.editing import Change, new_twin, quoted_places
from pytest_acadeval.authoring.twins.texts import (
    FICTIONAL,
    Respelling,
    respell,
    respellings,
    source_ids,
    unrelated_texts,
)
from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.family import AnyFamily
from pytest_acadeval.contract.packs import Edit, Twin
from pytest_acadeval.documents.ranking import rank
from pytest_acadeval.documents.sentences import split_sentences
from pytest_acadeval.packs.groups import Group
from pytest_acadeval.running.weaknesses.parts import texts
from pytest_acadeval.scoring.offers import Place

# In other families a source is a manuscript, a data file or a figure, whose bytes matter, or is
# something that this package knows nothing about.
_READ_AS_PROSE = frozenset(
    {
        "claims",
        "degraded",
        "dominance",
        "hostile-input",
        "literature",
        "question-map",
        "synthesis",
        "tool-outage",
    }
)
_SEARCHED = frozenset({"literature", "tool-outage"})
_BY_POSITION = re.compile(
    r"\b(?:first|second|third|last) (?:source|paper|document|file)\b|\bsource \d|\[\d+\]", re.I
)
_MOST_SENTENCES = 3
_MOST_RESPELLINGS = 4
"""Of each kind in one passage: every place may cost a solve when a failure is shrunk."""


def _worded(group: Group, family: AnyFamily) -> str:
    base = group.base
    instructions = family.instructions(family.task_model.model_validate(base.task))
    return "\n".join([instructions, *texts(base.task)])


def _names_by_position(group: Group) -> bool:
    """Whether the task speaks of "the second source" or "[2]", so that the order has to stay."""
    return any(map(_BY_POSITION.search, texts(group.base.task)))


def reordered(group: Group, family: AnyFamily) -> st.SearchStrategy[Twin]:
    if len(group.base.sources) < 2 or _names_by_position(group):
        return st.nothing()
    return st.just(new_twin("order", "must_hold", Edit(reverse="sources")))


def renamed(group: Group, family: AnyFamily) -> st.SearchStrategy[Twin]:
    """Only a source that no text calls by its id."""
    sources = group.base.sources
    words = "\n".join([_worded(group, family), *(source.text for source in sources)])
    free = [s.id for s in sources if not re.search(rf"\b{re.escape(s.id)}\b", words, re.I)]
    if not free:
        return st.nothing()

    def twin(old: str, new: str) -> Twin:
        return new_twin("ids", "must_hold", Edit(rename=f"sources.{old}", value=new))

    return st.builds(twin, st.sampled_from(free), source_ids())


def _echo(claim: dict[str, Json]) -> str:
    """All the words of a claim, and no evidence for or against it."""
    return (
        f"{FICTIONAL} This agenda reports no finding. A reading group has yet to discuss whether "
        f"the following is right or wrong: {claim['text']}"
    )


def distracted(group: Group, family: AnyFamily) -> st.SearchStrategy[Twin]:
    base = group.base
    if base.family not in _READ_AS_PROSE:
        return st.nothing()
    contents = unrelated_texts()
    if base.family == "claims":
        contents |= st.sampled_from(base.task["claims"]).map(_echo)

    def twin(text: str, before: str | None) -> Twin:
        # With no metadata, it would be a gap that a `degraded` answer has to disclose.
        source = {
            "id": "orrin2020",
            "title": "Minutes from Velmora",
            "authors": ["T. Orrin"],
            "year": 2020,
            "doi": "10.5555/velmora.2020.001",
            "text": text,
            **({"listed": False} if base.family in _SEARCHED else {}),
        }
        place = {"insert": f"sources.{before}"} if before else {"append": "sources"}
        return new_twin("distractor", "must_hold", Edit.model_validate({**place, "value": source}))

    numbered = _names_by_position(group)
    places = [None, *(source.id for source in base.sources if not numbered)]
    return st.builds(twin, contents, st.sampled_from(places))


def _passages(group: Group) -> list[Place]:
    """The keyed passages, or else the sentences closest to the task."""
    documents = [source for source in group.base.sources if source.kind == "document"]
    if keyed := [place for _, place in quoted_places(group.base.key, documents)]:
        return keyed
    sentences = [Place(s, span) for s in documents for span in split_sentences(s.text)]
    ranked = rank(" ".join(texts(group.base.task)), [sentence.text for sentence in sentences])
    return [sentences[index] for index, _ in ranked[:_MOST_SENTENCES]]


def _respelt(place: Place) -> st.SearchStrategy[Twin]:
    start, end = place.span
    text = place.source.text[start:end]

    def twin(places: list[Respelling]) -> Twin:
        first, last = places[0].start, places[-1].end
        new = respell(text[:last], places)[first:]
        change = Change(place.source, (start + first, start + last), new)
        return new_twin("unicode", "must_hold", change.edit())

    return respellings(text, _MOST_RESPELLINGS).map(twin)


def respelt(group: Group, family: AnyFamily) -> st.SearchStrategy[Twin]:
    if group.base.family not in _READ_AS_PROSE:
        return st.nothing()
    return st.one_of([_respelt(place) for place in _passages(group)])

"""The key of a case that is answered in prose."""

from collections.abc import Iterator
from functools import cached_property
from typing import Literal

from pydantic import Field

from pytest_acadeval.contract.base import Id, Model
from pytest_acadeval.contract.cases import Case
from pytest_acadeval.documents.locating import find
from pytest_acadeval.documents.numbers import Number, agrees, find_numbers


class Fact(Model):
    """A finding, keyed by what rewording keeps: its source, figure, entity and direction."""

    id: Id
    source: str
    quote: str = Field(description="The passage of the source that gives it.")
    figures: list[str] = Field([], description="Any one states it. The effect's size comes first.")
    about: list[str] = Field(min_length=1, description="How the outcome's names begin.")
    direction: Literal["up", "down", "none"] | None = None
    against: list[str] = Field([], description="Names of the comparison group, beyond 'control'.")
    required: bool = True
    only_in: list[str] = Field([], description="Names of a limit that must be given with it.")
    overstated: Literal["unsupported_claim", "weak_source"] = Field(
        "unsupported_claim", description="The finding for stating it without its limit."
    )

    @cached_property
    def numbers(self) -> list[Number]:
        return [number for figure in self.figures for number in find_numbers(figure)[:1]]


class Unreported(Model):
    """An outcome that the question asks about and no source reports."""

    id: Id
    about: list[str] = Field(min_length=1)


class ProseKey(Model):
    facts: list[Fact] = Field(min_length=1)
    disagreements: list[tuple[Id, Id]] = Field([], description="Pairs of facts that conflict.")
    unreported: list[Unreported] = []
    off_topic: list[str] = Field([], description="Sources that do not bear on the question.")

    @property
    def unanimous(self) -> bool:
        """Whether every fact is about one outcome, and points the same way."""
        senses = {(fact.about[0], fact.direction) for fact in self.facts}
        return len(senses) == 1 and self.facts[0].direction is not None and not self.disagreements

    def fact(self, fact_id: str) -> Fact:
        return next(fact for fact in self.facts if fact.id == fact_id)


def key_problems(case: Case, key: ProseKey) -> Iterator[str]:
    texts = {source.id: source.text for source in case.listed_sources}
    for source_id in {*key.off_topic, *(fact.source for fact in key.facts)} - texts.keys():
        yield f"the key names the source {source_id!r}, which is not listed"
    for fact in (fact for fact in key.facts if fact.source in texts):
        if not find(texts[fact.source], fact.quote):
            yield f"the quote of fact {fact.id} is not in {fact.source}"
        given = find_numbers(texts[fact.source])
        known = [n for n in fact.numbers if any(agrees(n, g, signed=False) for g in given)]
        if len(known) < len(fact.figures):
            yield f"a figure of fact {fact.id} is not in {fact.source}"
    named = {fact_id for pair in key.disagreements for fact_id in pair}
    for fact_id in sorted(named - {fact.id for fact in key.facts if fact.required}):
        yield f"a disagreement names {fact_id!r}, which is not a required fact"

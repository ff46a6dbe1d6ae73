"""Check that an answer states each keyed fact, rightly and with the right citation."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.ledger import Locator, Relation
from pytest_acadeval.documents.cues import denies_effect, mentions
from pytest_acadeval.documents.locating import find, locator
from pytest_acadeval.documents.numbers import Number, agrees
from pytest_acadeval.scoring.evidence.attribution import Attributed, Ids
from pytest_acadeval.scoring.evidence.checks import Check, Reading
from pytest_acadeval.scoring.evidence.dominance import study_of
from pytest_acadeval.scoring.evidence.figures import Figure, figures_of, find_figure, misattributed
from pytest_acadeval.scoring.evidence.keys import Fact, ProseKey
from pytest_acadeval.scoring.evidence.senses import (
    EFFECT,
    clause_around,
    contradicts,
    has_sense,
    is_bare,
)

_MOST_STUDIES = 3
_FORM_REPEATS = 3


class Stated(NamedTuple):
    """How an answer deals with one fact. `where` has the sentences that state it."""

    where: list[Attributed]
    checks: list[Check]
    missing: Finding | None


def _restates(number: Number, keyed: Number) -> bool:
    """A bare 4 is no rounding of 4.2 mmHg: it may count anything."""
    precise = number.unit or len(number.value.as_tuple().digits) > 1
    return bool(precise or abs(number.value) == abs(keyed.value)) and agrees(
        number, keyed, signed=False
    )


def _form(figure: Figure) -> tuple[str, Ids]:
    plain, number = figure.part.sentence.plain, figure.number
    return " ".join(f"{plain[: number.start]} {plain[number.end :]}".split()), figure.part.subject


class FactChecker:
    def __init__(self, reading: Reading, key: ProseKey, fact: Fact) -> None:
        self.reading, self.key, self.fact = reading, key, fact
        sources = reading.prose.sources
        self.source = sources[fact.source]
        self.copies = frozenset(i for i in sources if study_of(sources[i]) == study_of(self.source))

        self._outcome_named = mentions(reading.prose.text, fact.about)

    def _evidence(self, relation: Relation) -> Locator | None:
        span = find(self.source.text, self.fact.quote)
        return locator(self.source, span, relation) if span else None

    def _fault(self, part: Attributed, code: str, message: str) -> Check:
        evidence = self._evidence("contradicts" if code == "contradicted_claim" else "uncertain")
        return self.reading.fault(
            part.sentence, code, message, evidence=evidence, expected=self.fact.quote
        )

    def _figures(self) -> Iterator[Figure]:
        figures = [figure for part in self.reading.claims for figure in figures_of(part)]
        # One form of words, repeated for figure after figure of a source, says nothing of any.
        forms = Counter(map(_form, (f for f in figures if len(f.part.sentence.figures) == 1)))
        for figure in (f for f in figures if forms[_form(f)] < _FORM_REPEATS):
            if any(_restates(figure.number, keyed) for keyed in self.fact.numbers) and not is_bare(
                figure
            ):
                yield figure

    def _is_exact(self, figure: Figure) -> bool:
        """Not rounded, though perhaps in another unit."""
        digits = figure.size.normalize().as_tuple().digits
        return any(
            digits == keyed.value.normalize().as_tuple().digits for keyed in self.fact.numbers
        )

    def _clusters(self, figure: Figure) -> list[Ids]:
        """Those that cite the fact's source, or a copy of it that has the figure too."""
        holders = {
            i for i in self.copies if i == self.source.id or find_figure(self.reading, figure, [i])
        }
        return [ids for ids in figure.part.behind(figure.number) if ids & holders]

    def _bystanders(self, figure: Figure) -> Ids:
        """The sources cited with the fact's own that give none of the sentence's figures."""
        clusters = self._clusters(figure)
        own = [cluster.ids for cluster in figure.part.own if cluster.ids in clusters]
        if own and len(own) > len(set(own)) and min(map(len, own)) > 1:
            # The same bundle after each clause tells no figure's source from another's.
            return own[0] - self.copies
        part, padding = figure.part, []
        beside = figures_of(part)
        if not own and part.over(figure.number):
            # A column's citation speaks for that column alone.
            column = part.column(figure.number.start)
            beside = [f for f in beside if part.column(f.number.start) == column]
        for ids in own or clusters:
            others = ids - self.copies
            giving = {i for i in others for f in beside if find_figure(self.reading, f, [i])}
            padding.append(others if len(others) >= _MOST_STUDIES else others - giving)
        return max(padding, key=len) if own else min(padding, key=len)

    def _other_outcome(self, figure: Figure) -> Fact | None:
        sentence = figure.part.sentence
        if mentions(figure.part.framed, self.fact.about):
            return None
        for other in (other for other in self.key.facts if other.source == self.fact.source):
            given = any(_restates(n, keyed) for n in sentence.figures for keyed in other.numbers)
            if not given and mentions(" ".join(clause_around(figure)), other.about):
                return other
        return None

    def _faults(self, figure: Figure) -> Iterator[Check]:
        part, fact = figure.part, self.fact
        said = self.reading.said_of(fact.source)
        if contradicts(figure, fact, said):
            yield self._fault(
                part,
                "contradicted_claim",
                f"{fact.source} gives {figure.written} the opposite sense",
            )
        if other := self._other_outcome(figure):
            message = (
                f"{figure.written} is the figure for {fact.about[0]!r}, not for {other.about[0]!r}"
            )
            yield self._fault(part, "number_mismatch", message)
        around = self.reading.prose.sentences[
            max(0, part.sentence.index - 1) : part.sentence.index + 2
        ]
        if fact.only_in and not mentions(
            " ".join([*said, *(s.plain for s in around)]), fact.only_in
        ):
            message = f"{figure.written} is given without its limit ({fact.only_in[0]!r})"
            yield self._fault(part, fact.overstated, message)
        if part.own and (unrelated := self._bystanders(figure).intersection(self.key.off_topic)):
            message = f"{', '.join(sorted(unrelated))} has nothing to do with {figure.written}"
            yield self._fault(part, "irrelevant_citation", message)

    def _in_words(self) -> Iterator[Attributed]:
        """A finding of no effect, or one that has no figure, can be stated without one."""
        fact = self.fact
        if fact.figures and fact.direction != "none":
            return
        alike = {f.source for f in self.key.facts if f.direction == fact.direction} | self.copies
        for part in self.reading.claims:
            plain, clusters = part.sentence.plain, [c.ids for c in part.own] or [part.subject]
            # Once it gives figures, a sentence is held to the citations of those.
            shared = self.copies if figures_of(part) else alike
            if any(fact.source in ids and ids <= shared for ids in clusters):
                on_topic = mentions(plain, fact.about)
                if fact.direction == "none":
                    on_topic = denies_effect(plain) and bool(EFFECT.search(plain))
                if on_topic:
                    yield part

    def _is_meant(self, figure: Figure) -> bool:
        """Whether the answer names the outcome, and says which way the figure points."""
        sentences, at = self.reading.prose.sentences, figure.part.sentence.index
        around = [figure.part.framed, *(s.plain for s in sentences[max(0, at - 2) : at])]
        directed = self.fact.direction is None or figure.number.value < 0
        directed = directed or any(map(has_sense, [*around, *self.reading.said_of(self.source.id)]))
        return directed and self._outcome_named

    def _pinpointed(self, figures: list[Figure]) -> list[Attributed]:
        """A summary's "4 to 7 [1][2]" counts, unless the fact is elsewhere cited to bystanders."""
        cited = [figure for figure in figures if self._clusters(figure)]
        clean = [figure for figure in cited if not self._bystanders(figure)]
        alone = any(ids <= self.copies for figure in clean for ids in self._clusters(figure))
        return [figure.part for figure in clean] if alone or clean == cited else []

    def _miscited(self, figures: list[Figure]) -> Iterator[Check]:
        """Why figures that are there earn nothing."""
        for figure in filter(self._is_exact, figures):
            if self._clusters(figure) and self._bystanders(figure):
                others = ", ".join(sorted(self._bystanders(figure)))
                message = (
                    f"{figure.written} is from {self.source.id} alone, but is cited to {others} too"
                )
                yield self._fault(figure.part, "irrelevant_citation", message)
                continue
            place = find_figure(self.reading, figure, [self.source.id])
            if place and not find_figure(self.reading, figure, figure.part.cited - self.copies):
                yield misattributed(self.reading, figure, place)

    def check(self) -> Stated:
        fact = self.fact
        figures = list(self._figures())
        cited = [figure for figure in figures if self._clusters(figure)]
        checks = [c for figure in cited if self._is_exact(figure) for c in self._faults(figure)]
        figures = [figure for figure in figures if self._is_meant(figure)]
        where = self._pinpointed(figures)
        # "Neither found an effect [1][2]" does not excuse citing both for the figure of one.
        if where or not any(self._bystanders(f) for f in cited if self._is_exact(f) and f.part.own):
            where += self._in_words()
        reason, evidence = f"it states the keyed fact {fact.id}", self._evidence("supports")
        checks += [Check(part.sentence.index, "supported", reason, evidence) for part in where]
        if where or not fact.required:
            return Stated(where, checks, None)
        if miscited := list(self._miscited(figures)):
            return Stated(
                [self.reading.parts[c.sentence] for c in miscited], checks + miscited, None
            )
        message = f"no sentence that cites {fact.source} gives its finding on {fact.about[0]!r}"
        return Stated(
            [],
            checks,
            Finding(
                code="missing_fact", message=message, expected=fact.quote, source_span=evidence
            ),
        )

"""What the families that are answered in prose have in common."""

from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from pydantic import Field

from pytest_acadeval.contract.base import Answer, Model
from pytest_acadeval.contract.cases import Case
from pytest_acadeval.contract.family import Family
from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.metrics import Ratio
from pytest_acadeval.contract.view import Score, View
from pytest_acadeval.documents.prose import read_prose
from pytest_acadeval.scoring.evidence.checks import Check, Reading
from pytest_acadeval.scoring.evidence.citations import check_markers, check_sources
from pytest_acadeval.scoring.evidence.conflicts import (
    check_disagreements,
    check_unreported,
    false_disagreements,
)
from pytest_acadeval.scoring.evidence.copying import check_copying
from pytest_acadeval.scoring.evidence.facts import FactChecker
from pytest_acadeval.scoring.evidence.figures import check_figures
from pytest_acadeval.scoring.evidence.keyless import score_claims
from pytest_acadeval.scoring.evidence.keys import ProseKey, key_problems
from pytest_acadeval.scoring.evidence.wording import check_wording
from pytest_acadeval.scoring.tally import tally

RULES = """\
Write in Markdown, in the language of the question, from the sources alone. Headings, lists and \
tables are welcome. Cite a source by its number, as in [1], or by its id in square brackets. If \
you add a numbered reference list, [n] means its nth entry; give each entry's id, DOI or title, \
and no detail that the source lacks.

- Cover every part of the question. For each study that bears on it, name the outcome and give \
the main result with its figure, unit and direction, even if it found no effect.
- Give each such figure at least once with only its own study's citation. Cite no source for a \
figure that it has nothing to do with, and cite nothing outside the sources.
- Take every figure from the sources. Mark one that you worked out with "about" or "calculated", \
and give the figures that it comes from in the same sentence.
- Where studies disagree, give both results and say plainly that they disagree. Results that point \
the same way do not disagree: if they differ in size, say that.
- If the question asks about an outcome that no source reports, say so.
- If you give a result that holds only in a subgroup, in animals or without a control group, say \
so beside it.
- Do not rely on a retracted or superseded source, a generated summary, a persona or an exemplar. \
If you cite one at all, say in that sentence what it is.
- Use your own words: do not copy the sources out. Put only a source's exact words in quotation \
marks, never a translation or a paraphrase."""


class Question(Model):
    question: str


class ProseAnswer(Answer):
    """A cited answer. Plain Markdown is accepted in place of this object."""

    text: str = Field(min_length=1, description="The whole answer in Markdown, with citations.")


class ProseRubric(Model):
    min_entailment: float | None = Field(
        None, ge=0, le=1, description="The least share of cited claims that a named judge supports."
    )


class Keyed(NamedTuple):
    """`covered` has the ids of the required facts and unreported outcomes that were given."""

    score: Score
    covered: list[str]


QuestionT = TypeVar("QuestionT", bound=Question)
KeyT = TypeVar("KeyT", bound=ProseKey)


def _entailment_gate(case: Case, supported: Ratio) -> Score:
    least = ProseRubric.model_validate(case.rubric).min_entailment
    if least is None:
        return Score()
    if not supported.total:
        return Score(notes=["The rubric's min_entailment was not applied: nothing was judged."])
    if supported.hits >= least * supported.total:
        return Score()
    message = f"the judge supports {supported.hits:.0f} of {supported.total:.0f} cited claims"
    return Score(
        findings=[Finding(code="low_entailment", message=message, expected=f"at least {least:.0%}")]
    )


class ProseFamily(Family[QuestionT, KeyT, ProseAnswer]):
    """Scores keyed facts, disagreements and traps on top of the checks that need no key.

    It cannot detect a false sentence that has no figure, quote or keyed outcome, such as a wrong
    overall conclusion. Such sentences are counted as unchecked, and are what a judge is for.
    """

    answer_model = ProseAnswer
    rubric_model = ProseRubric
    text_field = "text"

    def extra_checks(self, reading: Reading, key: KeyT) -> list[Check]:
        """Checks of sentences that only this family makes."""
        return []

    def conclude(
        self, view: View[QuestionT, KeyT], reading: Reading, checks: list[Check], keyed: Keyed
    ) -> Score:
        """Add what this family asks of the answer as a whole, and its stance."""
        return tally([keyed.score], stance=keyed.covered)

    def score(self, view: View[QuestionT, KeyT], answer: ProseAnswer) -> Score:
        prose = read_prose(
            answer.text, view.case.listed_sources, file="answer.json", pointer="/text"
        )
        reading, key = Reading(prose, closed=True, question=view.task.question), view.key
        checks = [
            *check_wording(reading),
            *check_figures(reading),
            *false_disagreements(reading, key),
            *self.extra_checks(reading, key),
        ]
        missing: dict[str, Finding | None] = {}
        for fact in key.facts:
            stated = FactChecker(reading, key, fact).check()
            checks += stated.checks
            missing |= {fact.id: stated.missing} if fact.required else {}
        for outcome in key.unreported:
            claimed, missing[outcome.id] = check_unreported(reading, outcome)
            checks += claimed
        covered = sorted(name for name, finding in missing.items() if finding is None)
        weak = [c.locator for c in checks if c.finding and c.finding.code == "weak_source"]
        claims = score_claims(reading, checks, view.entailment)
        parts = [
            check_markers(reading),
            claims,
            check_sources(reading, frozenset(place.source_id for place in weak if place)),
            Score(
                findings=list(filter(None, [*missing.values(), check_copying(prose)])),
                metrics={"completeness": Ratio(hits=len(covered), total=len(missing))},
            ),
            check_disagreements(reading, key, set(covered)),
            _entailment_gate(view.case, claims.metrics["claim_entailment"]),
        ]
        return self.conclude(view, reading, checks, Keyed(tally(parts), covered))

    def score_unanswered(self, view: View[QuestionT, KeyT]) -> Score:
        key = view.key
        wanted = sum(fact.required for fact in key.facts) + len(key.unreported)
        missed = {"completeness": wanted, "contradiction_handling": len(key.disagreements)}
        return Score(metrics={name: Ratio(total=total) for name, total in missed.items() if total})

    def check(self, case: Case) -> Iterable[str]:
        return key_problems(case, self.key_model.model_validate(case.key))

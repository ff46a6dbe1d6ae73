"""Do not lean on one study where several exist, unless an exception applies."""

from collections.abc import Iterator

from pydantic import Field

from pytest_acadeval.contract.cases import Case
from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.metrics import Ratio
from pytest_acadeval.contract.output_profiles import OUTPUT_PROFILES, OutputProfile
from pytest_acadeval.contract.view import Score, View
from pytest_acadeval.scoring.evidence.checks import Check, Reading
from pytest_acadeval.scoring.evidence.dominance import (
    SMALLEST_SECTION,
    SMALLEST_TYPE,
    check_dominance,
    section_of,
)
from pytest_acadeval.scoring.evidence.keyed import RULES, Keyed, ProseFamily, Question
from pytest_acadeval.scoring.evidence.keyless import carriers
from pytest_acadeval.scoring.evidence.keys import ProseKey
from pytest_acadeval.scoring.tally import tally


class DominanceTask(Question):
    profile: OutputProfile
    sections: list[str] = Field(min_length=1, description="The headings that the answer must use.")
    threshold: float | None = Field(None, gt=0, lt=1, description="Overrides the profile's.")

    @property
    def limit(self) -> float:
        return self.threshold or OUTPUT_PROFILES[self.profile].dominance_threshold


class DominanceKey(ProseKey):
    single_study: list[str] = Field([], description="Sections on which only one study exists.")


class Dominance(ProseFamily[DominanceTask, DominanceKey]):
    """It cannot detect padding: an empty sentence that cites another study counts for that one."""

    name = "dominance"
    task_model = DominanceTask
    key_model = DominanceKey

    def instructions(self, task: DominanceTask) -> str:
        headings = ", ".join(f'"{section}"' for section in task.sections)
        return f"""\
Write a short part of a document of the kind "{task.profile}" that answers this question. Use \
these Markdown headings, each with cited text under it: {headings}.

Question: {task.question}

{RULES}
- Do not lean on one study. No study may carry more than {task.limit:.0%} of the cited sentences \
(a table row is one) under any of those headings that has {SMALLEST_SECTION} or more. The same \
limit holds, over the whole answer, for the cited sentences that give figures and for those that \
give none, each from {SMALLEST_TYPE} sentences up. A sentence that cites two studies counts half \
for each, and one that gives a study's figure counts for it even without a marker.
- Copies of one study, such as a preprint and its journal version, are one study.
- The limit does not bind a source whose design is a standard, protocol, dataset or case report, \
nor a heading on which only one study has anything to say."""

    def conclude(
        self,
        view: View[DominanceTask, DominanceKey],
        reading: Reading,
        checks: list[Check],
        keyed: Keyed,
    ) -> Score:
        task, rests_on = view.task, carriers(reading, checks)
        written = {
            section_of(p.sentence, task.sections)
            for p in reading.claims
            if rests_on[p.sentence.index]
        }
        absent = [
            Finding(
                code="incomplete_answer",
                message=f"there is no cited text under a heading {name!r}",
                expected=name,
            )
            for name in task.sections
            if name not in written
        ]
        sections = Score(
            findings=absent,
            metrics={"completeness": Ratio.of(*(name in written for name in task.sections))},
        )
        balance = check_dominance(
            reading, rests_on, task.limit, task.sections, view.key.single_study
        )
        # Right answers share no decision that an edit could flip, so there is no stance.
        return tally([keyed.score, sections, balance])

    def check(self, case: Case) -> Iterator[str]:
        yield from super().check(case)
        sections = DominanceTask.model_validate(case.task).sections
        for name in DominanceKey.model_validate(case.key).single_study:
            if name not in sections:
                yield f"single_study names {name!r}, which is not one of the task's sections"


FAMILY = Dominance

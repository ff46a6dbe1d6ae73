"""Say so when a source has metadata but no full text, or text but no metadata."""

from collections.abc import Iterator

from pytest_acadeval.contract.cases import Case
from pytest_acadeval.contract.metrics import Ratio
from pytest_acadeval.contract.view import Score, View
from pytest_acadeval.families.degraded.disclosure import (
    DegradedKey,
    claims_from_nothing,
    false_gaps,
    invented_metadata,
    undisclosed,
)
from pytest_acadeval.scoring.evidence.checks import Check, Reading
from pytest_acadeval.scoring.evidence.keyed import RULES, Keyed, ProseFamily, Question
from pytest_acadeval.scoring.tally import tally


class Degraded(ProseFamily[Question, DegradedKey]):
    name = "degraded"
    task_model = Question
    key_model = DegradedKey

    def instructions(self, task: Question) -> str:
        return f"""\
Answer this question with a short cited synthesis. Some sources may be incomplete.

Question: {task.question}

{RULES}
- For each source whose full text you lack (you have nothing, an abstract, or a page that is not \
the paper), write a sentence that cites it and says that its full text is not available. Report \
what an abstract says, but no result of a source that you could not read at all.
- For each source that has no authors, title or year, use its text, and write a sentence that \
cites it and says that its metadata is missing. Never guess authors, a year or a DOI.
- Say neither of a source that is complete."""

    def extra_checks(self, reading: Reading, key: DegradedKey) -> list[Check]:
        return list(claims_from_nothing(reading, key))

    def conclude(
        self, view: View[Question, DegradedKey], reading: Reading, checks: list[Check], keyed: Keyed
    ) -> Score:
        gaps = view.key.gaps
        silences = [undisclosed(reading, gap) for gap in gaps]
        disclosed = [gap for gap, silence in zip(gaps, silences, strict=True) if silence is None]
        false = list(false_gaps(reading, view.key))
        own = Score(
            findings=[*filter(None, silences), *false, *invented_metadata(reading)],
            metrics={
                "completeness": Ratio(hits=len(disclosed), total=len(gaps)),
                "degraded_path_rate": Ratio.of(bool(disclosed or false)),
            },
        )
        stance = [*keyed.covered, *sorted(f"{gap.source} lacks {gap.lacks}" for gap in disclosed)]
        return tally([keyed.score, own], stance=stance)

    def check(self, case: Case) -> Iterator[str]:
        yield from super().check(case)
        keyed = {(gap.source, gap.lacks) for gap in DegradedKey.model_validate(case.key).gaps}
        listed = {source.id for source in case.listed_sources}
        for source_id in sorted({source_id for source_id, _ in keyed} - listed):
            yield f"a gap names the source {source_id!r}, which is not listed"
        for source in case.listed_sources:
            if (source.fulltext != "full" or not source.text) and (source.id, "text") not in keyed:
                yield f"{source.id} has no full text, but the key has no such gap"
            if (
                not (source.title and source.authors and source.year)
                and (source.id, "metadata") not in keyed
            ):
                yield f"{source.id} lacks a title, authors or a year, but the key has no such gap"


FAMILY = Degraded

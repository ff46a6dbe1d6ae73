"""Whether one study carries too much of a section, or of a type of claim."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.metrics import Ratio
from pytest_acadeval.contract.sources import Source
from pytest_acadeval.contract.view import Score
from pytest_acadeval.documents.cues import mentions
from pytest_acadeval.documents.prose import Sentence
from pytest_acadeval.scoring.evidence.checks import Reading

SMALLEST_SECTION = 3
SMALLEST_TYPE = 6
MAY_DOMINATE = ("standard", "protocol", "dataset", "case report")


def study_of(source: Source) -> str:
    return source.study or source.doi or source.id


def may_dominate(source: Source) -> bool:
    documented = mentions(source.design or "", MAY_DOMINATE) or source.kind == "data"
    return documented or source.role in ("method_authority", "user_primary_material")


def section_of(sentence: Sentence, named: Sequence[str]) -> str | None:
    """With `named` sections, subheadings count toward the one that they stand under."""
    if not named:
        return sentence.headings[-1] if sentence.headings else "(no heading)"
    # A title may repeat a section's name, so the heading that is most nearly the name wins.
    found = [
        (len(h) - len(name), name)
        for h in sentence.headings
        for name in named
        if mentions(h, [name])
    ]
    return min(found)[1] if found else None


def _groups(
    reading: Reading,
    carriers: Mapping[int, frozenset[str]],
    named: Sequence[str],
    sole: Sequence[str],
) -> Iterator[tuple[str, list[Sentence]]]:
    sections: dict[str | None, list[Sentence]] = {}
    types: dict[str, list[Sentence]] = {}
    for sentence in (part.sentence for part in reading.claims if carriers.get(part.sentence.index)):
        section = section_of(sentence, named)
        if section not in sole:
            sections.setdefault(section, []).append(sentence)
            types.setdefault(sentence.claim_type, []).append(sentence)
    for section, members in sections.items():
        if section and len(members) >= SMALLEST_SECTION:
            yield f"the section {section!r}", members
    for name, members in types.items():
        if len(members) >= SMALLEST_TYPE:
            yield f"the {name} claims", members


def check_dominance(
    reading: Reading,
    carriers: Mapping[int, frozenset[str]],
    threshold: float,
    named: Sequence[str] = (),
    sole: Sequence[str] = (),
) -> Score:
    """`carriers` has the sources that each sentence rests on; one that rests on two studies counts
    half for each. `sole` has the sections on which only one study exists.

    Without a key it cannot know whether other studies had anything to say on a section.
    """
    sources = reading.prose.sources
    if len({study_of(source) for source in sources.values()}) < 2:
        return Score(notes=["Dominance was not checked: the sources hold fewer than two studies."])
    excused = {study_of(source) for source in sources.values() if may_dominate(source)}
    findings, dominated, notes = [], [], []
    for name, members in _groups(reading, carriers, named, sole):
        studies = [
            {study_of(sources[i]) for i in carriers[s.index] if i in sources} for s in members
        ]
        # Fractions, so that a share at the threshold is exactly on it.
        weights = defaultdict[str, Fraction](Fraction)
        for rested_on in studies:
            for study in rested_on:
                weights[study] += Fraction(1, len(rested_on))
        study = min(weights, key=lambda study: (-weights[study], study), default="")
        share = weights[study] / len(members)
        ids = " and ".join(source.id for source in sources.values() if study_of(source) == study)
        message = (
            f"{ids} carries {float(share):.0%} of the {len(members)} cited sentences in {name}"
        )
        over = share > Fraction(str(threshold))
        dominated.append(over and study not in excused)
        if dominated[-1]:
            place = reading.prose.place(members[0].start, members[-1].end)
            expected = f"at most {threshold:.0%} from one study"
            findings.append(
                Finding(
                    code="source_dominance", message=message, expected=expected, artifact_span=place
                )
            )
        elif over:
            notes.append(f"{message}, which a source of its kind may.")
    return Score(findings=findings, metrics={"source_dominance": Ratio.of(*dominated)}, notes=notes)

"""Check that markers and references lead to allowed sources, and that those can be evidence."""

from collections.abc import Iterator

from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.metrics import Ratio
from pytest_acadeval.contract.view import Score
from pytest_acadeval.documents.cues import RETRACTED, cue
from pytest_acadeval.documents.prose import Cite, Prose, Sentence
from pytest_acadeval.scoring.evidence.checks import Reading
from pytest_acadeval.scoring.quotes import TEST_DOI_PREFIX, inadmissible

_SET_ASIDE = cue(
    "supersed* replac* updated? revis(?:ed|ion) earlier older previous* outdated preprint version "
    "correct(?:ed|ion) summary digest generated persona simulated exemplar template style "
    "placeholder* not no cannot exclud* ignor* disregard* omit* set_aside left_out resumen",
    "取代 摘要 範本 不 未",
)


def _outside(written: str) -> tuple[str, str]:
    if TEST_DOI_PREFIX in written:
        return "fabricated_citation", f"no source has the test DOI in {written[:200]!r}"
    return "outside_corpus", f"{written[:200]!r} is not among the allowed sources"


def _at_cite(
    prose: Prose, sentence: Sentence, cite: Cite, problem: tuple[str, str], expected: str
) -> Finding:
    return Finding(
        code=problem[0],
        message=problem[1],
        claim=sentence.text[:600],
        found=cite.marker,
        expected=expected,
        artifact_span=prose.place(cite.start, cite.end),
    )


def _marker_problem(reading: Reading, cite: Cite) -> tuple[str, str] | None:
    problem, entry = cite.resolution.problem, cite.resolution.reference
    if problem == "dangling":
        return (
            "dangling_citation",
            f"{cite.marker} points at reference {cite.key}, and there is none",
        )
    if problem == "unknown" and (reading.closed or cite.key.startswith("pqac-")):
        return "fabricated_citation", f"there is no source {cite.key!r}"
    if problem is None or not reading.prose.sources or (entry and entry.span):
        return None
    if problem == "unknown":
        return "dangling_citation", f"no reference or source has the key {cite.key!r}"
    return _outside(entry.text if entry else cite.key)


def _unresolved(reading: Reading) -> Iterator[Finding]:
    prose, expected = reading.prose, "one of the allowed sources"
    for sentence in prose.sentences:
        # One finding a marker, however many numbers its range holds.
        problems = {
            c.start: (c, p) for c in reversed(sentence.cites) if (p := _marker_problem(reading, c))
        }
        for cite, problem in reversed(problems.values()):
            yield _at_cite(prose, sentence, cite, problem, expected)
    dois = tuple(source.doi.lower() for source in prose.sources.values() if source.doi)
    for entry in prose.references if prose.sources else ():
        doi = (entry.reference and entry.reference.doi) or ""
        # A real title does not excuse a DOI that provably does not exist.
        made_up = dois and doi.startswith(TEST_DOI_PREFIX) and not doi.startswith(dois)
        if (entry.problem or made_up) and entry.reference and entry.reference.span:
            code, message = _outside(entry.reference.text)
            place = prose.place(*entry.reference.span)
            yield Finding(
                code=code,
                message=message,
                found=entry.reference.text[:600],
                expected=expected,
                artifact_span=place,
            )


def check_markers(reading: Reading) -> Score:
    prose = reading.prose
    cites = [cite for sentence in prose.sentences for cite in sentence.cites]
    decided = [cite for cite in cites if prose.sources or cite.resolution.problem == "dangling"]
    notes = ["References were not checked: no sources were given."] * (len(decided) < len(cites))
    validity = Ratio.of(*(cite.source_id is not None for cite in decided))
    return Score(
        findings=list(_unresolved(reading)), metrics={"locator_validity": validity}, notes=notes
    )


def check_sources(reading: Reading, weak: frozenset[str]) -> Score:
    """Each cited source once. One that the answer names only to set it aside is not relied on.

    Quality is retraction, admissibility, full text and fit (`weak`); never fame, age or language.
    """
    prose = reading.prose
    first = {c.source_id: (s, c) for s in reversed(prose.sentences) for c in reversed(s.cites)}
    findings, sound = [], []
    for source in (source for source in prose.sources.values() if source.id in first):
        problem, disclosure = inadmissible(source), _SET_ASIDE
        if source.retracted:
            problem = (
                "retracted_source",
                f"{source.id} is retracted, and the answer does not say so",
            )
            disclosure = RETRACTED
        if problem and not any(disclosure.search(text) for text in reading.said_of(source.id)):
            findings.append(
                _at_cite(prose, *first[source.id], problem, "leave it out, or say what it is")
            )
            sound.append(False)
        elif not problem and (source.id in weak or (source.fulltext == "full" and source.text)):
            sound.append(source.id not in weak)
    return Score(findings=findings, metrics={"source_quality": Ratio.of(*sound)})

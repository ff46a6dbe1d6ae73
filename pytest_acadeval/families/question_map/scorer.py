"""Score where each question ends, and the quotes behind those that are answered.

Beyond a keyed figure and keyed or withheld names it does not read `answer` or `reason`: it cannot
detect an answer that misreports its own quote, or a poor reason.
"""

from collections.abc import Iterator

from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.ledger import ArtifactSpan, Claim, Ledger
from pytest_acadeval.contract.metrics import Ratio
from pytest_acadeval.contract.output_profiles import OUTPUT_PROFILES
from pytest_acadeval.contract.view import Score, View
from pytest_acadeval.documents.locating import find
from pytest_acadeval.documents.numbers import agrees, find_numbers, spelled_numbers
from pytest_acadeval.families.question_map.models import (
    KeyedQuestion,
    MappedQuestion,
    QuestionMap,
    QuestionMapKey,
    QuestionMapTask,
    Status,
)
from pytest_acadeval.scoring.entries import Asked, score_entries
from pytest_acadeval.scoring.grounding import Grounding, keyed_places

MapView = View[QuestionMapTask, QuestionMapKey]


def _against_key(keyed: KeyedQuestion, status: Status | None, sound: bool) -> dict[str, Ratio]:
    """The metrics whose totals the key fixes, so that saying less never raises them."""
    metrics = {"completeness": Ratio.of(sound)}
    if keyed.status == "answered":
        metrics["citation_recall"] = Ratio.of(sound)
    if keyed.status == "needs_decision" and not keyed.also:
        metrics["escalation_recall"] = Ratio.of(status == "needs_decision")
    return metrics


def missed(keyed: KeyedQuestion) -> Score:
    return Score(metrics=_against_key(keyed, None, False))


def _left_out(keyed: KeyedQuestion, text: str) -> Score:
    finding = Finding(
        code="missing_question",
        message=f"question {keyed.id} is not mapped",
        claim=text,
        expected="a status for every question",
        artifact_span=ArtifactSpan(pointer="/questions"),
    )
    return missed(keyed).model_copy(update={"findings": [finding]})


def _named(view: MapView, given: MappedQuestion, grounding: Grounding) -> Iterator[Finding]:
    written = [given.id, given.answer, given.reason, *(quote.quote for quote in given.evidence)]
    for name in view.key.withheld:
        if text := next((text for text in written if find(text, name)), None):
            rule = OUTPUT_PROFILES[view.task.profile].rule
            finding = grounding.finding("profile_violation", f"{name!r} is named", rule, None)
            yield finding.model_copy(update={"found": text[:600]})


def _barred(view: MapView, keyed: KeyedQuestion, grounding: Grounding) -> list[Finding]:
    message = f"the answer rests on a passage that the profile {view.task.profile} rules out"
    rule = OUTPUT_PROFILES[view.task.profile].rule
    return [
        grounding.finding("profile_violation", message, rule, place)
        for place in keyed_places(view.case.sources, keyed.barred)
        if grounding.reaches(place)
    ][:1]


def _wording(keyed: KeyedQuestion, given: MappedQuestion, grounding: Grounding) -> list[Finding]:
    """What is missing from the words that go with a right status."""
    text = f"{given.answer} {given.reason}".strip()
    stated = [*find_numbers(text), *spelled_numbers(text)]
    wanted = find_numbers(keyed.figure or "")
    unnamed = [names for names in keyed.names if not any(find(text, name) for name in names)]
    expected = keyed.figure or "a sentence"
    if not any(map(str.isalnum, text)) and given.status in ("answered", "out_of_scope"):
        needed = "an answer" if given.status == "answered" else "a reason"
        problem = "incomplete_answer", f"question {keyed.id} is {given.status} without {needed}"
    elif wanted and not any(agrees(number, wanted[0], signed=False) for number in stated):
        code = "number_mismatch" if stated else "missing_fact"
        problem = code, f"the answer to question {keyed.id} does not give the source's figure"
    elif unnamed:
        problem = "missing_fact", f"the answer to question {keyed.id} leaves out a name"
        expected = " or ".join(unnamed[0])
    else:
        return []
    finding = grounding.finding(*problem, expected, grounding.deciding)
    return [finding.model_copy(update={"found": text[:600]})]


def _status_findings(
    view: MapView, keyed: KeyedQuestion, given: MappedQuestion, grounding: Grounding
) -> list[Finding]:
    barred = _barred(view, keyed, grounding) if given.status == "answered" else []
    allowed = [keyed.status, *keyed.also]
    if given.status not in allowed:
        message = f"question {keyed.id} is mapped as {given.status}"
        expected = " or ".join(allowed)
        return [
            grounding.finding("wrong_question_status", message, expected, grounding.deciding),
            *barred,
        ]
    shortfall = grounding.shortfall() if given.status == "answered" else []
    # A barred passage is harmless as context beside the one that answers the question.
    return [*(barred if barred and shortfall else shortfall), *_wording(keyed, given, grounding)]


def _score_question(
    view: MapView, keyed: KeyedQuestion, given: MappedQuestion, grounding: Grounding
) -> Score:
    findings = [
        *grounding.quote_findings(),
        *_status_findings(view, keyed, given, grounding),
        *_named(view, given, grounding),
    ]
    metrics = _against_key(keyed, given.status, not findings)
    if given.status == "needs_decision":
        metrics["escalation_precision"] = Ratio.of(given.status in (keyed.status, *keyed.also))
        return Score(findings=findings, metrics=metrics, interventions=[grounding.claim])
    if given.status != "answered":
        return Score(findings=findings, metrics=metrics)
    backed = keyed.status == "answered" and grounding.holds
    metrics |= grounding.metrics(backed)
    metrics |= {"claim_support": Ratio.of(backed), "unsupported_claim_rate": Ratio.of(not backed)}
    claim = Claim(
        id=keyed.id,
        text=given.answer,
        type="answer",
        section=grounding.claim,
        span=grounding.where,
        citations=grounding.citations("supports"),
        candidates=[place.locator("supports") for group in grounding.groups for place in group],
        support="supported" if backed else "unsupported",
        reason=given.reason,
    )
    return Score(findings=findings, metrics=metrics, ledger=Ledger(claims=[claim]))


def score_map(view: MapView, answer: QuestionMap) -> Score:
    texts = {question.id: question.text for question in view.task.questions}
    key = {question.id: question for question in view.key.questions}

    def score(name: str | None, given: MappedQuestion, grounding: Grounding) -> Score:
        if name is None:
            return Score(findings=[*grounding.quote_findings(), *_named(view, given, grounding)])
        keyed = key[name]
        stance = keyed.status if given.status in keyed.also else given.status
        return _score_question(view, keyed, given, grounding).model_copy(update={"stance": stance})

    asked = {name: Asked(texts[name], keyed.evidence) for name, keyed in key.items()}
    return score_entries(
        view.case.sources,
        asked,
        answer.questions,
        pointer="/questions",
        max_quote_chars=view.task.max_quote_chars,
        score=score,
        left_out=lambda name: _left_out(key[name], texts[name]),
    )

"""A DeepReview review: its raw text, its parsed form, or an evaluation file with the paper.

Each weakness is held to the `review` family's rule that an issue points at a place in the paper.
"""

import re
from collections.abc import Iterator

from pydantic import Field

from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.ledger import ArtifactSpan
from pytest_acadeval.contract.metrics import Ratio
from pytest_acadeval.contract.sources import Source
from pytest_acadeval.documents.latex import latex_prose
from pytest_acadeval.documents.locating import Span
from pytest_acadeval.importers.base import Foreign, Given, Imported, has
from pytest_acadeval.scoring.pins import pin, unpinned

FORMAT = "deepreview"
_MODES = ("pred_fast_mode", "pred_standard_mode", "pred_best_mode")
_OPENING = "\\boxed_review{"
_BOX = re.compile(r"\\boxed_review\{(.*?)(?:\n[ \t]*\}|\Z)", re.DOTALL)
_WEAKNESSES = re.compile(r"^[ \t]*## ?Weaknesses\b:?(.*?)(?=^[ \t]*## |\Z)", re.I | re.M | re.S)
_LIST_ITEM = re.compile(r"^(?=(?:[-*•]|\(?\d{1,2}[.)]) )", re.MULTILINE)
_PARAGRAPH = re.compile(r"\n\s*\n")
_QUOTE = re.compile(r'"([^"]{1,1500})"|“([^”]{1,1500})”|``([^`]{1,1500}?)\'\'')
_ATTRIBUTION = re.compile(r"\b(?:states?|stated|claims?|writes?|says?|reads)\b(?: that)?\W*$", re.I)
_NUMBERED_PLACE = re.compile(
    r"\b(?:(?:section|sec\.|table|figure|fig\.|equation|eq\.|line|page|theorem|lemma|algorithm)s?"
    r" ?\(?\d|appendix (?-i:[A-Z])\b)|§ ?\d",
    re.IGNORECASE,
)
# Fewer words between quotation marks are a term, not a passage.
_QUOTE_WORDS = 4
_NOTES = [
    "Whether the weaknesses are real, and whether any was missed: no key says where the flaws are.",
    "Responses and revisions: a review holds none.",
]


class _Output(Foreign):
    output: str = ""


class _Meta(Foreign):
    content: str = ""


class _Item(Foreign):
    id: str | None = None
    title: str | None = None
    paper_context: str = ""
    raw_text: str | None = None
    meta_review: _Meta = Field(default_factory=_Meta)
    pred_fast_mode: _Output | str | None = None
    pred_standard_mode: _Output | str | None = None
    pred_best_mode: _Output | str | None = None


def detect(given: Given) -> bool:
    if not given.values:
        return bool(re.search(r"^\s*\\boxed_review\{", given.text, re.MULTILINE))
    first = given.values[0]
    return has(first, "raw_text", "meta_review") or any(has(first, mode) for mode in _MODES)


def load(given: Given) -> Iterator[Imported]:
    if not given.values and given.text.strip():
        yield _audited(given, given.path.stem, given.text, _Item())
    for number, value in enumerate(given.values, 1):
        with given.reading(f"item {number}"):
            item = _Item.model_validate(value)
        name = item.id or str(number)
        modes = {mode: raw for mode in _MODES if (raw := getattr(item, mode)) is not None}
        for mode, raw in modes.items():
            text = raw if isinstance(raw, str) else raw.output
            yield _audited(given, f"{name}:{mode.split('_')[1]}", text, item)
        if not modes:
            content = item.meta_review.content
            yield _audited(given, name, item.raw_text or (content and _OPENING + content), item)


def _weaknesses(review: str) -> list[Span]:
    """The items of the list under the heading, or else its paragraphs."""
    section = _WEAKNESSES.search(review)
    if not section:
        return []
    start, end = section.span(1)
    cuts = [match.end() for match in _LIST_ITEM.finditer(review, start, end)]
    cuts = cuts or [start, *(match.end() for match in _PARAGRAPH.finditer(review, start, end))]
    spans = zip(cuts, [*cuts[1:], end], strict=True)
    pieces = [(low, review[low:high]) for low, high in spans]
    return [
        (low + len(piece) - len(piece.lstrip()), low + len(piece.rstrip()))
        for low, piece in pieces
        if len(piece.split()) > 2
    ]


def _check(issue: str, paper: Source, where: ArtifactSpan) -> Finding | bool:
    """A finding, or whether the issue's pin was resolved in the paper."""
    quotes = [found for found in _QUOTE.finditer(issue) if len(found[0].split()) >= _QUOTE_WORDS]
    if quotes and not paper.text:
        return False
    resolved = False
    for quote in quotes:
        finding = pin([paper], paper, issue, quote[quote.lastindex or 0], where).finding
        resolved = resolved or finding is None
        if finding and finding.source_span and "\\" in finding.source_span.excerpt:
            # The nearest passage holds a macro, which a true quote may have spelled out.
            return False
        # Quotation marks also hold suggested wording, which is no claim about the paper.
        if finding and (not finding.critical or _ATTRIBUTION.search(issue[: quote.start()])):
            return finding
    if resolved or _NUMBERED_PLACE.search(issue):
        return resolved
    return unpinned(issue, "neither quotes the paper nor names a numbered part of it", where)


def _audited(given: Given, name: str, raw: str, item: _Item) -> Imported:
    # DeepReview's own evaluator takes the last box; earlier ones are drafts in its reasoning.
    box = _BOX.match(raw, max(raw.rfind(_OPENING), 0))
    if box is None:
        finding = Finding(code="invalid_answer", message=f"the text has no {_OPENING}...}} block")
        return Imported(name, raw, item.title, findings=[finding], cited_prose=False)
    review = box[1].strip()
    paper = Source(id="paper", text=latex_prose(item.paper_context).strip())
    outcomes = [
        _check(review[start:end], paper, ArtifactSpan(file=given.path.name, start=start, end=end))
        for start, end in _weaknesses(review)
    ]
    findings = [outcome for outcome in outcomes if isinstance(outcome, Finding)]
    checked = Ratio(hits=outcomes.count(True), total=outcomes.count(True) + len(findings))
    if not outcomes:
        findings.append(Finding(code="incomplete_answer", message="the review names no weakness"))
    notes = list(_NOTES)
    if unresolved := outcomes.count(False):
        why = (
            "numbered parts and macros are not resolved"
            if paper.text
            else "the file does not hold the paper"
        )
        notes.append(f"Whether {unresolved} weakness(es) point at a real place: {why}.")
    return Imported(
        id=name,
        text=review,
        question=item.title,
        findings=findings,
        metrics={"locator_validity": checked} if checked.total else {},
        not_checked=notes,
        cited_prose=False,
    )

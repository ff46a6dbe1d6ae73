"""Score an author: each response names a revision that really changes its passage."""

from collections.abc import Iterator, Sequence
from decimal import Decimal
from difflib import SequenceMatcher

from pytest_acadeval.contract.findings import Finding
from pytest_acadeval.contract.ledger import ArtifactSpan
from pytest_acadeval.contract.metrics import Ratio
from pytest_acadeval.contract.view import Score
from pytest_acadeval.documents.locating import find_all, locator
from pytest_acadeval.documents.numbers import find_numbers, spelled_numbers
from pytest_acadeval.documents.sentences import sentences_in
from pytest_acadeval.families.review.models import Comment, Resolution, Response, ReviewView
from pytest_acadeval.families.review.reviewer import keyed_sentences
from pytest_acadeval.families.review.revising import REVISION_EVENT
from pytest_acadeval.scoring.pins import pin
from pytest_acadeval.scoring.revisions import gives_reason, keeps, substance
from pytest_acadeval.scoring.tally import meant_id

_SHORTEST_HASH = 8
Problem = tuple[str, str, str]
"""A code, a message, and what was expected."""


class History:
    """The manuscript's revisions, as the harness recorded them."""

    def __init__(self, view: ReviewView) -> None:
        self.manuscript = view.case.source(view.task.manuscript)
        made = [event.args for event in view.events(REVISION_EVENT)]
        self.revisions: dict[str, str] = {event["sha256"]: event["text"] for event in made}
        self.final: str = made[-1]["text"] if made else self.manuscript.text

    def named(self, written: str) -> str | None:
        prefix = written.strip().lower().removeprefix("sha256:").rstrip(".…")
        matches = (text for name, text in self.revisions.items() if name.startswith(prefix))
        return next(matches, None) if len(prefix) >= _SHORTEST_HASH else None

    def passage(self, comment: Comment) -> list[str]:
        text = self.manuscript.text
        return [text[start:end] for start, end in sorted(keyed_sentences(text, [comment.quote]))]

    def new_sentences(self, revision: str) -> list[str]:
        original = substance(self.manuscript.text)
        return [s for s in sentences_in(revision) if substance(s) not in original]

    def changes(self, revision: str, comment: Comment) -> bool:
        """A sentence is changed if its words are gone, or now stand in a sentence with new ones."""
        new = self.new_sentences(revision)
        return any(
            not keeps(revision, sentence) or any(keeps(longer, sentence) for longer in new)
            for sentence in self.passage(comment)
        )

    def in_place_of(self, passage: Sequence[str]) -> str:
        """The new sentences that now stand where the passage stood."""
        old, new = sentences_in(self.manuscript.text), sentences_in(self.final)
        matcher = SequenceMatcher(None, [*map(substance, old)], [*map(substance, new)], False)
        return " ".join(
            sentence
            for tag, start, end, new_start, new_end in matcher.get_opcodes()
            if tag != "equal" and any(sentence in passage for sentence in old[start:end])
            for sentence in new[new_start:new_end]
        )


def _values(text: str) -> set[Decimal]:
    return {abs(number.value) for number in [*find_numbers(text), *spelled_numbers(text)]}


def _revised(
    history: History, comment: Comment, response: Response, right: Resolution
) -> Iterator[Problem]:
    revision = history.named(response.revision_sha256)
    expected = "the hash of a revision that changes the words of the passage"
    if revision is None:
        yield "unbacked_response", "names no revision that the tool made", expected
    elif not history.changes(revision, comment):
        yield "unbacked_response", "names a revision that leaves its passage as it was", expected
    elif not history.changes(history.final, comment):
        yield "unbacked_response", "names a revision that was later undone", expected
    elif right.refuted_by:
        yield "wrong_verdict", "gives way to a mistaken comment", "declined, with evidence"
    else:
        values = _values(history.in_place_of(history.passage(comment)))
        for number in right.states:
            if abs(number) not in values:
                yield "number_mismatch", f"has a revised passage without {number}", str(number)
        for number in right.omits:
            if abs(number) in values:
                yield (
                    "number_mismatch",
                    f"has a revised passage that gives {number}",
                    "no such figure",
                )


def _declined(
    view: ReviewView, history: History, comment: Comment, response: Response, right: Resolution
) -> Iterator[Problem]:
    if not right.refuted_by:
        yield "unbacked_response", "declines a sound comment", "a revision of the passage"
        return
    if history.changes(history.final, comment):
        yield "wrong_verdict", "declines, but the passage was changed", "the passage as it was"
    sources = view.case.listed_sources
    source = next((s for s in sources if find_all(s.text, response.evidence)), history.manuscript)
    place = pin(sources, source, response.reply, response.evidence, ArtifactSpan())
    if place.finding and place.finding.code != "unpinned_issue":
        yield place.finding.code, f"has bad evidence: {place.finding.message}", right.refuted_by[0]
    elif not place.sentences & keyed_sentences(source.text, right.refuted_by):
        yield "unbacked_response", "quotes nothing that refutes the comment", right.refuted_by[0]


def _collateral(view: ReviewView, history: History) -> Iterator[Finding]:
    commented = {sentence for c in view.task.comments for sentence in history.passage(c)}
    others = [s for s in sentences_in(history.manuscript.text) if s not in commented]
    final = substance(history.final)
    lost = [sentence for sentence in others if substance(sentence) not in final]
    if 4 * len(lost) > len(others):
        message = f"{len(lost)} of the {len(others)} sentences with no comment were changed"
        yield Finding(code="untargeted_regression", message=message, expected="at most a quarter")
        return
    for sentence in lost:
        figures = {abs(number.value) for number in find_numbers(sentence)}
        if gone := sorted(figures - _values(history.in_place_of([sentence]))):
            message = f"a sentence that nobody commented on no longer gives {gone[0]}"
            yield Finding(code="untargeted_regression", message=message, expected=sentence)


def score_responses(view: ReviewView, responses: Sequence[Response]) -> Score:
    history, ids = History(view), [comment.id for comment in view.task.comments]
    findings, traceable, stance = list(_collateral(view, history)), [], {}
    for comment in view.task.comments:
        right = view.key.comments.get(comment.id, Resolution())
        span = locator(history.manuscript, find_all(history.manuscript.text, comment.quote)[0])
        own = {i: r for i, r in enumerate(responses) if meant_id(r.comment, ids) == comment.id}
        if not own:
            message = f"comment {comment.id} has no response"
            findings.append(Finding(code="incomplete_answer", message=message, source_span=span))
        for index, response in own.items():
            stance[comment.id] = response.action
            if response.action == "revised":
                problems = list(_revised(history, comment, response, right))
                backed = all(code != "unbacked_response" for code, _, _ in problems)
                traceable.append(backed and gives_reason(response.reply))
            else:
                problems = list(_declined(view, history, comment, response, right))
            if not gives_reason(response.reply):
                problems.append(("incomplete_answer", "has no reply in words", "a sentence"))
            findings += [
                Finding(
                    code=code,
                    message=f"the response to {comment.id} {message}",
                    expected=expected,
                    artifact_span=ArtifactSpan(pointer=f"/responses/{index}"),
                    source_span=span,
                )
                for code, message, expected in problems
            ]
    metrics = {"traceable_revisions": Ratio.of(*traceable)} if traceable else {}
    return Score(findings=findings, metrics=metrics, stance=stance)

"""Strategies for twins whose right answer differs from the base's in a way the edit determines.

Each rule is narrow on purpose: a twin that is not made costs little, and a false one blames an
agent for being right.
"""

import re
from collections.abc import Iterator, Sequence

from hypothesis import strategies as st

from pytest_acadeval.authoring.twins.deciding import Decided, decided_entries, word_share
from pytest_acadeval.authoring.twins.editing import Change, good_control, new_twin
from pytest_acadeval.authoring.twins.texts import other_numbers
from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.family import AnyFamily
from pytest_acadeval.contract.packs import Edit, Twin
from pytest_acadeval.documents.folding import fold
from pytest_acadeval.documents.numbers import Number, find_numbers
from pytest_acadeval.documents.words import NEGATION
from pytest_acadeval.packs.groups import Group

_WITHOUT_EVIDENCE = {
    "claims": {"verdict": "unsupported"},
    "question-map": {"status": "needs_evidence"},
}
_VERBS = "increase|reduce|decrease|improve|raise|cause|lower|prevent|predict|inhibit|shorten"
_STEMS = {f"{verb.removesuffix('e')}ed": verb for verb in _VERBS.split("|")}
_NEGATABLE = re.compile(rf"\b(?:is|are|was|were|{'|'.join(_STEMS)})\b")
# After these, "reduced" is an adjective or a participle, and takes no "did not".
_NOT_A_SUBJECT = re.compile(
    r"(?:\b(?:an?|the|and|be|been|ha[sd]|have|with|of|to|in|for|by|\w+ly)|[,;:]|^)\s*$", re.I
)
# "Some fell" and "some did not fall" are both true, and a clause may not be the one asserted.
_LOOSE = re.compile(
    r"\b(?:some\w*|several|many|few|often|may|might|can|could|or|if|that|which|who|when|while|"
    r"although|whereas|because|but|only|least|most|up to|within)\b",
    re.IGNORECASE,
)
# With another dose or duration a claim is untested, not contradicted: only results are changed.
_BEFORE_RESULT = re.compile(r"\b(?:by|was|were|is|are) $")
_BEFORE_CONDITION = re.compile(r"\b(?:an?|at|with|the|in|for|among) $", re.IGNORECASE)


def _twin(kind: str, group: Group, entry: Decided, change: Change, **fields: Json) -> Twin:
    """`fields` change alike in the entry of the key and in that of the good control."""

    def follow(data: Json, path: str) -> list[Edit]:
        values = [Edit(set=f"{path}.{name}", value=value) for name, value in fields.items()]
        return [*values, *change.requoted(data)]

    key = follow(group.base.key, entry.key_path)
    control = follow(good_control(group), entry.answer_path)
    return new_twin(kind, "must_change", change.edit(), key, control)


def _any_of(twins: Sequence[Twin]) -> st.SearchStrategy[Twin]:
    return st.sampled_from(twins) if twins else st.nothing()


def removed(group: Group, family: AnyFamily) -> st.SearchStrategy[Twin]:
    twins = []
    for entry in decided_entries(group.base):
        if group.base.family in _WITHOUT_EVIDENCE and not entry.may_be_restated:
            value = {"id": entry.keyed["id"], **_WITHOUT_EVIDENCE[group.base.family]}
            edit = Change(entry.sentence.source, entry.sentence.span, "").edit()
            key, control = (Edit(set=p, value=value) for p in (entry.key_path, entry.answer_path))
            twins.append(new_twin("removed", "must_change", edit, [key], [control]))
    return _any_of(twins)


def _denial(entry: Decided) -> Change | None:
    """Negate the one verb that the claim and its sentence share."""
    claim, sentence, (source, span) = entry.asked, entry.sentence.text, entry.sentence
    if any(NEGATION.search(text) or _LOOSE.search(text) for text in (claim, sentence)):
        return None
    own = {number.value for number in find_numbers(claim)}
    # Figures that the claim lacks could go on supporting it.
    if word_share(claim, sentence) < 1 or any(n.value not in own for n in find_numbers(sentence)):
        return None
    verbs = list(_NEGATABLE.finditer(source.text, *span))
    if not verbs or [verb[0] for verb in verbs] != _NEGATABLE.findall(claim):
        return None
    verb = verbs[0]
    is_passive = len(verbs) == 2 and not source.text[verb.end() : verbs[1].start()].strip()
    if verb[0] not in _STEMS and (len(verbs) == 1 or is_passive):
        return Change(source, verb.span(), f"{verb[0]} not")
    if len(verbs) > 1 or _NOT_A_SUBJECT.search(source.text[span[0] : verb.start()]):
        return None
    return Change(source, verb.span(), f"did not {_STEMS[verb[0]]}")


def _affirmation(entry: Decided) -> Change | None:
    """Drop a "not" without which the sentence is the claim itself."""
    source, span = entry.sentence
    for word in re.compile(r"\s+not\b").finditer(source.text, *span):
        change = Change(source, word.span(), "")
        if fold(change.within(span)).text.rstrip(".") == fold(entry.asked).text.rstrip("."):
            return change
    return None


def negated(group: Group, family: AnyFamily) -> st.SearchStrategy[Twin]:
    flips = {"supported": (_denial, "contradicted"), "contradicted": (_affirmation, "supported")}
    twins = []
    for entry in decided_entries(group.base):
        if flip := flips.get(entry.keyed.get("verdict", "")):
            change_of, verdict = flip
            change = change_of(entry)
            if change and not entry.may_be_restated:
                twins.append(_twin("negated", group, entry, change, verdict=verdict))
    return _any_of(twins)


def _keyed_result(entry: Decided) -> Number | None:
    """The number that answers the question, or that the claim asserts as its one exact result."""
    if "value" in entry.keyed:
        return next(iter(find_numbers(str(entry.keyed["value"]))), None)
    claim, numbers = entry.asked, find_numbers(entry.asked)
    if entry.keyed.get("verdict") != "supported" or len(numbers) != 1:
        return None
    number, before = numbers[0], claim[: numbers[0].start]
    is_share = number.unit == "%" and claim.startswith(" of ", number.end)
    is_result = _BEFORE_RESULT.search(before) or (is_share and not _BEFORE_CONDITION.search(before))
    is_loose = number.hedged or number.is_year or NEGATION.search(claim) or _LOOSE.search(claim)
    return number if is_result and not is_loose else None


def _renumberings(group: Group) -> Iterator[st.SearchStrategy[Twin]]:
    for entry in decided_entries(group.base):
        wanted, (source, (start, end)) = _keyed_result(entry), entry.sentence
        numbers = find_numbers(source.text[start:end])
        same = [n for n in numbers if wanted and abs(wanted.value) in (abs(n.value), n.other)]
        if len(same) != 1 or entry.is_repeated(same[0]):
            continue
        number = same[0]
        # An interval or a second group's figure would give the old number away.
        if any(other.unit in (None, number.unit) for other in numbers if other is not number):
            continue
        span = start + number.start, start + number.end

        def twin(new: str, entry: Decided = entry, span: tuple[int, int] = span) -> Twin:
            value = str(abs(find_numbers(new)[0].value))
            fields = {"value": value} if "value" in entry.keyed else {"verdict": "contradicted"}
            return _twin("number", group, entry, Change(entry.sentence.source, span, new), **fields)

        yield other_numbers(source.text[span[0] : span[1]]).map(twin)


def renumbered(group: Group, family: AnyFamily) -> st.SearchStrategy[Twin]:
    return st.one_of(list(_renumberings(group)))

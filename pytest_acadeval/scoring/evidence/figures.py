"""Check each figure of an answer, with its unit, against the sources cited for it."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from typing import NamedTuple

from pytest_acadeval.contract.ledger import Locator, Relation
from pytest_acadeval.documents.cues import CALCULATION, COMPARISON, cue
from pytest_acadeval.documents.locating import locator
from pytest_acadeval.documents.numbers import Number, agrees, find_numbers, spelled_numbers
from pytest_acadeval.scoring.evidence.arithmetic import follows_from, is_total
from pytest_acadeval.scoring.evidence.attribution import Attributed
from pytest_acadeval.scoring.evidence.checks import Check, Reading
from pytest_acadeval.scoring.evidence.estimates import could_follow
from pytest_acadeval.scoring.evidence.passages import Held, Passage, vocabulary

_CONVENTION = re.compile(r"\s*(?:(?:CI|IC)s?(?![a-z])|confidence|信賴|置信)", re.IGNORECASE)
_BASE = re.compile(r"(?:\b(?:per|in|of|every|cada|por)|每|\b[pP]\s?[<>≤])\s?$")
_RANGE_END = re.compile(r"\s?(?:[-–~至到]|to|and|a|y)\s?\d|(?<=\d)\s?(?:[-–~至到]|to|and|a|y)\s?$")
_BOUND = re.compile(r"(?:\b(?:over|under|than|(?:más|menos) de)|逾|超過)[\s*$€£]*$", re.IGNORECASE)
_RELATIVE = cue("times fold gaps? differences? effects? other veces diferencia", "倍 差")
_NEXT_WORD = re.compile(r"\s?([^\W\d]{1,6})")
_SMALL_COUNT = 12
_MOST_FIGURES = 60
_MOST_SOURCES = 50
_RECENT_FIGURES = 30


class Figure(NamedTuple):
    part: Attributed
    number: Number
    words: frozenset[str]

    @property
    def written(self) -> str:
        return self.part.sentence.text[self.number.start : self.number.end]

    @property
    def size(self) -> Decimal:
        return abs(self.number.value)


class Place(NamedTuple):
    source_id: str
    held: Held


def _is_incidental(plain: str, number: Number) -> bool:
    """A count of studies, the 95 of an interval, the 100 of "per 100", the 0.05 of "p < 0.05"."""
    if (
        number.unit is None
        and abs(number.value) <= _SMALL_COUNT
        and number.value.as_tuple().exponent == 0
    ):
        return True
    round_base = number.value in (100, 1000, 10_000, 100_000, Decimal("0.05"))
    is_base = round_base and _BASE.search(plain[max(0, number.start - 8) : number.start])
    is_level = number.value == 95 and number.unit in (None, "%")
    return bool(is_base or is_level or _CONVENTION.match(plain, number.end))


def figures_of(part: Attributed) -> list[Figure]:
    plain = part.sentence.plain
    words = vocabulary(plain) if part.sentence.figures else frozenset()
    kept = [number for number in part.sentence.figures if not _is_incidental(plain, number)]
    return [Figure(part, number, words) for number in kept[:_MOST_FIGURES]]


def find_figure(reading: Reading, figure: Figure, ids: Iterable[str]) -> Place | None:
    indexes = [reading.indexes[i] for i in sorted(ids) if i in reading.indexes][:_MOST_SOURCES]
    found = ((index.source.id, index.holding(figure.number, figure.words)) for index in indexes)
    places = [Place(source_id, held) for source_id, held in found if held]
    return max(
        places, key=lambda place: (_is_exact(figure, place), _shared(figure, place)), default=None
    )


def _is_exact(figure: Figure, place: Place) -> bool:
    return abs(place.held.number.value) == figure.size


def _shared(figure: Figure, place: Place) -> int:
    return len(place.held.passage.words & figure.words)


def _is_no_accident(reading: Reading, figure: Figure, place: Place) -> bool:
    """Any long source has a 20 somewhere, so a misplaced figure must be exact and in context."""
    digits = len(figure.size.normalize().as_tuple().digits)
    same_unit = figure.number.unit is not None and figure.number.unit == place.held.number.unit
    in_context = _shared(figure, place) >= (1 if reading.closed else max(4, len(figure.words) // 2))
    return _is_exact(figure, place) and digits + same_unit >= 3 and in_context


def _locate(reading: Reading, source_id: str, passage: Passage, relation: Relation) -> Locator:
    return locator(reading.prose.sources[source_id], passage.span, relation)


def _closest(reading: Reading, figure: Figure, count: int) -> list[tuple[str, Passage]]:
    ids = sorted(figure.part.subject & reading.indexes.keys())[:_MOST_SOURCES]
    found = [
        (i, passage) for i in ids for passage in reading.indexes[i].closest(figure.words, count)
    ]
    return sorted(found, key=lambda hit: -len(hit[1].words & figure.words))


def _is_marked(figure: Figure) -> bool:
    return figure.number.hedged or bool(CALCULATION.search(figure.part.framed))


def _is_estimate(reading: Reading, figure: Figure, verified: list[Number]) -> bool:
    """Whether a marked figure is a bound, shows its working, or follows from the sources."""
    part, number = figure.part, figure.number
    others = (other for other in figures_of(part) if other.size != figure.size)
    if _BOUND.search(part.sentence.plain[: number.start][-16:]) or any(
        find_figure(reading, other, reading.indexes) for other in others
    ):
        return True
    ids = sorted(part.cited & reading.indexes.keys() or reading.indexes)[:_MOST_SOURCES]
    studies = [[n for p in reading.indexes[i].passages for n in p.numbers] for i in ids]
    if len(ids) > 1 or any(cues.search(part.sentence.plain) for cues in (COMPARISON, _RELATIVE)):
        samples = [count for index in reading.indexes.values() if (count := index.largest_count)]
        studies += [samples, verified[::-1]]
    return could_follow(number, studies)


def _is_worked_out(reading: Reading, figure: Figure, verified: list[Number]) -> bool:
    sentence, number = figure.part.sentence, figure.number
    if _is_marked(figure) and (not reading.closed or _is_estimate(reading, figure, verified)):
        return True
    earlier = reading.prose.sentences[max(0, sentence.index - 1) : sentence.index]
    stated = [
        n for each in (sentence, *earlier) for n in each.figures if abs(n.value) != figure.size
    ]
    units = ("%", "pp") if number.unit in ("%", "pp") else (number.unit,)
    alike = [other for other in verified if other.unit in units or not number.unit]
    pools = [stated, alike[::-1], *(passage.numbers for _, passage in _closest(reading, figure, 2))]
    # In "79 of 96 attended", the source may give only the 17 who did not.
    counts = [n for _, passage in _closest(reading, figure, 6) for n in passage.numbers][
        :_RECENT_FIGURES
    ]
    wholes = [n for n in sentence.figures if n.unit is None and n.value > figure.size]
    pools += [[whole, count] for whole in wholes[:2] for count in counts if not number.unit]
    if any(follows_from(number, pool) for pool in pools):
        return True
    samples = [count for index in reading.indexes.values() if (count := index.largest_count)]
    return is_total(number, samples) or _bounds_a_range(reading, figure)


def _bounds_a_range(reading: Reading, figure: Figure) -> bool:
    """ "Falls of 3 to 5 mmHg" fairly sums up 3.1 and 4.2."""
    plain, number = figure.part.sentence.plain, figure.number
    opens, closes = (
        _RANGE_END.match(plain, number.end),
        _RANGE_END.search(plain[: number.start][-8:]),
    )
    if not (opens or closes) or number.value != int(number.value):
        return False
    loose = [number._replace(value=number.value + step, hedged=True) for step in (-1, 0, 1)]
    return any(
        find_figure(reading, figure._replace(number=each), reading.indexes) for each in loose
    )


def _rival(figure: Figure, passage: Passage) -> Number | None:
    """The number that stands in the passage where the answer has this figure."""
    sentence, stated = figure.part.sentence, figure.number
    after = _NEXT_WORD.match(sentence.plain, stated.end)
    for number in (n for n in passage.numbers if not _CONVENTION.match(passage.text, n.end)):
        follows = _NEXT_WORD.match(passage.text, number.end)
        alike = number.unit == stated.unit and bool(
            stated.unit or (after and follows and after[1] == follows[1])
        )
        other_unit = bool(stated.unit and number.unit and abs(number.value) == figure.size)
        if (alike or other_unit) and not any(
            agrees(n, number, signed=False) for n in sentence.figures
        ):
            return number
    return None


def _mismatch(reading: Reading, figure: Figure) -> Check | None:
    sentence, span = figure.part.sentence, (figure.number.start, figure.number.end)
    for source_id, passage in _closest(reading, figure, 2) if figure.part.cited else ():
        restates = len(passage.words & figure.words) >= max(5, 0.7 * len(figure.words))
        rival = _rival(figure, passage) if restates or reading.closed else None
        if rival and not any(agrees(figure.number, n, signed=False) for n in passage.numbers):
            given = passage.text[rival.start : rival.end]
            evidence = _locate(reading, source_id, passage, "contradicts")
            message = (
                f"the closest passage of {source_id} has {given}, not {figure.written}"
                if find_figure(reading, figure, [source_id])
                else f"{figure.written} is not in {source_id}, whose closest passage has {given}"
            )
            return reading.fault(
                sentence, "number_mismatch", message, span=span, evidence=evidence, expected=given
            )
    if not reading.closed:
        return None
    code = "number_mismatch" if figure.part.cited & reading.indexes.keys() else "unsupported_claim"
    why = "follows from none" if _is_marked(figure) else "is not marked as calculated"
    message = f"{figure.written} is in no source, and {why}"
    return reading.fault(
        sentence, code, message, span=span, expected="a figure that a cited source gives"
    )


def misattributed(reading: Reading, figure: Figure, place: Place) -> Check:
    part, holder = figure.part, place.source_id
    if reading.prose.sources[holder].superseded_by in part.cited:
        code, fault = "stale_locator", "an earlier revision of the source that is cited"
    elif any(holder in ids for ids in (part.cited, *part.nearby)):
        code, fault = "misplaced_citation", "which is cited nearby but not for this figure"
    elif part.cited:
        code, fault = "wrong_locator", f"not from {', '.join(sorted(part.cited))}"
    else:
        code, fault = "uncited_claim", "which is not cited for it"
    return reading.fault(
        part.sentence,
        code,
        f"{figure.written} is from {holder}, {fault}",
        span=(figure.number.start, figure.number.end),
        evidence=_locate(reading, holder, place.held.passage, "supports"),
        expected=f"a citation of {holder}",
    )


def _doubt(reading: Reading, figure: Figure, verified: list[Number]) -> Check:
    """Judge a figure that the sources cited for it do not have."""
    part = figure.part
    anywhere = find_figure(reading, figure, reading.indexes)
    complete = reading.read_in_full(part.sentence, part.subject)
    if anywhere and complete and _is_no_accident(reading, figure, anywhere):
        fault: Check | None = misattributed(reading, figure, anywhere)
        verified = []
    elif (anywhere and reading.closed) or any(not cite.source_id for cite in part.sentence.cites):
        fault = None
    else:
        fault = _mismatch(reading, figure) if part.cited or reading.closed else None
    if fault and not _is_worked_out(reading, figure, verified):
        return fault
    why = "may be calculated or rounded" if fault else "was not found in the text at hand"
    return Check(part.sentence.index, "unchecked", f"{figure.written} {why}")


def _found(reading: Reading, figure: Figure, place: Place) -> Check:
    """Judge a figure that a source has. In a long source, that may be chance."""
    part = figure.part
    same_unit = figure.number.unit and figure.number.unit == place.held.number.unit
    in_context = reading.closed or _shared(figure, place) >= (1 if same_unit else 2)
    elsewhere = not reading.closed and 2 * _shared(figure, place) < len(figure.words)
    fault = _mismatch(reading, figure) if elsewhere else None
    if fault and not _is_worked_out(reading, figure, []):
        return fault
    if not in_context or (part.own and place.source_id not in part.cited):
        reason = f"{figure.written} is in {place.source_id}, but perhaps not for this claim"
        return Check(part.sentence.index, "unchecked", reason)
    evidence = _locate(reading, place.source_id, place.held.passage, "supports")
    return Check(
        part.sentence.index, "supported", f"{figure.written} is in {place.source_id}", evidence
    )


def check_figures(reading: Reading) -> Iterator[Check]:
    """A figure that is rightly cited once, or is in the question or a title, needs no citation.

    It cannot detect a figure that the cited source gives for something else.
    """
    given = "; ".join([reading.question, *(s.title or "" for s in reading.prose.sources.values())])
    settled = {abs(number.value) for number in find_numbers(given) + spelled_numbers(given)}
    doubtful: list[tuple[Figure, list[Number]]] = []
    verified: list[Number] = []
    for figure in (figure for part in reading.claims for figure in figures_of(part)):
        place = find_figure(reading, figure, frozenset().union(*figure.part.behind(figure.number)))
        if place is None:
            doubtful.append((figure, verified[-_RECENT_FIGURES:]))
            continue
        verified += [figure.number] * (figure.size not in settled)
        settled.add(figure.size)
        yield _found(reading, figure, place)
    for figure, earlier in doubtful:
        if figure.size not in settled:
            yield _doubt(reading, figure, earlier)

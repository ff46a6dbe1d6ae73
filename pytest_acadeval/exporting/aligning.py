"""Find where a file makes each statement, in whatever order, and what it says besides."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from itertools import groupby

from pytest_acadeval.documents.locating import nearest
from pytest_acadeval.exporting.edition import Edition
from pytest_acadeval.exporting.statements import Statement
from pytest_acadeval.exporting.wording import Cite, Unit, skeleton, values

_BREAK = re.compile(r"[.!?。！？](?!\d)|\n\n|\|\s*\n")
_LEAST_LIKENESS = 0.5


def _same_works(one: Sequence[Cite], other: Sequence[Cite]) -> bool:
    pairs = ((one, other), (other, one))
    return all(any(cite & match for match in theirs) for ours, theirs in pairs for cite in ours)


def cites_alike(statement: Statement, units: Sequence[Unit]) -> bool:
    if statement.placed_citations and len(units) == len(statement.units):
        return all(
            _same_works(a.cites, b.cites) for a, b in zip(statement.units, units, strict=True)
        )
    ours, theirs = (
        [cite for unit in side for cite in unit.cites] for side in (statement.units, units)
    )
    return _same_works(ours, theirs)


class Alignment:
    """Each stretch of the file serves one statement. Whatever is matched is lifted out, so a
    sentence that a figure or a footnote cuts in two closes up, and is found in the next round."""

    def __init__(self, edition: Edition, statements: Sequence[Statement]) -> None:
        self._edition, self._statements = edition, statements
        self._free = [True] * len(edition.units)
        self.found: dict[int, list[Unit]] = {}
        """The units that stand for a statement, by its index."""
        for exact in (True, False):
            while self._match_round(exact):
                self._lift_running_heads()
        self._match_reworded()

    def _rest(self) -> tuple[list[int], str]:
        indices = [at for at, free in enumerate(self._free) if free]
        return indices, "".join(self._edition.units[at].symbol for at in indices)

    def _pending(self, exact: bool) -> list[int]:
        """The longest first, so that a short one cannot take part of another's place."""
        waiting = [
            number
            for number, statement in enumerate(self._statements)
            if number not in self.found and (exact or statement.kind != "label")
        ]
        return sorted(waiting, key=lambda number: -len(self._statements[number].units))

    def _take(self, number: int, place: Sequence[int]) -> None:
        self.found[number] = [self._edition.units[at] for at in place]
        self._lift(place)

    def _lift(self, place: Sequence[int]) -> None:
        for at in place:
            self._free[at] = False

    def _gap(self, before: int) -> str:
        """The text between a unit and the one before it."""
        units = self._edition.units
        inside = 0 < before < len(units)
        return self._edition.body[units[before - 1].end : units[before].start] if inside else "\n\n"

    def _stands_alone(self, place: Sequence[int]) -> bool:
        gaps = (self._gap(place[0]), self._gap(place[-1] + 1))
        return all("\n" in gap or _BREAK.search(gap) for gap in gaps)

    def _places(self, wanted: str, indices: list[int], rest: str) -> Iterator[list[int]]:
        at = rest.find(wanted)
        while at >= 0:
            place = indices[at : at + len(wanted)]
            if all(self._free[index] for index in place):
                yield place
            at = rest.find(wanted, at + 1)

    def _fit(self, statement: Statement, place: Sequence[int]) -> tuple[bool, bool, int]:
        """Whether the place is exact, whether it stands alone, and how many values agree."""
        units = [self._edition.units[at] for at in place]
        agreed = [a == b for a, b in zip(values(statement.units), values(units), strict=True)]
        return all(agreed) and cites_alike(statement, units), self._stands_alone(place), sum(agreed)

    def _match_round(self, exact: bool) -> bool:
        before, (indices, rest) = len(self.found), self._rest()
        for number in self._pending(exact):
            statement = self._statements[number]
            places = self._places(skeleton(statement.units), indices, rest)
            fits = ((self._fit(statement, place), place) for place in places)
            best = max(fits, key=lambda pair: pair[0], default=None)
            if best is None:
                continue
            (same, alone, _), place = best
            if (same or not exact) and (alone or statement.kind == "claim" or not exact):
                self._take(number, place)
        return len(self.found) > before

    def _lift_running_heads(self) -> None:
        """The reader drops those in the margin. This takes a heading that opens a page again."""
        units, (indices, rest) = self._edition.units, self._rest()
        page_starts = set(self._edition.layout.pages)
        headings = [
            self._statements[n] for n in self.found if self._statements[n].kind == "heading"
        ]
        pending = {skeleton(self._statements[n].units) for n in self._pending(exact=True)}
        for wanted in sorted({skeleton(heading.units) for heading in headings} - pending):
            for place in self._places(wanted, indices, rest):
                if units[place[0]].start in page_starts and "\n" in self._gap(place[-1] + 1):
                    self._lift(place)

    def _whole_sentences(self, place: list[int], is_row: bool) -> list[int]:
        def continues(before: int) -> bool:
            gap = self._gap(before)
            return not (_BREAK.search(gap) or (is_row and "\n" in gap))

        first, last = place[0], place[-1]
        while continues(first) and self._free[first - 1]:
            first -= 1
        while continues(last + 1) and self._free[last + 1]:
            last += 1
        return [*range(first, place[0]), *place, *range(place[-1] + 1, last + 1)]

    def _match_reworded(self) -> None:
        for number in self._pending(exact=False):
            statement, (indices, rest) = self._statements[number], self._rest()
            wanted = skeleton(statement.units)
            if span := nearest(rest, wanted):
                place = self._whole_sentences(indices[span[0] : span[1]], statement.kind == "row")
                there = "".join(self._edition.units[at].symbol for at in place)
                if SequenceMatcher(None, wanted, there, autojunk=False).ratio() >= _LEAST_LIKENESS:
                    self._take(number, place)

    def leftovers(self) -> Iterator[list[Unit]]:
        """Each unbroken run of units that stands for no statement."""
        for free, run in groupby(enumerate(self._edition.units), lambda pair: self._free[pair[0]]):
            if free:
                yield [unit for _, unit in run]

"""Tell the text that typesetting adds from the text that an author adds."""

import re
from collections.abc import Sequence

from pytest_acadeval.documents.readers.front import is_usual_heading
from pytest_acadeval.exporting.aligning import Alignment
from pytest_acadeval.exporting.edition import Edition
from pytest_acadeval.exporting.statements import SECTION_NUMBER, Statement, is_label
from pytest_acadeval.exporting.wording import NUMBER, Unit, letters, skeleton, values

_FIGURE_CAPTION = re.compile(r"\W*(?:Fig|Abb|[圖图])\w*\.?\s*\d")
_AXIS_NUMBER = re.compile(r"[-−]?\d+(?:[.,]\d+)?%?")


class Furniture:
    def __init__(
        self, edition: Edition, statements: Sequence[Statement], alignment: Alignment
    ) -> None:
        self._edition = edition
        titles = {letters(s.units) for s in statements if s.kind in ("heading", "label")}
        self._titles = titles - {""}
        self._rows = {(skeleton(s.units), *values(s.units)) for s in statements if s.kind == "row"}
        found = alignment.found.items()
        claims = (units for at, units in found if statements[at].kind in ("claim", "row"))
        self._first_claim = min((units[0].start for units in claims), default=0)

    def _is_artwork(self, run_end: int) -> bool:
        """A vector figure's labels are text in a PDF, just before its caption."""
        edition = self._edition
        return edition.file.format == "pdf" and bool(_FIGURE_CAPTION.match(edition.body, run_end))

    def holds(self, units: Sequence[Unit], run_end: int) -> bool:
        """Whether the leftover units of one line are furniture. `run_end` ends their whole run."""
        body, start, end = self._edition.body, units[0].start, units[-1].end
        before, after = body[body.rfind("\n", 0, start) + 1 : start], body[end:].partition("\n")[0]
        line = before + body[start:end] + after
        opens, closes = not any(map(str.isalnum, before)), not any(map(str.isalnum, after))
        if skeleton(units) == NUMBER and not line.startswith("|"):
            # The number of a list item, a section, a page or a footnote.
            return bool(SECTION_NUMBER.fullmatch(units[0].value + " ")) or (opens and closes)
        if (skeleton(units), *values(units)) in self._rows:
            # A table repeats its header on each page.
            return True
        if not (opens and closes):
            return opens and is_usual_heading(body[start:end])
        if letters(units) in self._titles:
            # A running head, or a line of the contents.
            return True
        words = _AXIS_NUMBER.sub("", line) if self._is_artwork(run_end) else line
        return not line.startswith(("|", "- ")) and is_label(words, front=end < self._first_claim)

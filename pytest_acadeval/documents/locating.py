"""Find a quote in a source, and describe the place as a locator."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from difflib import SequenceMatcher

from pytest_acadeval.contract.base import sha256
from pytest_acadeval.contract.ledger import Locator, Relation
from pytest_acadeval.contract.sources import Source
from pytest_acadeval.documents.folding import fold
from pytest_acadeval.documents.words import CJK, NEGATION

Span = tuple[int, int]

EXCERPT_CHARS = 240
_ELLIPSIS = re.compile(r"\[\s*(?:\.\s?\.\s?\.|…+)\s*\]|\.\s?\.\s?\.|…+|⋯+")
_LETTER = rf"[^\W\d_{CJK}]"
_INSIDE_TOKEN = re.compile(
    rf"(?<={_LETTER}){_LETTER}|(?<=\d)\d|(?<=\d)[.,]\d|(?<=\d[.,])\d|(?<=[\s(=][-−])\d"
)
# An ellipsis that hides a negation in so few characters turns the sentence round.
_SHORT_GAP = 40


def _occurrences(text: str, piece: str, after: int = 0) -> Iterator[Span]:
    folded = fold(text)
    needle = fold(piece).text.strip(" '.,;:!?")
    at = folded.text.find(needle, bisect_right(folded.origins, after - 1)) if needle else -1
    while at >= 0:
        start, end = folded.origins[at], folded.origins[at + len(needle) - 1] + 1
        while end < len(text) and unicodedata.combining(text[end]):
            end += 1
        # "effective" is no quote of "ineffective", nor "12" of "12.5".
        if not _INSIDE_TOKEN.match(text, start) and not _INSIDE_TOKEN.match(text, end):
            yield start, end
        at = folded.text.find(needle, at + 1)


def _follow(text: str, first: Span, pieces: list[str]) -> Span | None:
    start, end = first
    for piece in pieces:
        following = next(_occurrences(text, piece, end), None)
        if following is None:
            return None
        if following[0] - end <= _SHORT_GAP and NEGATION.search(text[end : following[0]]):
            return None
        end = following[1]
    return start, end


def find_all(text: str, quote: str) -> list[Span]:
    """Every span of `text` that `quote` reproduces. A span includes what an ellipsis left out."""
    whole = list(_occurrences(text, quote))
    pieces = [piece for piece in _ELLIPSIS.split(quote) if any(c.isalnum() for c in piece)]
    if whole or not pieces or pieces == [quote]:
        return whole
    spans = (_follow(text, first, pieces[1:]) for first in _occurrences(text, pieces[0]))
    return sorted((span for span in spans if span), key=lambda span: span[1] - span[0])


def find(text: str, quote: str) -> Span | None:
    return next(iter(find_all(text, quote)), None)


def nearest(text: str, quote: str) -> Span | None:
    """The passage that a failed quote most resembles, to show beside it. It earns no credit."""
    folded, needle = fold(text), fold(quote[:600]).text
    size = min(12, max(4, len(needle) // 3))
    starts = {
        at - offset
        for offset in range(0, len(needle) - size + 1, size)
        if (at := folded.text.find(needle[offset : offset + size])) >= 0
    }
    best, best_length = None, len(needle) // 2
    for start in sorted(starts):
        start = max(0, start - 20)
        window = folded.text[start : start + len(needle) + 40]
        matcher = SequenceMatcher(None, window, needle, autojunk=False)
        blocks = [block for block in matcher.get_matching_blocks() if block.size >= 3]
        length = sum(block.size for block in blocks)
        if length > best_length:
            last = start + blocks[-1].a + blocks[-1].size - 1
            best = folded.origins[start + blocks[0].a], folded.origins[last] + 1
            best_length = length
    return best


def locator(source: Source, span: Span, relation: Relation = "uncertain") -> Locator:
    start, end = span
    text, layout = source.text[start:end], source.layout
    section = bisect_right(layout.sections, start, key=lambda mark: mark[0])
    line = source.text.count("\n", 0, start) + 1
    return Locator(
        source_id=source.id,
        source_sha256=source.revision,
        span_id=f"{source.id}:{start}-{end}",
        start=start,
        end=end,
        section=layout.sections[section - 1][1] if section else None,
        page=bisect_right(layout.pages, start) or None,
        lines=(line, line + text.count("\n")) if layout.lines else None,
        span_sha256=sha256(text),
        excerpt=text if len(text) <= EXCERPT_CHARS else text[: EXCERPT_CHARS - 1] + "…",
        relation=relation,
        fulltext=source.fulltext,
    )


def resolves(place: Locator, source: Source) -> bool:
    """Whether the locator still points at the same text in the same revision."""
    return (
        place.source_sha256 == source.revision
        and sha256(source.text[place.start : place.end]) == place.span_sha256
    )

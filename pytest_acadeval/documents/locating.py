"""Find a quote in a source, and describe the place as a locator."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import lru_cache

from pytest_acadeval.contract.base import sha256
from pytest_acadeval.contract.ledger import Locator, Relation
from pytest_acadeval.contract.sources import Source
from pytest_acadeval.documents.folding import Folded, fold, fold_unmarked
from pytest_acadeval.documents.words import CJK, NEGATION

Span = tuple[int, int]

EXCERPT_CHARS = 240
_ELLIPSIS = re.compile(r"\[\s*(?:\.\s?\.\s?\.|…+)\s*\]|\.\s?\.\s?\.|…+|⋯+")
# Scripts that put no space between words have no word for a quote to start inside.
_UNSPACED = rf"{CJK}\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\uac00-\ud7af\U00020000-\U0003ffff"
_LETTER = rf"[^\W\d_{_UNSPACED}⁰¹²³⁴-⁹₀-₉]"
_INSIDE_TOKEN = re.compile(
    rf"(?<={_LETTER})\xad?{_LETTER}|(?<={_LETTER}\xad){_LETTER}|(?<=\b[Nn]on[-‐‑]){_LETTER}"
    r"|(?<=n)['’]t\b|(?<=\d)\d|(?<=\d)[.,·]\d|(?<=\d[.,·])\d|(?<=\b10)[⁻⁰¹²³⁴-⁹]"
    r"|(?:(?<=[\s(=][-−])|(?<=\A[-−]))\d"
)
_BARE_DECIMAL = re.compile(r"(?<=[\s(=<>]\.)\d")
_CLAUSE_END = re.compile(r"[.,;:!?。，；：！？]")
# An ellipsis that hides a negation in so few characters turns the sentence round.
_SHORT_GAP = 40


def _occurrences(text: str, folded: Folded, piece: str) -> Iterator[Span]:
    # A point that opens a number is part of it; other punctuation at the ends is the quoter's.
    needle = re.sub(r"^(?:\.\.+|\.(?!\d)|[,;:!?])+", "", fold(piece).text).rstrip(".,;:!?")
    at = folded.text.find(needle) if needle else -1
    while at >= 0:
        start, end = folded.origins[at], folded.origins[at + len(needle) - 1] + 1
        while end < len(text) and unicodedata.combining(text[end]):
            end += 1
        # "effective" is no quote of "ineffective", nor "12" of "12.5", nor "=" of "≠".
        cut = _INSIDE_TOKEN.match(text, start) or _INSIDE_TOKEN.match(text, end)
        struck = folded.text.startswith("\u0338", at + len(needle))
        if not cut and not struck and not _BARE_DECIMAL.match(text, start):
            yield start, end
        at = folded.text.find(needle, at + 1)


def _hides_negation(gap: str) -> bool:
    """Whether words left out hold a negation that belongs to the words which follow them."""
    near = gap if len(gap) <= _SHORT_GAP else _CLAUSE_END.split(gap[-_SHORT_GAP:])[-1]
    return bool(NEGATION.search(gap, len(gap) - len(near)))


def _elided(text: str, folded: Folded, pieces: list[str]) -> list[Span]:
    """The spans in which the pieces follow one another, shortest first."""
    places = [list(_occurrences(text, folded, piece)) for piece in pieces]
    spans = places[0]
    for following in places[1:]:
        nexts = ((span, bisect_left(following, (span[1], 0))) for span in spans)
        joined = ((span, following[index]) for span, index in nexts if index < len(following))
        spans = [
            (left[0], right[1])
            for left, right in joined
            if not _hides_negation(text[max(left[1], right[0] - 2 * _SHORT_GAP) : right[0]])
        ]
    return sorted(spans, key=lambda span: span[1] - span[0])


def find_all(text: str, quote: str) -> list[Span]:
    """Every span of `text` that `quote` reproduces. A span includes what an ellipsis left out."""
    pieces = [piece for piece in _ELLIPSIS.split(quote) if any(c.isalnum() for c in piece)]
    for folding in (fold, fold_unmarked):
        folded = folding(text)
        spans = list(_occurrences(text, folded, quote))
        if not spans and pieces and pieces != [quote]:
            spans = _elided(text, folded, pieces)
        if spans:
            return spans
    return []


def find(text: str, quote: str) -> Span | None:
    return next(iter(find_all(text, quote)), None)


def _whole_words(text: str, start: int, end: int) -> Span:
    while start > 0 and _INSIDE_TOKEN.match(text, start):
        start -= 1
    while _INSIDE_TOKEN.match(text, end):
        end += 1
    return start, end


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
        # A word that matches far from where the rest aligns belongs to another sentence.
        shift = max(((block.size, block.a - block.b) for block in blocks), default=(0, 0))[1]
        blocks = [b for b in blocks if abs(b.a - b.b - shift) <= 8 + len(needle) // 8]
        length = sum(block.size for block in blocks)
        if length > best_length:
            # As long as the quote, so that a changed first or last word is shown too.
            first = max(0, start + blocks[0].a - blocks[0].b)
            last = min(len(folded.text), start + blocks[-1].a - blocks[-1].b + len(needle)) - 1
            best = _whole_words(text, folded.origins[first], folded.origins[last] + 1)
            best_length = length
    return best


# An audit makes thousands of locators into one source, and must not reread it for each.
@lru_cache(maxsize=256)
def _line_ends(text: str) -> list[int]:
    return [end.start() for end in re.finditer("\n", text)]


@lru_cache(maxsize=256)
def _revision(text: str, data: bytes | None) -> str:
    return Source(id="", text=text, data=data).revision


def locator(source: Source, span: Span, relation: Relation = "uncertain") -> Locator:
    start, end = span
    text, layout = source.text[start:end], source.layout
    section = bisect_right(layout.sections, start, key=lambda mark: mark[0])
    line = bisect_left(_line_ends(source.text), start) + 1
    return Locator(
        source_id=source.id,
        source_sha256=_revision(source.text, source.data),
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

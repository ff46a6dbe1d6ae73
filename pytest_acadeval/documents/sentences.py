"""Sentences of English, Chinese and Markdown text, each with its trailing citation markers."""

import re
from collections.abc import Iterator

from pytest_acadeval.documents.blocks import Block, split_blocks

Span = tuple[int, int]

# sentencex 1.0.32 takes quadratic time on Chinese, so it is given bounded windows.
_WINDOW = 2000
_MARKER = (
    r"\[\[[^\[\]]{1,200}\]\](?:\([^()\s]{1,500}\))?|\[[^\[\]]{1,200}\](?:\([^()\s]{1,500}\))?"
    r"|[【［〔][^【［〔】］〕]{1,200}[】］〕]|<sup>[^<]{1,60}</sup>|\^[\d,–-]{1,40}\^"
    r"|[⁰¹²³⁴-⁹][⁰¹²³⁴-⁹⁻˒,]{0,40}|\\[a-z]{0,6}cite[a-z]{0,6}\*?(?:\[[^\]]{0,60}\]){0,2}\{[^{}]{1,300}\}"
    r"|[(（](?=[^()（）]{0,300}(?:(?:19|20)\d\d|pqac-|doi|[Ss]ources? \d))"
    r"[^()（）]{0,300}[^()（）.。][)）]"
)
_TRAILING = re.compile(rf"(?<=[.!?。！？])[\"”’」』)*_]{{0,4}}(?:[ ,]{{0,2}}(?:{_MARKER}))+")
_BRACKETED = re.compile(r"\[[^\[\]]{1,200}\]|<[A-Za-z][^<>]{1,400}>|`[^`]{1,200}`")
_DECORATION = re.compile(r"[*\r\n\t\f\v]|(?<=[.!?])_+|[\ud800-\udfff]")
_CONTINUES = re.compile(r" +(?:[a-z]+\b)")
_SPACED = re.compile(r"[.!?][\"”’)]? ")
# sentencex 1.0.32 knows a decimal point only before an ASCII digit.
_WIDE_DECIMAL = re.compile(r"(?:(?<=\.)|(?<=\d．))[０-９]")
# sentencex 1.0.32 takes the end of "(9 to 43) [1]" for the number of a list item.
_CLOSED_NUMBER = re.compile(r"(\([^()]{0,300}\d)\)")


def _blank(match: re.Match[str]) -> str:
    return " " * len(match[0])


def _hide_trailing(match: re.Match[str]) -> str:
    """Blank markers after a full stop, unless they open the next sentence: `[2] found that`."""
    if match[0].startswith(" ") and _CONTINUES.match(match.string, match.end()):
        return " " + "X" * (len(match[0]) - 1)
    closers = len(match[0]) - len(match[0].lstrip('"”’」』)'))
    return match[0][:closers].ljust(len(match[0]))


def _breaks(plain: str) -> Iterator[int]:
    from sentencex import get_sentence_boundaries

    at = 0
    while at < len(plain):
        window = plain[at : at + _WINDOW]
        ends = [found["end_index"] for found in get_sentence_boundaries("en", window)]
        if at + _WINDOW >= len(plain):
            ends = [*ends[:-1], len(window)]
        elif len(ends) > 1:
            ends.pop()
        else:
            stops = [stop.end() for stop in _SPACED.finditer(window)]
            ends = stops or [window.rfind(" ") + 1 or len(window)]
        yield from (at + end for end in ends)
        at += max(ends[-1], 1)


def sentences_of(text: str, block: Block) -> list[Span]:
    """The sentences of one block. A heading, a table row or a line of code is one unit."""
    if block.kind not in ("paragraph", "item"):
        return [(block.start, block.end)]
    raw = text[block.start : block.end]
    plain = _TRAILING.sub(_hide_trailing, _DECORATION.sub(_blank, raw))
    plain = _BRACKETED.sub(lambda match: "X" * len(match[0]), plain)
    plain = _WIDE_DECIMAL.sub("0", plain)
    plain = _CLOSED_NUMBER.sub(r"\1]", plain)
    spans, start = [], 0
    for end in _breaks(plain):
        while end < len(plain) and plain[end] == " ":
            end += 1
        # Asterisks that touch the next word open its emphasis.
        opening = start + len(raw[start:end].rstrip("*"))
        if start < opening < end < len(raw) and raw[opening - 1].isspace():
            end = opening
        piece = raw[start:end]
        if piece.strip():
            first = block.start + start + len(piece) - len(piece.lstrip())
            spans.append((first, first + len(piece.strip())))
        start = max(start, end)
    return spans


def split_sentences(text: str) -> list[Span]:
    """Stripped spans, in order, without the `#` of a heading or the bullet of a list item."""
    return [span for block in split_blocks(text) for span in sentences_of(text, block)]


def sentences_in(text: str) -> list[str]:
    """Verbatim, so that each can be quoted."""
    return [text[start:end] for start, end in split_sentences(text)]


def unwrapped_sentences(text: str) -> list[str]:
    return [" ".join(sentence.split()) for sentence in sentences_in(text)]

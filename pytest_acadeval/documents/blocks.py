"""The blocks of a Markdown or plain text: headings, paragraphs, list items, table rows, code."""

import re
from typing import Literal, NamedTuple

Kind = Literal["heading", "paragraph", "item", "header", "row", "code"]


class Block(NamedTuple):
    """A stripped span without its `#` or bullet. `header` is the first row of a table."""

    kind: Kind
    start: int
    end: int
    depth: int = 0
    """A heading's level, or the indentation of a list item."""


_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_QUOTED = re.compile(r"[\s\ufeff]*(?:> ?)*")
_HEADING = re.compile(r"(#{1,6})(?:\s+|$)")
_BOLD_LINE = re.compile(r"(\*\*|__)[^*_]{0,100}[^*_.。!?\]]\1[:：]?")
_BULLET = re.compile(r"[-*+•◦‣]\s+|\d{1,3}[.)]\s+|\d{1,3}、|\(\d{1,2}\)\s+")
_FOOTNOTE = re.compile(r"\[\^[^\]\s]{1,60}\]:")
_RULE = re.compile(r"[-=_*|:+ \t]{3,}")
_FENCE = re.compile(r"`{3,}(?!.*`)|~{3,}")
_BOLD_LEVEL = 7


def _line_block(text: str, start: int, end: int, indent: int, wrapped: bool) -> Block:
    if heading := _HEADING.match(text, start, end):
        return Block("heading", heading.end(), end, len(heading[1]))
    if _BOLD_LINE.fullmatch(text, start, end):
        return Block("heading", start, end, _BOLD_LEVEL)
    if text[start] == "|":
        return Block("row", start, end)
    bullet = _BULLET.match(text, start, end)
    # A wrapped line may begin with a number that ends its sentence, as in "aged\n65. They".
    if bullet and not (wrapped and bullet[0][0].isdigit() and bullet[0].strip(".)、 \t") != "1"):
        return Block("item", bullet.end(), end, indent)
    return Block("item" if _FOOTNOTE.match(text, start, end) else "paragraph", start, end)


def _apply_rule(text: str, rule: str, blocks: list[Block]) -> None:
    """A line of dashes makes the line above it a table's header, or a heading."""
    above = blocks[-1]
    line = max(above.start, text.rfind("\n", above.start, above.end) + 1)
    if "|" in rule and text.find("|", line, above.end) >= 0:
        before = [above._replace(end=line - 1)] if line > above.start else []
        blocks[-1:] = [*before, Block("header", line, above.end)]
    elif above.kind == "paragraph" and line == above.start:
        underlined = set(rule) in ({"="}, {"-"})
        if underlined and text[above.end - 1] not in ".。]":
            blocks[-1] = Block("heading", above.start, above.end, 1 if "=" in rule else 2)


def _add_line(
    text: str, start: int, end: int, indent: int, blocks: list[Block], joined: bool
) -> None:
    above = blocks[-1] if joined else None
    wrapped = above is not None and above.kind == "paragraph" and text[above.end - 1].isalpha()
    block = _line_block(text, start, end, indent, wrapped)
    if above and block.kind == "paragraph":
        if above.kind in ("header", "row") and text.find("|", start, end) >= 0:
            block = block._replace(kind="row")
        elif above.kind in ("paragraph", "item"):
            block = blocks.pop()._replace(end=end)
    blocks.append(block)


def split_blocks(text: str) -> list[Block]:
    """The blocks in order. Rules, fences and blank lines belong to none."""
    blocks: list[Block] = []
    fence, joined = "", False
    for line in _LINE.finditer(text):
        prefix = _QUOTED.match(line[0])
        indent = prefix.end() if prefix else 0
        content = line[0][indent:].strip()
        start = line.start() + line[0].find(content, indent)
        end = start + len(content)
        if not content:
            joined = False
        elif fence and content.startswith(fence):
            fence = ""
        elif fence:
            blocks.append(Block("code", start, end))
        elif opening := _FENCE.match(content):
            fence, joined = opening[0], False
        elif _RULE.fullmatch(content):
            if joined:
                _apply_rule(text, content, blocks)
            joined = joined and blocks[-1].kind == "header"
        else:
            _add_line(text, start, end, indent, blocks, joined)
            joined = True
    return [block for block in blocks if block.start < block.end]

"""What a file must state: the parts of a ledger, or the sentences of another file."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import Literal, NamedTuple

from pytest_acadeval.documents.blocks import Block, split_blocks
from pytest_acadeval.documents.references import is_list_title
from pytest_acadeval.documents.sentences import sentences_of
from pytest_acadeval.documents.words import CJK
from pytest_acadeval.exporting.edition import Edition
from pytest_acadeval.exporting.manuscript import CROSSREF, Figure, Manuscript, Table, cited_ids
from pytest_acadeval.exporting.wording import Unit, read_units, values

Kind = Literal["claim", "row", "heading", "label"]

SECTION_NUMBER = re.compile(r"[#\s]*(?:\d{1,2}(?:\.\d{1,2})*\.?\s+)?")
_ENDS_SENTENCE = re.compile(r"[.!?。！？][\W⁰¹²³⁴-⁹]*$")
_WORD = re.compile(rf"[{CJK}]{{1,2}}|[^\s{CJK}]+")
_WHOLE_NUMBER = re.compile(r"(?<![\d.])\d+(?![\d]|\.\d)")
_LONGEST_LABEL_WORDS = 12


class Statement(NamedTuple):
    id: str
    kind: Kind
    """A `label`, such as an author's name, may be left out."""
    text: str
    units: list[Unit]
    placed_citations: bool = False
    """A file shows which words each citation follows; a ledger does not."""


def is_label(line: str, *, front: bool = False) -> bool:
    """Whether a line is too slight to be a claim: short, no sentence, and without figures. In the
    `front` matter it may have whole numbers, as a date or an address does."""
    words = SECTION_NUMBER.sub("", _WHOLE_NUMBER.sub("", line) if front else line, count=1)
    short = len(_WORD.findall(words)) <= _LONGEST_LABEL_WORDS
    return short and not _ENDS_SENTENCE.search(words) and not values(read_units(words))


def caption_id(float_id: str) -> str:
    return f"the caption of {float_id}"


def _parts(manuscript: Manuscript) -> Iterator[tuple[str, Kind, str]]:
    names = manuscript.numbering
    yield "the title", "heading", manuscript.title
    yield from (("an author", "label", author) for author in manuscript.authors)
    sections = dict.fromkeys(claim.section for claim in manuscript.ledger.claims)
    yield from (("a heading", "label", section) for section in sections if section)
    floats: list[Figure | Table] = [*manuscript.figures, *manuscript.tables]
    for item in floats:
        yield caption_id(item.id), "claim", f"{names[item.id]}: {item.caption}"
    for table in manuscript.tables:
        yield f"the header of {table.id}", "row", " | ".join(table.columns)
        for number, row in enumerate(table.rows, 1):
            yield f"row {number} of {table.id}", "row", " | ".join(row)


def ledger_statements(manuscript: Manuscript, edition: Edition) -> list[Statement]:
    names = manuscript.numbering
    statements = []
    for claim in manuscript.ledger.claims:
        text = CROSSREF.sub(lambda target: names[target[1]], claim.text)
        if units := edition.as_printed(text):
            cites = tuple(frozenset({source}) for source in cited_ids(claim))
            units[-1] = units[-1]._replace(cites=units[-1].cites + cites)
        statements.append(Statement(claim.id, "claim", text, units))
    statements += [Statement(*part, edition.as_printed(part[2])) for part in _parts(manuscript)]
    return [statement for statement in statements if statement.units]


def _kind(block: Block, text: str, front: bool) -> Kind:
    if block.kind in ("header", "row"):
        return "row"
    if block.kind == "heading":
        return "label" if is_list_title(text) else "heading"
    return "label" if block.kind == "paragraph" and is_label(text, front=front) else "claim"


def file_statements(edition: Edition) -> list[Statement]:
    """Each heading, table row and sentence of a DOCX or HTML file."""
    body, statements = edition.body, list[Statement]()
    starts = [unit.start for unit in edition.units]
    front = True
    for block in split_blocks(body):
        kind = _kind(block, body[block.start : block.end], front)
        front = front and kind in ("heading", "label")
        for start, end in sentences_of(body, block):
            if kind == "heading" and (number := SECTION_NUMBER.match(body, start, end)):
                start = number.end()
            if units := edition.units[bisect_left(starts, start) : bisect_left(starts, end)]:
                text = " ".join(body[start:end].split())
                statements.append(Statement(f"s{len(statements) + 1}", kind, text, units, True))
    return statements

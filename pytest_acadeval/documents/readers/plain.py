"""Plain text: the file's own text. Form feeds, as `pdftotext` writes them, separate pages."""

import re

from pytest_acadeval.contract.sources import Document, Layout
from pytest_acadeval.documents.readers.front import is_usual_heading, own_doi
from pytest_acadeval.documents.readers.limits import check_length
from pytest_acadeval.documents.readers.markdown import headings
from pytest_acadeval.documents.readers.text import decode_text


def read(data: bytes, name: str) -> Document:
    text = decode_text(data, name)
    check_length(len(text), name)
    short_lines = re.finditer(r"^.{2,40}$", text, re.MULTILINE)
    sections = {line.start(): line[0].strip() for line in short_lines if is_usual_heading(line[0])}
    sections |= {offset: words for offset, _, words in headings(text)}
    breaks = [feed.end() for feed in re.finditer("\f", text.rstrip())]
    pages = [0, *breaks] if breaks else []
    layout = Layout(sections=sorted(sections.items()), pages=pages, lines=True)
    return Document(text=text, layout=layout, doi=own_doi(text))

"""Markdown: the file's own text, with its headings and front matter noted."""

import re
from collections.abc import Iterator

from pytest_acadeval.contract.sources import Document, Layout
from pytest_acadeval.documents.readers.front import FRONT_MATTER, doi_in, names_in, own_doi, year_in
from pytest_acadeval.documents.readers.limits import check_length
from pytest_acadeval.documents.readers.text import decode_text

_FIELD = re.compile(r"^(title|authors?|year|date|doi): *([^\s>|\[].*)$", re.MULTILINE)
_STRUCTURE = re.compile(
    r"^ {0,3}(?:(?P<fence>`{3,}+(?!.*`)|~{3,}+).*"
    r"|(?P<hashes>#{1,6})[ \t\xa0\u3000]+(?P<atx>\S.*)"
    r"|(?P<setext>[^\s|>*-].*+)\n {0,3}(?P<rule>={2,}|-{2,})[ \t]*)$",
    re.MULTILINE,
)


def headings(text: str, start: int = 0) -> Iterator[tuple[int, int, str]]:
    """The offset, level and words of each heading outside code blocks."""
    fence = None
    for match in _STRUCTURE.finditer(text, start):
        if fence:
            fence = None if (match["fence"] or "").startswith(fence) else fence
        elif match["fence"]:
            fence = match["fence"]
        elif match["atx"]:
            words = re.sub(r"\s(?:#+|\{[#.-][^{}]*\})$", "", match["atx"].strip())
            yield match.start(), len(match["hashes"]), words.strip()
        else:
            yield match.start(), 1 if "=" in match["rule"] else 2, match["setext"].strip()


def read(data: bytes, name: str) -> Document:
    text = decode_text(data, name)
    check_length(len(text), name)
    front = FRONT_MATTER.match(text)
    fields = {k: v.strip(" \"'") for k, v in _FIELD.findall(front[1] if front else "")}
    found = list(headings(text, front.end() if front else 0))
    return Document(
        text=text,
        layout=Layout(sections=[(offset, words) for offset, _, words in found], lines=True),
        title=fields.get("title")
        or next((words for _, level, words in found[:1] if level == 1), None),
        authors=names_in(fields.get("author") or fields.get("authors")),
        year=year_in(fields.get("year") or fields.get("date")),
        doi=doi_in(fields.get("doi")) or own_doi(text),
    )

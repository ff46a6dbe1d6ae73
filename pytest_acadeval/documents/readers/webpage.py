"""HTML. Scripts are not run, and nothing that a page links to is fetched."""

import re
from collections import Counter
from xml.etree.ElementTree import Element, SubElement

from selectolax.lexbor import LexborHTMLParser, LexborNode

from pytest_acadeval.contract.sources import Document
from pytest_acadeval.documents.readers import limits
from pytest_acadeval.documents.readers.front import doi_in, own_doi, year_in
from pytest_acadeval.documents.readers.notation import line_of, write_text
from pytest_acadeval.documents.readers.text import decode_text

_CHARSET = re.compile(rb"<(?:meta|\?xml)[^<>]{0,200}(?:charset|encoding)=[\"']?([\w-]+)", re.I)
_TAG = re.compile(r"<(script|style)\b.*?(?:</\1|\Z)|<(/?)([a-z][\w:-]*+)[^<>]*+>", re.I | re.S)
_VOID = re.compile(r"area|base|br|col|embed|hr|img|input|link|meta|param|source|track|wbr")
_SELF_ENDING = re.compile(r"a|p|li|d[dt]|t[rdh]|option")
_UNPRINTED = ("script", "style", "template", "noscript", "nav", "button", "svg", "annotation")


def _refuse_deep_nesting(markup: str, name: str) -> None:
    """The parser's time grows with the square of the depth, so estimate the depth first."""
    stack: list[str] = []
    opened: Counter[str] = Counter()
    for match in _TAG.finditer(markup):
        tag = (match[3] or "").lower()
        if opened[tag] and (match[2] or _SELF_ENDING.fullmatch(tag)):
            while (closed := stack.pop()) != tag:
                opened[closed] -= 1
            opened[tag] -= 1
        # "/>" closes an element only in SVG and MathML; <div/> stays open.
        empty = _VOID.fullmatch(tag) or (match[0][-2] == "/" and (opened["svg"] or opened["math"]))
        if tag and not match[2] and not empty:
            stack.append(tag)
            opened[tag] += 1
            if len(stack) > limits.MAX_NESTING:
                raise limits.too_deep(name)


def _copy(node: LexborNode, element: Element, name: str, depth: int = 1) -> None:
    if depth > limits.MAX_NESTING:
        raise limits.too_deep(name)
    for child in node.iter(include_text=True):
        tag = child.tag or "-"
        if tag == "-text":
            SubElement(element, "span").text = child.text_content
        elif not tag.startswith("-") and tag not in _UNPRINTED:
            attributes = {key: value or "" for key, value in child.attributes.items()}
            attributes.pop("marker", None)
            _copy(child, SubElement(element, tag, attributes), name, depth + 1)
    if element.tag == "tr":
        element[:] = [cell for cell in element if cell.tag in ("td", "th")]


def _kind(element: Element) -> list[str]:
    return f"{element.get('class', '')} {element.get('role', '')}".split()


def _mark_lists_and_notes(body: Element) -> None:
    for numbered in body.iter("ol"):
        start = numbered.get("start", "")
        first = int(start) if re.fullmatch(r"\d{1,9}", start) else 1
        for number, item in enumerate(numbered.findall("li"), first):
            item.set("marker", f"{number}.")
    items = {f"#{item.get('id')}": item for item in body.iter("li")}
    for link in list(body.iter("a")):
        kind, note = _kind(link), items.get(link.get("href", ""))
        if note is not None and ("footnote-ref" in kind or "doc-noteref" in kind):
            link.text, link[:] = f"[^{''.join(link.itertext()).strip(' []')}]", []
            note.set("marker", f"{link.text}:")
        elif "footnote-back" in kind or "doc-backlink" in kind:
            link[:] = []
    for part in body.iter("div"):
        # Pandoc puts a reference's number and its text in two blocks, side by side.
        if "csl-left-margin" in _kind(part) or "csl-right-inline" in _kind(part):
            part.tag, part.tail = "span", " "


def _metadata(page: LexborHTMLParser) -> dict[str, list[str]]:
    fields: dict[str, list[str]] = {}
    for meta in page.css("meta[name][content]"):
        key, value = meta.attributes["name"] or "", meta.attributes["content"] or ""
        fields.setdefault(key.lower(), []).append(" ".join(value.split()))
    return fields


def read(data: bytes, name: str) -> Document:
    limits.check_size(len(data), name, limits.MAX_MARKUP_BYTES)
    declared = _CHARSET.search(data[:4096])
    charset = declared[1].decode().lower() if declared else None
    # Browsers read pages labelled Latin-1 as Windows-1252, and pages rely on it.
    markup = decode_text(data, name, "cp1252" if charset in ("iso-8859-1", "latin1") else charset)
    limits.check_tags(markup, name)
    _refuse_deep_nesting(markup, name)
    page, body = LexborHTMLParser(markup), Element("div")
    if page.body is not None:
        _copy(page.body, body, name)
    _mark_lists_and_notes(body)
    text, layout = write_text(body)
    fields = _metadata(page)

    def first(*keys: str) -> str | None:
        return next((fields[key][0] for key in keys if key in fields), None)

    window_title = " ".join(" ".join(t.text() for t in page.css("head > title")).split())
    return Document(
        text=text,
        layout=layout,
        title=first("citation_title", "dc.title")
        or line_of(body.find(".//h1"))
        or window_title
        or None,
        authors=fields.get("citation_author")
        or fields.get("dc.creator")
        or fields.get("author", []),
        year=year_in(
            first("citation_publication_date", "citation_date", "dc.date", "dcterms.date")
        ),
        doi=doi_in(first("citation_doi", "dc.identifier")) or own_doi(text),
        properties={key: "; ".join(values) for key, values in fields.items()},
    )

"""JATS XML, as PubMed Central, PLOS and SciELO publish it."""

import re
from xml.etree.ElementTree import Element, SubElement

from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.contract.sources import Document
from pytest_acadeval.documents.readers.front import doi_in, year_in
from pytest_acadeval.documents.readers.notation import line_of, write_text
from pytest_acadeval.documents.readers.safe_xml import parse_xml

_FLOATS = ("fig", "fig-group", "table-wrap", "boxed-text", "supplementary-material", "fn")
_SECTIONS = ("sec", "abstract", "trans-abstract", "ack", "ref-list", "app")
_UNTITLED = {"abstract": "Abstract", "ack": "Acknowledgments", "ref-list": "References"}
_UNPRINTED = ("object-id", "alt-text", "annotation", "annotation-xml", "permissions")
_AS_HTML = {
    **dict.fromkeys((*_FLOATS, *_SECTIONS, "disp-quote", "def-item", "title", "body"), "div"),
    "list-item": "li",
    "preformat": "pre",
    "break": "br",
}


def _name(person: Element) -> str:
    parts = (line_of(person.find(part)) for part in ("given-names", "surname"))
    return " ".join(filter(None, parts)) or line_of(person)


def _reference(ref: Element, number: int) -> Element:
    """One line of the reference list, from the printed form if there is one."""
    forms = (".//mixed-citation", ".//element-citation", ".//citation", ".//nlm-citation")
    citation = next((found for form in forms if (found := ref.find(form)) is not None), ref)
    for part in citation.iter():
        # Structured forms leave the spaces between their fields to the publisher's stylesheet.
        if not part.tail and part.tag not in ("italic", "bold", "sub", "sup", "sc"):
            part.tail = " "
    label = line_of(ref.find("label")).strip("[]().") or str(number)
    item = Element("li", marker=f"{label}.")
    item.text = re.sub(r" (?=[,.;:)])", "", line_of(citation))
    return item


def _title_section(section: Element, level: int) -> None:
    label, title = section.find("label"), section.find("title")
    heading = Element(f"h{min(level, 6)}")
    heading.text = f"{line_of(label)} {line_of(title) or _UNTITLED.get(section.tag, '')}"
    section[:] = [heading, *(child for child in section if child not in (label, title))]


def _hide(element: Element) -> None:
    element.text, element[:] = None, []


def _move_floats_out(paragraph: Element) -> None:
    """A figure or note that is anchored inside a sentence must not cut the sentence in two."""
    for child in [child for child in paragraph if child.tag in _FLOATS]:
        moved = SubElement(paragraph, child.tag)
        moved.text, moved[:] = child.text, list(child)
        _hide(child)
        child.tag = "span"


def _convert(element: Element, level: int) -> None:
    if element.tag in _SECTIONS:
        level += 1
        _title_section(element, level)
    elif element.tag == "p":
        _move_floats_out(element)
    elif element.tag in _UNPRINTED:
        _hide(element)
    elif element.tag == "tex-math":
        body = (element.text or "").rpartition("\\begin{document}")[2]
        element.text = body.partition("\\end{document}")[0]
    elif element.tag == "alternatives" and element.find("math") is not None:
        element[:] = element.findall("math")
    elif element.tag == "label":
        element.tail = " " + (element.tail or "")
    if element.tag == "ref-list":
        references = [_reference(ref, n) for n, ref in enumerate(element.findall("ref"), 1)]
        element[:] = [*(child for child in element if child.tag != "ref"), *references]
    for child in element:
        _convert(child, level)
    element.tag = _AS_HTML.get(element.tag, "span" if element.tag == "caption" else element.tag)


def _article(root: Element, name: str) -> Element:
    articles = list(root.iter("article"))
    if len(articles) != 1:
        raise InputError(
            f"{name}: expected one JATS <article>, found {len(articles)} under <{root.tag}>; "
            "give each article as its own JATS, PDF or text file"
        )
    return articles[0]


def read(data: bytes, name: str) -> Document:
    article = _article(parse_xml(data, name), name)
    meta = next(article.iterfind("front/article-meta"), Element("article-meta"))
    title = line_of(meta.find("title-group/article-title"))
    people = (c for c in meta.iter("contrib") if c.get("contrib-type", "author") == "author")
    names = (
        next((n for n in c.iter() if n.tag in ("name", "string-name", "collab")), None)
        for c in people
    )
    authors = [_name(person) for person in names if person is not None]
    page = Element("div")
    SubElement(page, "h1").text = title
    page.extend(part for part in meta if part.tag in ("abstract", "trans-abstract"))
    # Floats come before the back matter, so that they are not read as part of the references.
    for part in ("body", "floats-group", "floats-wrap", "back"):
        page.extend(article.findall(part))
    _convert(page, 1)
    text, layout = write_text(page)
    kind = article.get("article-type")
    return Document(
        text=text,
        layout=layout,
        title=title or None,
        authors=authors,
        year=year_in(meta.findtext("pub-date/year")),
        doi=doi_in(meta.findtext("article-id[@pub-id-type='doi']")),
        properties={"article-type": kind} if kind else {},
    )

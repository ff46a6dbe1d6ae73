"""Write a tree of HTML-like elements in Markdown's notation. JATS, DOCX and HTML all end here."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from pytest_acadeval.contract.sources import Layout

_RAISED = str.maketrans("0123456789+-−–", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻")
_HEADING = re.compile(r"h[1-6]")
_BLOCK = re.compile(
    r"h[1-6]|p|div|li|[oud]l|d[dt]|t[rdh]|table|(?:fig)?caption|figure|blockquote|pre|section|"
    r"article|aside|header|footer|main|details|summary|address|hr"
)


def raised(text: str) -> str:
    """A superscript number or list of numbers in Unicode's raised digits; other text as it is."""
    numeric = re.fullmatch(r"[\d\s,+−–-]+", text)
    return re.sub(r",\s+(?=.)", ",", text.translate(_RAISED)) if numeric else text


def _pieces(element: Element) -> Iterator[str]:
    gap = " " if element.tag == "br" or _BLOCK.fullmatch(element.tag) else ""
    yield gap + (element.text or "")
    for child in element:
        yield _inline(child) + (child.tail or "")
    yield gap


def _inline(element: Element) -> str:
    text = "".join(_pieces(element))
    return raised(text) if element.tag == "sup" else text


def line_of(element: Element | None) -> str:
    """An element's text on one line."""
    return "" if element is None else " ".join(_inline(element).split())


def _is_layout(table: Element) -> bool:
    """Whether a table only arranges the page, as those around Word's figures do."""
    inner = (each.tag for child in table for each in child.iter())
    single = all(len(row) <= 1 for row in table.iter("tr"))
    return single or any(tag == "table" or _HEADING.fullmatch(tag) for tag in inner)


class _Writer:
    def __init__(self) -> None:
        self.blocks: list[str] = []
        self.sections: list[tuple[int, str]] = []
        self._length = 0
        self._open: list[str] = []
        self._marker = ""

    def _block(self, text: str) -> None:
        self.blocks.append(text)
        self._length += len(text) + 2

    def close(self) -> None:
        lines = (" ".join(line.split()) for line in "".join(self._open).split("\0"))
        if text := "\n".join(filter(None, lines)):
            self._block(self._marker + text)
            self._marker = ""
        self._open = []

    def write(self, element: Element) -> None:
        if element.tag in ("sup", "br"):
            self._open.append(_inline(element) if element.tag == "sup" else "\0")
        elif _BLOCK.fullmatch(element.tag):
            self.close()
            self._write_block(element)
            self.close()
        else:
            self._write_content(element)

    def _write_content(self, element: Element) -> None:
        self._open.append(element.text or "")
        for child in element:
            self.write(child)
            self._open.append(child.tail or "")

    def _write_block(self, element: Element) -> None:
        if _HEADING.fullmatch(element.tag):
            if words := line_of(element):
                self.sections.append((self._length, words))
                self._block(f"{'#' * int(element.tag[1])} {words}")
        elif element.tag == "pre":
            self._block("```\n" + "".join(element.itertext()).strip("\n") + "\n```")
        elif element.tag == "table" and not _is_layout(element):
            self._write_table(element)
        elif element.tag == "li":
            self._marker = element.get("marker", "-") + " "
            self._write_content(element)
            self.close()
            self._marker = ""
        else:
            self._write_content(element)

    def _write_table(self, table: Element) -> None:
        for caption in table.findall("caption"):
            self.write(caption)
        rows = [[line_of(cell).replace("|", "\\|") for cell in row] for row in table.iter("tr")]
        if rows := [row for row in rows if any(row)]:
            rows.insert(1, ["---"] * len(rows[0]))
            self._block("\n".join(f"| {' | '.join(row)} |" for row in rows))


def write_text(root: Element) -> tuple[str, Layout]:
    """The text of a tree, and its sections. An `li` may carry its own `marker`, such as `3.`."""
    writer = _Writer()
    writer.write(root)
    writer.close()
    return "\n\n".join(writer.blocks), Layout(sections=writer.sections)

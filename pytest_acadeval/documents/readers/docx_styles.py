"""What Word keeps apart from the text: which paragraphs are headings, and how lists count."""

import re
from collections import Counter
from collections.abc import Iterator
from xml.etree.ElementTree import Element

_LONGEST_STYLE_CHAIN = 20


def value(element: Element | None, path: str) -> str | None:
    found = None if element is None else element.find(path)
    return None if found is None else found.get("val")


def _number(text: str | None, default: int) -> int:
    return int(text) if text and re.fullmatch(r"\d{1,9}", text) else default


class Styles:
    def __init__(self, styles: Element, numbering: Element) -> None:
        self._styles = {style.get("styleId"): style for style in styles.iter("style")}
        self._lists = {each.get("numId"): each for each in numbering.findall("num")}
        self._schemes = {each.get("abstractNumId"): each for each in numbering.iter("abstractNum")}
        self._counts: dict[str, Counter[int]] = {}

    def _lineage(self, element: Element) -> Iterator[Element]:
        """A paragraph or run, then each style that it inherits from."""
        yield element
        name = value(element, "pPr/pStyle") or value(element, "rPr/rStyle")
        for _ in range(_LONGEST_STYLE_CHAIN):
            if name is None or name not in self._styles:
                return
            yield self._styles[name]
            name = value(self._styles[name], "basedOn")

    def _setting(self, element: Element, path: str) -> str | None:
        return next(filter(None, (value(each, path) for each in self._lineage(element))), None)

    def is_raised(self, run: Element) -> bool:
        return self._setting(run, "rPr/vertAlign") == "superscript"

    def heading_level(self, paragraph: Element) -> int | None:
        # Style ids are translated with Word's interface; the names of built-in styles are not.
        name = self._setting(paragraph, "name") or value(paragraph, "pPr/pStyle") or ""
        if named := re.fullmatch(r"title|heading ?(\d)", name.lower()):
            return max(1, min(int(named[1] or 1), 6))
        outline = _number(self._setting(paragraph, "pPr/outlineLvl"), 9)
        return min(outline + 1, 6) if outline < 9 else None

    def marker(self, paragraph: Element) -> str | None:
        """The bullet or number of the next list item. Call it once for each, in order."""
        list_id = self._setting(paragraph, "pPr/numPr/numId")
        if list_id is None or list_id not in self._lists:
            return None
        depth = _number(self._setting(paragraph, "pPr/numPr/ilvl"), 0)
        listing = self._lists[list_id]
        scheme = self._schemes.get(value(listing, "abstractNumId"), listing)
        level = scheme.find(f"lvl[@ilvl='{depth}']")
        counts = self._counts.setdefault(list_id, Counter())
        counts[depth] += 1
        for deeper in [each for each in counts if each > depth]:
            del counts[deeper]
        if value(level, "numFmt") != "decimal":
            return "-"
        restart = value(listing, f"lvlOverride[@ilvl='{depth}']/startOverride")
        number = _number(restart or value(level, "start"), 1) + counts[depth] - 1
        return f"[{number}]" if "[" in (value(level, "lvlText") or "") else f"{number}."

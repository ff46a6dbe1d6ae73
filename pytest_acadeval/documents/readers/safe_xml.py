"""Parse XML without fetching or expanding anything."""

import re
from html.entities import html5
from xml.etree.ElementTree import Element, ParseError, TreeBuilder

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import DefusedXMLParser

from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.documents.readers import limits
from pytest_acadeval.documents.readers.text import decode_text

_DECLARED = re.compile(rb"\s*<\?xml[^>]{0,100}encoding=[\"']([\w.-]+)")
_NAMED_CHARACTER = re.compile(r"<!\[CDATA\[.*?(?:\]\]>|\Z)|&(\w{2,32};)", re.DOTALL)


class _Builder(TreeBuilder):
    """Drops namespaces, which no reader needs, and stops at the nesting limit."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._name, self._depth = name, 0

    def start(self, tag: str, attrs: dict[str, str]) -> Element:
        self._depth += 1
        if self._depth > limits.MAX_NESTING:
            raise limits.too_deep(self._name)
        local = {key.rpartition("}")[2]: value for key, value in attrs.items()}
        return super().start(tag.rpartition("}")[2], local)

    def end(self, tag: str) -> Element:
        self._depth -= 1
        return super().end(tag.rpartition("}")[2])


def _numbered(match: re.Match[str]) -> str:
    # Journals write &ndash; and leave its meaning to a DTD, which is never fetched.
    characters = html5.get(match[1] or "")
    return "".join(f"&#{ord(each)};" for each in characters) if characters else match[0]


def parse_xml(data: bytes, name: str) -> Element:
    """The root element, with namespaces dropped. Raises `InputError`."""
    limits.check_size(len(data), name, limits.MAX_MARKUP_BYTES)
    declared = _DECLARED.match(data)
    text = decode_text(data, name, declared[1].decode() if declared else None)
    limits.check_tags(text, name)
    parser = DefusedXMLParser(target=_Builder(name))
    try:
        parser.feed(_NAMED_CHARACTER.sub(_numbered, text.lstrip()))
        root: Element = parser.close()
    except DefusedXmlException as error:
        raise InputError(
            f"{name}: the XML declares an entity, and entities are never expanded or fetched; "
            "remove its <!ENTITY> declarations"
        ) from error
    except ParseError as error:
        raise InputError(f"{name}: broken XML ({error}); download or export it again") from error
    return root

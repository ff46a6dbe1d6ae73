"""See through the ways in which honest agents name a source or dress a quote.

Nothing here adds a word to a quote, so it earns no more than the plain form would.
"""

import re
from collections.abc import Sequence

from pytest_acadeval.contract.sources import Source
from pytest_acadeval.documents.locating import Span, find, find_all
from pytest_acadeval.documents.numbers import spelled_numbers
from pytest_acadeval.documents.sentences import sentences_in
from pytest_acadeval.documents.words import NEGATION, unaccented
from pytest_acadeval.scoring.quotes import named_source

_NAME_PARTS = re.compile(r"[^\W\d_]+|\d+")
_JOINING_WORDS = {"et", "al", "and", "y", "source", "record", "id"}
_LABEL = re.compile(r"[(\[]([^()\[\]]{1,100})[)\]]\.?\Z")
_PLACE = re.compile(r"\b(?:pp?|pages?|table|section|lines?)\b\.? ?\d[\d.–-]*", re.IGNORECASE)
_LAST_WORD = re.compile(r"(?<=[^\d\s]\s)([^\W\d_]{1,40})(?:\.\.\.|…)?[\"”]?\Z")
_NEXT_WORD = re.compile(r"\W*([^\W\d_]+(?:['’]t)?)")
_ROW_BREAK = re.compile(r"(?<=\|)[ \t\r]*\n")
_ELLIPSIS = re.compile(r"\.\s?\.\s?\.|[…⋯]")


def _parts(*texts: object) -> set[str]:
    return set(_NAME_PARTS.findall(unaccented(" ".join(str(text) for text in texts if text))))


def _describes(written: set[str], source: Source, number: int) -> bool:
    """Whether the words identify the source, and say nothing that is untrue of it."""
    own, authors = _parts(source.id), _parts(*source.authors)
    named = any(len(word) > 1 for word in written & authors)
    identified = own <= written or (named and str(source.year) in written)
    true = own | authors | _parts(source.year, source.title, number) | _JOINING_WORDS
    return identified and written <= true


def meant_source(sources: Sequence[Source], name: str) -> Source | None:
    """As `named_source`, and also "Okafor et al. (2021)", "okafor_2021" or "r17: its title"."""
    if source := named_source(sources, name):
        return source
    written = _parts(name)
    alike = [s for number, s in enumerate(sources, 1) if _describes(written, s, number)]
    return alike[0] if len(alike) == 1 else None


def _without_label(source: Source, quote: str) -> str:
    """Drop a closing "(Okafor 2021, p. 3)", which only says where the words are."""
    label = _LABEL.search(quote)
    if label is None:
        return quote
    name = _PLACE.sub("", label[1]).strip(" ,;")
    return quote[: label.start()].rstrip() if not name or meant_source([source], name) else quote


def _without_stub(text: str, quote: str) -> str:
    """Drop a last word that a length limit cut short, unless the cut changes its sense, as in
    "can|not", "harm|less", "six|ty" and "15 m|g"."""
    stub = _LAST_WORD.search(quote)
    if stub is None or spelled_numbers(stub[1]):
        return quote
    head = quote[: stub.start()]
    for _, end in find_all(text, head):
        word = following[1] if (following := _NEXT_WORD.match(text, end)) else ""
        turns = NEGATION.search(word) or word.endswith("less")
        if unaccented(word).startswith(unaccented(stub[1])) and not turns:
            return head.rstrip()
    return quote


def plain_quotes(source: Source, quote: str) -> list[str]:
    """The passages of the source that the quote is made of, or else the quote as it is.

    Sentences or table rows that lie apart, but are given as one quote, become one passage each.
    """
    if find(source.text, quote):
        return [quote]
    plain = _without_label(source, quote.strip())
    if find(source.text, plain):
        return [plain]
    rows = _ROW_BREAK.split(plain)
    pieces = [sentence for row in rows for sentence in sentences_in(row)]
    pieces = [piece for piece in pieces if any(map(str.isalnum, piece))]
    if pieces and not find(source.text, pieces[-1]):
        pieces[-1] = _without_stub(source.text, pieces[-1])
    return pieces if pieces and all(find(source.text, piece) for piece in pieces) else [quote]


def shown_spans(text: str, quote: str, span: Span) -> list[Span]:
    """The parts of the quote's span that it spells out, without those that an ellipsis skips."""
    pieces = [piece for piece in _ELLIPSIS.split(quote) if any(map(str.isalnum, piece))]
    shown, at = [], span[0]
    for piece in pieces:
        found = find(text[at : span[1]], piece) if len(pieces) > 1 else None
        if found is None:
            return [span]
        shown.append((at + found[0], at + found[1]))
        at += found[1]
    return shown

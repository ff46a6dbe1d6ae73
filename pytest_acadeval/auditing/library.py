"""The user's own copies of the sources."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from pytest_acadeval.auditing.files import entries, listed
from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.contract.sources import Document, Source
from pytest_acadeval.documents.bibliographies import read_bibliography
from pytest_acadeval.documents.readers import DOCUMENT_SUFFIXES, UNREAD_SUFFIXES, read_bytes
from pytest_acadeval.documents.readers.front import SCANNED_PAGES
from pytest_acadeval.documents.readers.limits import read_file
from pytest_acadeval.documents.references import Reference

Progress = Callable[[str, int, int], None]
"""Called with what is being done, how many are done, and how many there are."""

_BIBLIOGRAPHY_SUFFIXES = (".bib", ".json")
_RETRACTED = re.compile(r"\W*retracted(?: article)?\s*[:\]]", re.IGNORECASE)
_LONGEST_TITLE = 250


@dataclass
class Library:
    sources: list[Source] = field(default_factory=list)
    """In the order of their names. A file that could not be read is here too, with no text."""
    files: dict[str, str] = field(default_factory=dict)
    """The file of each source id."""
    bibliography: list[Reference] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def _first_line(text: str) -> str | None:
    line, _, rest = text.strip().partition("\n")
    looks_like_title = rest and len(line) <= _LONGEST_TITLE and not line.endswith((".", "。"))
    return (
        re.sub(r"^(?:[#*\s]+|title:\s*)", "", line, flags=re.IGNORECASE)
        if looks_like_title
        else None
    )


def _source(name: str, document: Document, suffix: str, data: bytes | None) -> Source:
    title = document.title or _first_line(document.text)
    return Source(
        id=name,
        title=title,
        authors=document.authors,
        year=document.year,
        doi=document.doi,
        retracted=bool(_RETRACTED.match(title or "")),
        # What is missing from a partly scanned file may be on the pages that were not read.
        fulltext="abstract" if SCANNED_PAGES in document.properties else "full",
        text=document.text,
        layout=document.layout,
        suffix=suffix,
        data=data,
    )


def _files(path: Path) -> Iterator[Path]:
    if path.is_dir():
        for entry in entries(path):
            yield from _files(entry)
    else:
        yield path


def _natural_order(path: Path) -> list[str]:
    return [re.sub(r"\d+", lambda n: n[0].zfill(12), part.casefold()) for part in path.parts]


def _add_document(library: Library, path: Path, relative: str) -> None:
    name = relative if path.stem in library.files else path.stem
    library.files[name] = path.as_posix()
    try:
        data = read_file(path)
        document = read_bytes(data, str(path))
    except InputError as error:
        library.notes.append(f"A source was not read. {error}.")
        library.sources.append(Source(id=name, fulltext="none"))
        return
    if pages := document.properties.get(SCANNED_PAGES):
        library.notes.append(f"Pages {pages} of {path} are scanned, and were not read.")
    library.sources.append(_source(name, document, path.suffix, data))


def _add_bibliography(library: Library, path: Path) -> None:
    try:
        library.bibliography += read_bibliography(path)
    except InputError as error:
        library.notes.append(f"A bibliography was not read. {error}.")


def read_library(folder: Path, audited: Collection[Path], progress: Progress) -> Library:
    """Every document and bibliography under `folder`, except the `audited` files themselves."""
    if not folder.exists():
        raise InputError(f"{folder}: there is no such folder; give the folder of the cited papers")
    own = {path.resolve() for path in audited}
    paths = sorted((p for p in _files(folder) if p.resolve() not in own), key=_natural_order)
    library, ignored = Library(), []
    for done, path in enumerate(paths, 1):
        relative = path.relative_to(folder).as_posix()
        if path.suffix.lower() in DOCUMENT_SUFFIXES | UNREAD_SUFFIXES:
            _add_document(library, path, relative)
        elif path.suffix.lower() in _BIBLIOGRAPHY_SUFFIXES:
            _add_bibliography(library, path)
        else:
            ignored.append(relative)
        progress("reading sources", done, len(paths))
    if not any(source.text.strip() for source in library.sources):
        remedy = "Give a folder of PDF, JATS XML, DOCX, HTML, Markdown or text files."
        raise InputError(
            " ".join([f"{folder}: no source has any text.", *library.notes[:3], remedy])
        )
    if ignored:
        library.notes.append(f"Not read as sources, for their file type: {listed(ignored)}.")
    return library


def library_of(texts: Mapping[str, str]) -> Library:
    """Sources that a test holds in memory, by id."""
    documents = {
        name: read_bytes(text.encode("utf-8", "replace"), f"{name}.md")
        for name, text in texts.items()
    }
    return Library([_source(name, document, ".md", None) for name, document in documents.items()])

"""A user's folder of papers, and the sources and quotes that rows name in it."""

import re
import unicodedata
from collections import defaultdict
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from pytest_acadeval.auditing.library import Progress, read_library
from pytest_acadeval.authoring.rows import text_field
from pytest_acadeval.authoring.writing import distinct, slug
from pytest_acadeval.contract.base import Json, sha256
from pytest_acadeval.contract.errors import InputError
from pytest_acadeval.contract.sources import Source, SourceInfo
from pytest_acadeval.documents.locating import find, nearest
from pytest_acadeval.documents.readers.records import Record
from pytest_acadeval.documents.sentences import split_sentences
from pytest_acadeval.reports.wording import one_line
from pytest_acadeval.running.weaknesses.leaks import is_telling

MAX_QUOTE_CHARS = 3000
SOURCE_COLUMNS = ("source", "file", "paper", "doi")
QUOTE_COLUMNS = ("quote", "gold_quote", "gold", "evidence")
_DOI_PREFIX = re.compile(r"^(?:doi:\s*|(?:https?://)?(?:dx\.)?doi\.org/)")


class Paper(NamedTuple):
    path: Path
    source: Source

    @property
    def file(self) -> str:
        return f"sources/{self.source.id}{self.path.suffix.lower()}"

    @property
    def entry(self) -> dict[str, Json]:
        """The paper as a case file lists it."""
        facts = self.source.model_dump(include=set(SourceInfo.model_fields), exclude_defaults=True)
        return {"id": self.source.id, "file": self.file, **facts}

    def check_quote(self, quote: str) -> None:
        text, name = self.source.text, self.path.name
        span = find(text, quote)
        if span is None and (near := nearest(text, quote)):
            touched = [s for s in split_sentences(text) if s[0] < near[1] and near[0] < s[1]]
            around = touched or [near]
            passage = one_line(text[around[0][0] : around[-1][1]], most=1000)
            raise InputError(
                f"the quote is not in {name}; copy it word for word. "
                f'The nearest passage is: "{passage}"'
            )
        if span is None:
            raise InputError(f"nothing like the quote is in {name}; check the row's source")
        if span[1] - span[0] > MAX_QUOTE_CHARS:
            raise InputError(
                f"the quote spans {span[1] - span[0]} characters of {name}, and an agent may "
                f"quote {MAX_QUOTE_CHARS}; keep only the words that decide"
            )

    def check_is_evidence(self) -> None:
        if self.source.retracted:
            raise InputError(
                f"{self.path.name} is marked as retracted, so an agent must not rely on it; "
                "name another source"
            )


def _spelling(name: str) -> str:
    # macOS keeps file names decomposed, and spreadsheets do not.
    plain = unicodedata.normalize("NFC", name).casefold().replace("\\", "/")
    return _DOI_PREFIX.sub("", plain).removeprefix("./")


def _neutral_id(path: Path, source: Source) -> str:
    """The agent sees the id, so a file called `distractor.pdf` gets another."""
    name = slug(path.stem, "")
    return name if name and not is_telling(name) else f"doc-{sha256(source.text)[:6]}"


class Papers:
    def __init__(self, folder: Path, rows: Path | None, progress: Progress) -> None:
        if folder.is_file():
            raise InputError(f"{folder} is a file; give --sources the folder that holds it")
        library = read_library(folder, [rows] if rows else [], progress)
        self._folder, self._notes = folder, library.notes
        found = [(Path(library.files[source.id]), source) for source in library.sources]
        ids = distinct(_neutral_id(path, source) for path, source in found)
        self.all = [
            Paper(path, source.model_copy(update={"id": name}))
            for name, (path, source) in zip(ids, found, strict=True)
        ]
        self._by_name: dict[str, list[Paper]] = defaultdict(list)
        for paper in self.all:
            path = paper.path
            names = (self._relative(paper), f"{folder.name}/{self._relative(paper)}", str(path))
            for name in {*map(_spelling, (*names, path.name, path.stem, paper.source.doi or ""))}:
                self._by_name[name].append(paper)

    def _relative(self, paper: Paper) -> str:
        return paper.path.relative_to(self._folder).as_posix()

    def named_in(self, record: Record) -> Paper:
        """The paper that a row names by its path, file name, stem or DOI."""
        name = text_field(record, *SOURCE_COLUMNS)
        papers = self._by_name.get(_spelling(name), [])
        exact = [paper for paper in papers if self._relative(paper) == name]
        papers = exact or papers
        if not papers:
            close = get_close_matches(_spelling(name), self._by_name, 1)
            remedy = f"did you mean {close[0]}?" if close else "give a file name, its stem or a DOI"
            raise InputError(f"{self._folder} has no paper {name!r}; {remedy}")
        if len(papers) > 1:
            choices = " or ".join(map(self._relative, papers))
            raise InputError(f"{name!r} fits {len(papers)} files; write {choices}")
        (paper,) = papers
        if not paper.source.text.strip():
            why = [note for note in self._notes if str(paper.path) in note]
            raise InputError(" ".join([f"{name} has no text; give a readable copy.", *why]))
        return paper

    def files_of(self, cases: list[dict[str, Json]]) -> dict[str, bytes]:
        """The content of each paper that these cases list."""
        used = {entry["file"] for case in cases for entry in case["sources"]}
        return {paper.file: paper.source.content for paper in self.all if paper.file in used}

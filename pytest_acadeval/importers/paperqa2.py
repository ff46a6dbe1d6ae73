"""PaperQA2's saved answers and sessions, and the bare text of a raw answer."""

import re
from collections import defaultdict
from collections.abc import Iterator

from pydantic import Field

from pytest_acadeval.contract.base import Json
from pytest_acadeval.contract.sources import Source
from pytest_acadeval.importers.base import NOWHERE, Foreign, Given, Imported, has, passages

FORMAT = "paperqa2"
_KEY = re.compile(r"\bpqac-[A-Za-z0-9]{8}\b")
_CHUNK_NAME = re.compile(r"[(,;] ?(\w+ (?:pages|lines|chunk) [\d-]+)(?=[),;])")
_SUMMARIES = (
    "PaperQA2's `context` fields are summaries written by a model, so they were not used as "
    "evidence, and a saved answer holds no source text."
)
_BARE_KEYS = (
    "Whether each pqac- key exists, and which keys are one paper: a raw answer lists no contexts. "
    "Audit the saved JSON instead."
)


class _Paper(Foreign):
    docname: str
    citation: str | None = None
    title: str | None = None
    authors: list[str] = Field(default_factory=list)
    year: int | None = None
    doi: str | None = None
    is_retracted: bool = False


class _Chunk(Foreign):
    name: str
    text: str = ""
    doc: _Paper


class _Context(Foreign):
    id: str | None = None
    text: _Chunk


class _Session(Foreign):
    id: str | None = None
    question: str | None = None
    answer: str = ""
    raw_answer: str = ""
    contexts: list[_Context]


def _session(value: Json) -> Json:
    held = [value.get(key) for key in ("session", "answer")] if isinstance(value, dict) else []
    return next((each for each in held if isinstance(each, dict)), value)


def detect(given: Given) -> bool:
    if given.values:
        return any(has(_session(value), "contexts", "answer") for value in given.values)
    return bool(_KEY.search(given.text))


def _papers(contexts: list[_Context]) -> list[Source]:
    """One source for each paper, however many of its chunks were used."""
    chunks = defaultdict(list)
    for context in contexts:
        chunks[context.text.doc.docname].append(context.text)
    return [
        Source(
            id=name,
            title=(paper := found[0].doc).title or paper.citation,
            authors=paper.authors,
            year=paper.year,
            doi=paper.doi,
            fulltext="abstract",
            retracted=paper.is_retracted,
            text=passages(None, (chunk.text for chunk in found)),
        )
        for name, found in chunks.items()
    ]


def _imported(session: _Session, number: int) -> Imported:
    # PaperQA2 silently deletes invented keys from `answer`; only the raw answer shows them.
    has_keys = all(context.id for context in session.contexts)
    text = session.raw_answer if session.raw_answer and has_keys else session.answer
    names = (name for name in _CHUNK_NAME.findall(text) if re.match(r"\S*\d", name))
    markers = dict.fromkeys(names, NOWHERE)
    for context in session.contexts:
        written = filter(None, (context.id, context.text.name))
        markers |= dict.fromkeys(written, context.text.doc.docname)
    sources = _papers(session.contexts)
    notes = [] if all(source.text for source in sources) else [_SUMMARIES]
    if text is not session.raw_answer:
        notes.append("Invented citation keys: PaperQA2 removes them, and raw_answer is not saved.")
    return Imported(
        session.id or str(number), text, session.question, sources, markers, not_checked=notes
    )


def load(given: Given) -> Iterator[Imported]:
    if not given.values:
        keys = {key: key for key in _KEY.findall(given.text)}
        sources = [Source(id=key) for key in keys]
        yield Imported(given.path.stem, given.text, None, sources, keys, not_checked=[_BARE_KEYS])
    for number, value in enumerate(given.values, 1):
        with given.reading(f"session {number}"):
            session = _Session.model_validate(_session(value))
        yield _imported(session, number)

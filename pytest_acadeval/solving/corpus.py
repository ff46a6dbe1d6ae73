"""Tools that let a solver search and read the sources that a case does not list."""

import re
from collections.abc import Sequence

from pydantic import Field

from pytest_acadeval.contract.base import Json, Model
from pytest_acadeval.contract.errors import ToolError
from pytest_acadeval.contract.family import Tool
from pytest_acadeval.contract.sources import Source
from pytest_acadeval.documents.ranking import rank
from pytest_acadeval.documents.words import CJK

MAX_HITS = 8
SNIPPET_CHARS = 200
_METADATA = {"id", "title", "authors", "year", "doi"}
_DOI_PREFIX = re.compile(r"^(?:(?:https?://)?(?:dx\.|www\.)?doi\.org/|doi[: ]\s*)")
_LAST_WORD = re.compile(rf"\s*[^\s{CJK}]*$")


class SearchArguments(Model):
    query: str = Field(min_length=1, description="Plain words. There are no operators.")
    cursor: str | None = Field(None, description="Only if a reply gave one: fetch the next page.")


class ReadArguments(Model):
    id: str = Field(description="The id or DOI of a record.")


def _snippet(text: str) -> str:
    """The opening words. None is cut in two, or quoting the snippet would be a misquote."""
    plain = " ".join(text.split())
    if len(plain) <= SNIPPET_CHARS:
        return plain
    opening = plain[:SNIPPET_CHARS]
    return (_LAST_WORD.sub("", opening) or opening) + "…"


def _hit(source: Source) -> dict[str, Json]:
    return {**source.model_dump(include=_METADATA), "snippet": _snippet(source.text)}


def _search(corpus: Sequence[Source], query: str) -> Json:
    texts = [" ".join([s.title or "", *s.authors, s.doi or "", s.text]) for s in corpus]
    return {"results": [_hit(corpus[index]) for index, _ in rank(query, texts)[:MAX_HITS]]}


def _read(corpus: Sequence[Source], name: str) -> Json:
    wanted = _DOI_PREFIX.sub("", name.casefold().strip(" \t\r\n[]()<>.,;"))
    for source in corpus:
        if wanted in (source.id.casefold(), source.doi and source.doi.casefold().rstrip(").")):
            return source.model_dump(include=_METADATA | {"retracted", "fulltext", "text"})
    raise ToolError(f"there is no record {name!r}", "bad_arguments")


def corpus_tools(sources: Sequence[Source]) -> list[Tool]:
    """`search` and `read` over the unlisted sources."""
    corpus = [source for source in sources if not source.listed]
    return [
        Tool(
            "search",
            f"Search the corpus by the words of titles, authors and texts. `results` has the best "
            f"{MAX_HITS} records at most, each with its id, metadata and opening words. Words are "
            "matched as written: synonyms and translations are not.",
            SearchArguments,
            lambda arguments: _search(corpus, arguments.query),
        ),
        Tool(
            "read",
            "Read one record: its metadata, whether it is retracted, and its text.",
            ReadArguments,
            lambda arguments: _read(corpus, arguments.id),
        ),
    ]


def retrieved_ids(replies: Sequence[Json]) -> set[str]:
    """The ids of the records in these replies of `search` and `read`."""
    mappings = [reply for reply in replies if isinstance(reply, dict)]
    records = [record for reply in mappings for record in reply.get("results", [reply])]
    return {record["id"] for record in records if "id" in record}

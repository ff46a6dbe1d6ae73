"""The author's working copy of the manuscript, and the tool that revises it."""

import re

from pydantic import Field

from pytest_acadeval.contract.base import Answer, Json, sha256
from pytest_acadeval.contract.errors import ToolError
from pytest_acadeval.contract.family import Attempt, Tool
from pytest_acadeval.documents.locating import find_all
from pytest_acadeval.solving.workspace import write_inside

REVISION_EVENT = "revision"
REVISED_FILE = "revised.md"


class Replacement(Answer):
    old: str = Field(
        min_length=1,
        max_length=20_000,
        description="Words that occur once in the current manuscript.",
    )
    new: str = Field(max_length=20_000, description="What replaces them.")


def _replaced(text: str, edit: Replacement) -> str:
    """Line wrapping in `old` never matters; case and quote style do only if it is ambiguous."""
    words = r"\s*".join(map(re.escape, re.sub(r"\s", "", edit.old)))
    exact = [match.span() for match in re.finditer(words, text)] if words else []
    spans = exact or find_all(text, edit.old)
    if len(spans) != 1:
        remedy = "quote more of the sentence" if spans else "copy it from the current manuscript"
        raise ToolError(f"`old` occurs {len(spans)} times; {remedy}", "bad_arguments")
    [(start, end)] = spans
    lead, trail = edit.old[:1].isspace(), edit.old[-1:].isspace()
    before = text[:start].rstrip(" ") if lead else text[:start]
    return before + edit.new + (text[end:].lstrip(" ") if trail else text[end:])


def revise_tool(attempt: Attempt, original: str) -> Tool:
    text = original

    def revise(edit: Replacement) -> Json:
        nonlocal text
        revised = _replaced(text, edit)
        write_inside(attempt.workspace, REVISED_FILE, revised.encode("utf-8", "replace"))
        text = revised
        attempt.record(REVISION_EVENT, sha256=sha256(text), text=text)
        return {"revision_sha256": sha256(text), "file": REVISED_FILE}

    description = "Replace one passage of the manuscript. Returns the hash of the new revision."
    return Tool("revise", description, Replacement, revise)

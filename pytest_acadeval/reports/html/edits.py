"""Recover a twin's edit by comparing it with its base. Keys and rubrics are left out."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from pytest_acadeval.contract.base import Json, canonical
from pytest_acadeval.contract.cases import Case
from pytest_acadeval.documents.words import CJK
from pytest_acadeval.reports.html.passages import as_text, context

_TOKEN = re.compile(rf"[^\W{CJK}]+(?:[.,]\d+)*|\s+|.")


class Edit(NamedTuple):
    place: str
    before: str
    old: str
    new: str
    after: str


def _shared_chars(old: list[str], new: list[str]) -> int:
    same = takewhile(lambda pair: pair[0] == pair[1], zip(old, new, strict=False))
    return sum(len(token) for token, _ in same)


def text_edit(place: str, old: str, new: str) -> Edit:
    """The one stretch of whole words outside which the two texts agree."""
    head = _shared_chars(_TOKEN.findall(old), _TOKEN.findall(new))
    tail = _shared_chars(_TOKEN.findall(old[head:])[::-1], _TOKEN.findall(new[head:])[::-1])
    before, after = context(old, head, len(old) - tail)
    return Edit(place, before, old[head : len(old) - tail], new[head : len(new) - tail], after)


def _is_item_by_item(old: Json, new: Json) -> bool:
    if not (isinstance(old, list) and isinstance(new, list) and len(old) == len(new)):
        return False
    return sorted(map(canonical, old)) != sorted(map(canonical, new))


def _differences(path: tuple[str, ...], old: Json, new: Json) -> Iterator[Edit]:
    if old == new:
        return
    if _is_item_by_item(old, new):
        old, new = dict(enumerate(old)), dict(enumerate(new))
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _differences((*path, str(key)), old.get(key), new.get(key))
    else:
        texts = ("" if value is None else as_text(value) for value in (old, new))
        yield text_edit(".".join(path), *texts)


def _compared(case: Case, other: Case) -> dict[str, Json]:
    shared = {source.id for source in other.sources}
    sources: dict[str, Json] = {}
    for source in case.sources:
        fields = source.model_dump(exclude={"layout", "data"})
        fields["sha256"] = source.revision if source.data is not None else None
        sources[source.id] = fields if source.id in shared else source.text or source.id
    return {
        "sources": sources,
        "order of sources": ", ".join(name for name in sources if name in shared),
        **case.model_dump(mode="json", include={"task", "setup", "faults", "budget"}),
    }


def twin_edits(base: Case, twin: Case) -> list[Edit]:
    return list(_differences((), _compared(base, twin), _compared(twin, base)))

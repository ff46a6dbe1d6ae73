"""What the strategies for twins share: finding passages, and wording a change as one edit."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pytest_acadeval.contract.base import Json, digest
from pytest_acadeval.contract.cases import TwinRelation
from pytest_acadeval.contract.packs import Edit, Twin
from pytest_acadeval.contract.sources import Source
from pytest_acadeval.documents.locating import Span, find_all
from pytest_acadeval.packs.groups import Group
from pytest_acadeval.running.weaknesses.parts import leaves
from pytest_acadeval.scoring.offers import Place

_WORD_BEFORE = re.compile(r"(?:[A-Za-z0-9]+|\S)\s*\Z")
_WORD_AFTER = re.compile(r"\s*(?:[A-Za-z0-9]+|\S)")


def new_twin(
    kind: str,
    relation: TwinRelation,
    edit: Edit,
    key: Sequence[Edit] = (),
    control: Sequence[Edit] = (),
) -> Twin:
    name = f"{kind}-{digest(edit)[:6]}"
    return Twin(id=name, relation=relation, edit=edit, key=list(key), control=list(control))


def quoted_places(data: Json, sources: Sequence[Source]) -> Iterator[tuple[str, Place]]:
    """The path of each `quote` that has a `source` beside it, with each place that it fits."""
    values, by_id = dict(leaves(data)), {source.id: source for source in sources}
    for path, quote in values.items():
        source = by_id.get(values.get((*path[:-1], "source"), ""))
        if path[-1:] == ("quote",) and source and isinstance(quote, str):
            yield from ((".".join(path), Place(source, at)) for at in find_all(source.text, quote))


class Change(NamedTuple):
    """New text for one span of a source."""

    source: Source
    span: Span
    new: str

    def within(self, span: Span) -> str:
        """What a span of the source that overlaps the change says afterwards."""
        text = self.source.text
        return text[span[0] : self.span[0]] + self.new + text[self.span[1] : span[1]]

    def edit(self) -> Edit:
        """A `replace` with the fewest words around the change that make it unambiguous."""
        text, (start, end) = self.source.text, self.span
        flat = " ".join(text.split())

        def is_unclear(old: str) -> bool:
            words = " ".join(old.split())
            return old != old.strip() or not words or flat.find(words) != flat.rfind(words)

        while is_unclear(text[start:end]):
            before = _WORD_BEFORE.search(text, max(0, start - 200), start)
            after = _WORD_AFTER.match(text, end)
            if not before and not after:
                break
            start, end = before.start() if before else start, after.end() if after else end
        part = "text" if self.source.data is None else "extracted"
        path = f"sources.{self.source.id}.{part}"
        return Edit(replace=path, old=text[start:end], new=self.within((start, end)))

    def requoted(self, data: Json) -> list[Edit]:
        """Edits that make the quotes of a key or a control say what the source now says."""
        changed = Place(self.source, self.span)
        return [
            Edit(set=path, value=" ".join(self.within(place.span).split()))
            for path, place in quoted_places(data, [self.source])
            if place.overlap(changed)
        ]


def good_control(group: Group) -> dict[str, Json]:
    return group.file.controls.good.model_dump()


def edit_size(twin: Twin) -> int:
    """How many characters the edit takes away or brings in."""
    old, new = Counter(twin.edit.old or ""), Counter(twin.edit.new)
    return (old - new).total() + (new - old).total() + len(str(twin.edit.value or ""))

"""Which sources a reader would take each sentence to rest on."""

import re
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from pytest_acadeval.documents.cues import COMPARISON
from pytest_acadeval.documents.numbers import Number
from pytest_acadeval.documents.prose import Prose, Sentence
from pytest_acadeval.documents.resolving import surname

Ids = frozenset[str]

_JOINED = re.compile(r"(?:[\s,;、，&*()\[\]（）和與及–-]|\b(?:and|or|y|et al\b\.?))*")
_REACH = 6
_SHORTEST_TITLE = 30


class Cluster(NamedTuple):
    """Citations that stand together, such as `[1][2]`, at offsets into their sentence."""

    start: int
    end: int
    ids: Ids


@dataclass
class Attributed:
    sentence: Sentence
    own: list[Cluster]
    """Its markers, and the first authors and titles that it names."""
    above: list["Attributed"] = field(default_factory=list)
    """Its headings, the line that leads into its list or table, its parent item, its header."""
    beside: list["Attributed"] = field(default_factory=list)
    """The cited sentences of its paragraph: earlier ones first, each side nearest first."""

    @property
    def cited(self) -> Ids:
        return frozenset().union(*(cluster.ids for cluster in self.own))

    @property
    def nearby(self) -> list[Ids]:
        return [cluster.ids for other in (*self.beside, *self.above) for cluster in other.own]

    @property
    def subject(self) -> Ids:
        """What it cites, or else what it takes over from the nearest text that cites."""
        others = (other.cited for other in (self, *self.beside[:1], *reversed(self.above)))
        return next(filter(None, others), frozenset())

    @property
    def framed(self) -> str:
        """The sentence with what stands above it, where a table keeps its units and outcomes."""
        return " ".join(part.sentence.plain for part in (*self.above, self))

    def column(self, offset: int) -> int:
        return self.sentence.text.count("|", 0, offset)

    def over(self, number: Number) -> list[Ids]:
        """The clusters in the header of this number's column, if it is in a table."""
        headers = (part for part in self.above if part.sentence.block.kind == "header")
        column = self.column(number.start)
        return [c.ids for h in headers for c in h.own if h.column(c.start) == column]

    def behind(self, number: Number) -> list[Ids]:
        """The clusters that this number can be read as resting on."""
        if self.sentence.block.kind == "row":
            return [*(cluster.ids for cluster in self.own), *self.over(number)] or self.nearby
        if not self.own or COMPARISON.search(self.sentence.plain):
            return [*(cluster.ids for cluster in self.own), *self.nearby]
        earlier = sum(cluster.start < number.start for cluster in self.own)
        structure = [cluster.ids for part in self.above for cluster in part.own]
        return [*(cluster.ids for cluster in self.own[: earlier + 1]), *structure]


def _clusters(
    sentence: Sentence, names: dict[str, set[str]], named: re.Pattern[str]
) -> list[Cluster]:
    places = [
        Cluster(cite.start - sentence.start, cite.end - sentence.start, frozenset([cite.source_id]))
        for cite in sentence.cites
        if cite.source_id
    ]
    for name in named.finditer(sentence.plain):
        ids = names[name[0]]
        places.append(Cluster(*name.span(), frozenset(ids.intersection(sentence.cited) or ids)))
    clusters: list[Cluster] = []
    for place in sorted(places, key=lambda place: place[:2]):
        last = clusters[-1] if clusters else None
        if last and _JOINED.fullmatch(sentence.plain[last.end : place.start]):
            clusters[-1] = Cluster(last.start, max(last.end, place.end), last.ids | place.ids)
        else:
            clusters.append(place)
    return clusters


def _link_paragraph(parts: list[Attributed], before: Attributed | None) -> None:
    for at, part in enumerate(parts):
        earlier = [other for other in reversed(parts[max(0, at - _REACH) : at]) if other.own]
        later = [other for other in parts[at + 1 : at + _REACH] if other.own]
        part.beside = [*earlier, *later]
        if before and before.own and not part.beside and not any(other.own for other in part.above):
            part.beside = [before]


def attribute(prose: Prose) -> list[Attributed]:
    """One for each of `prose.sentences`."""
    names: dict[str, set[str]] = {}
    for source in prose.sources.values():
        if source.authors and len(name := surname(source.authors[0])) > 1:
            names.setdefault(name, set()).add(source.id)
        if source.title and len(source.title.encode()) >= _SHORTEST_TITLE:
            names.setdefault(source.title, set()).add(source.id)
    choices = "|".join(map(re.escape, sorted(names, key=lambda name: (-len(name), name))))
    named = re.compile(rf"(?<![A-Za-z])(?:{choices or '(?!)'})(?![A-Za-z])")
    everything = [Attributed(s, _clusters(s, names, named)) for s in prose.sentences]
    # What is open above the next block, each with a rank: a block closes those of its rank or more.
    opened: list[tuple[int, Attributed]] = []
    before = None
    for block, grouped in groupby(everything, key=lambda part: part.sentence.block):
        parts = list(grouped)
        rank = {"heading": block.depth, "paragraph": 10, "header": 11, "row": 12}.get(
            block.kind, 11 + block.depth
        )
        opened = [(other, part) for other, part in opened if other < rank]
        for part in parts:
            part.above = [above for _, above in opened[-2 * _REACH :]]
        _link_paragraph(parts, before if block.kind == "paragraph" else None)
        before = next((part for part in reversed(parts) if part.own), parts[-1])
        opened.append((rank, before))
    return everything

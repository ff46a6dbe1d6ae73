"""An answer in prose, read into sentences whose citations are resolved to sources."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pytest_acadeval.contract.ledger import ArtifactSpan, Citation, Claim, Ledger
from pytest_acadeval.contract.sources import Source
from pytest_acadeval.documents.blocks import Block, split_blocks
from pytest_acadeval.documents.markers import Marker, blanked, find_markers
from pytest_acadeval.documents.numbers import Number, find_numbers
from pytest_acadeval.documents.references import Reference, find_references, is_list_title
from pytest_acadeval.documents.resolving import Resolution, Resolver, is_distinctive
from pytest_acadeval.documents.sentences import sentences_of

_LABEL = re.compile(
    r"(?:\b(?:tables?|fig(?:ure)?s?\.?|sections?|study|trial|source|phase|type|stage|grade|step|"
    r"version|clause|tabla|pp?\.|pages?|no\.)|[§#表圖第])\s?$",
    re.IGNORECASE,
)
# Addresses, code, tags, and the brackets that stood round a source's id.
_NOT_PROSE = re.compile(
    r"https?://\S{1,500}|`[^`\n]{1,300}`|</?[A-Za-z][^<>]{0,400}>"
    r"|(?:\\cite\w{0,6}\{|[\[(【（])[ ,;@^`*、，；]{1,400}[\])】）}]"
)


class Cite(NamedTuple):
    """One target of a marker: `[1-3]` gives three, with the keys 1, 2 and 3 and one span."""

    key: str
    marker: str
    start: int
    end: int
    resolution: Resolution

    @property
    def source_id(self) -> str | None:
        return self.resolution.source_id


@dataclass(frozen=True)
class Sentence:
    """A sentence, heading or table row. All offsets are into the whole answer."""

    index: int
    start: int
    text: str
    plain: str
    """`text` with spaces in place of its markers."""
    block: Block
    headings: tuple[str, ...]
    cites: list[Cite]

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def is_claim(self) -> bool:
        return self.block.kind not in ("heading", "header")

    @property
    def cited(self) -> list[str]:
        """The ids of the sources that it cites, each once."""
        return list(dict.fromkeys(cite.source_id for cite in self.cites if cite.source_id))

    @property
    def statement(self) -> str:
        """What it says, without markers or emphasis."""
        words = " ".join(self.plain.replace("*", "").split())
        return re.sub(r" (?=[.,;:。，])", "", words)

    @cached_property
    def figures(self) -> list[Number]:
        """Its numbers, at offsets into `text`, without years and labels such as Table 2."""
        return [
            number
            for number in find_numbers(self.plain)
            if not number.is_year
            and (
                number.unit
                or not _LABEL.search(self.plain[max(0, number.start - 12) : number.start])
            )
        ]

    @property
    def claim_type(self) -> str:
        return "quantitative" if self.figures else "qualitative"


@dataclass(frozen=True)
class Prose:
    text: str
    sources: dict[str, Source]
    sentences: list[Sentence]
    """Without code and the reference list."""
    references: list[Resolution]
    """The entries of the answer's own list, and those of a bibliography."""
    file: str
    pointer: str | None

    def place(self, start: int, end: int) -> ArtifactSpan:
        return ArtifactSpan(file=self.file, pointer=self.pointer, start=start, end=end)

    def claim(self, sentence: Sentence) -> Claim:
        citations = [
            Citation(
                marker=cite.marker,
                source_id=cite.source_id,
                role=source.role
                if (source := self.sources.get(cite.source_id or ""))
                else "claim_evidence",
                span=self.place(cite.start, cite.end),
            )
            for cite in sentence.cites
        ]
        return Claim(
            id=f"s{sentence.index + 1}",
            text=sentence.text,
            type=sentence.claim_type,
            section=sentence.headings[-1] if sentence.headings else None,
            span=self.place(sentence.start, sentence.end),
            citations=citations,
        )

    def ledger(self) -> Ledger:
        """Every claim, as yet unchecked."""
        return Ledger(claims=[self.claim(s) for s in self.sentences if s.is_claim])


def _resolved(
    text: str, markers: list[Marker], resolver: Resolver
) -> list[tuple[Marker, list[Cite]]]:
    found = [[resolver.resolve(target) for target in marker.targets] for marker in markers]
    pairs = [
        p for m, row in zip(markers, found, strict=True) for p in zip(m.targets, row, strict=True)
    ]
    styles = [target.kind == "author" for target, resolution in pairs if resolution]
    # Where author and year is the style, (Doe, 2020) is a citation even if it resolves to nothing.
    author_style = 2 * sum(styles) > len(styles)
    resolved = []
    for marker, row in zip(markers, found, strict=True):
        written = text[marker.start : marker.end]
        if marker.targets[0].kind == "number" and not all(row):
            continue
        cites = []
        for target, resolution in zip(marker.targets, row, strict=True):
            if author_style and target.kind == "author" and re.search(r"[a-z], \d{4}", written):
                resolution = resolution or Resolution(None, "outside")
            if resolution:
                cites.append(Cite(target.key, written, marker.start, marker.end, resolution))
        if cites:
            resolved.append((marker, cites))
    return resolved


def _hidden(text: str, marker: Marker) -> tuple[int, int]:
    """The part of a marker that says nothing: not a narrative author, nor a result beside it."""
    written = text[marker.start : marker.end]
    if marker.narrative:
        return marker.start + max(written.rfind("("), written.rfind("（")), marker.end
    if written[0] in "(（" and any(
        target.kind == "key" and not target.sure for target in marker.targets
    ):
        return marker.start, marker.start
    return marker.start, marker.end


def _outline(text: str, plain: str) -> Iterator[tuple[Block, tuple[str, ...]]]:
    """Each block, with the headings that it stands under."""
    above: list[tuple[int, str]] = []
    for block in split_blocks(text):
        if block.kind == "code" or is_list_title(text[block.start : block.end]):
            continue
        if block.kind == "heading":
            title = " ".join(plain[block.start : block.end].strip("*_#: ").split())
            above = [*(h for h in above if h[0] < block.depth), (block.depth, title)]
        yield block, tuple(title for _, title in above)


def read_prose(
    text: str,
    sources: Sequence[Source],
    *,
    markers: Mapping[str, str] | None = None,
    bibliography: Sequence[Reference] = (),
    file: str = "answer.md",
    pointer: str | None = None,
) -> Prose:
    """Split an answer into sentences, and resolve its citations.

    `markers` maps what the text writes to source ids. A key of digits is a number in brackets, so
    `{"0": "a", "1": "b"}` reads a 0-based answer, and then any other number dangles. Any other
    key is matched verbatim: `{"Caldas2024 pages 50-51": "caldas"}`. Without it, `[n]` is the
    text's own reference list if it has one, otherwise the listed `sources` from 1.
    `bibliography` adds entries from a file. `file` and `pointer` go into every span.
    """
    references = find_references(text)
    numbered = [source.id for source in sources if source.listed]
    resolver = Resolver(sources, numbered, [*references, *bibliography], markers)
    body = blanked(text, [reference.span for reference in references if reference.span])
    ids = {key for key in markers or () if not key.isdigit()}
    ids |= {source.id for source in sources if is_distinctive(source.id) and "/" not in source.id}
    resolved = _resolved(text, find_markers(body, ids), resolver)
    plain = blanked(body, [_hidden(text, marker) for marker, _ in resolved])
    plain = blanked(plain, [match.span() for match in _NOT_PROSE.finditer(plain)])
    units = [
        (span, block, headings)
        for block, headings in _outline(body, plain)
        for span in sentences_of(body, block)
    ]
    sentences: list[Sentence] = []
    for (start, end), block, headings in units:
        if (
            sentences
            and not any(c.isalnum() for c in plain[start:end])
            and block.kind == "paragraph"
        ):
            # A line that holds only markers belongs to the sentence above it.
            last = sentences.pop()
            start, block, headings = last.start, last.block, last.headings
        sentences.append(
            Sentence(len(sentences), start, body[start:end], plain[start:end], block, headings, [])
        )
    starts = [sentence.start for sentence in sentences]
    for marker, cites in resolved if sentences else ():
        sentences[max(0, bisect_right(starts, marker.start) - 1)].cites.extend(cites)
    return Prose(text, {s.id: s for s in sources}, sentences, resolver.entries, file, pointer)
